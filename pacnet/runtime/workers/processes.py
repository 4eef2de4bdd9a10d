"""Starting other processes, and making sure that they end."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any

#: A child gets no console window, and no Ctrl+C meant for its parent. On POSIX it leads a process group.
APART: dict[str, Any]
if sys.platform == "win32":
    APART = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    APART = {"start_new_session": True}


def pacnet_command(*words: str) -> list[str]:
    """The command line that starts this pacnet again."""
    if getattr(sys, "frozen", False):
        return [sys.executable, *words]
    # With -P, a stray `random.py` in the current folder is not taken for Python's own.
    return [sys.executable, "-P", "-m", "pacnet", *words]


def kill_tree(pid: int) -> None:
    """End a process that was started APART, and those that it has started."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, **APART)
        elif pid > 1:
            os.killpg(pid, signal.SIGKILL)


def guard(pid: int) -> None:
    """Kill a process when this one's input ends, as it does however the parent of both dies."""
    sys.stdin.buffer.read()
    kill_tree(pid)
