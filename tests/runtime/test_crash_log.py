"""An unexpected error, wherever it happens, is one sentence for the player and a traceback in a file."""

import subprocess
import sys
from pathlib import Path

import pytest

from pacnet.runtime.crash_log import LARGEST

PRELUDE = """
import asyncio, sys, threading
import pacnet.cli, pacnet.cli.verify
from pacnet.runtime import crash_log

def fail():
    raise ZeroDivisionError("the cause")

async def failing():
    fail()

async def forget_a_task():
    asyncio.create_task(failing())
    await asyncio.sleep(0)

class Finaliser:
    def __del__(self):
        fail()

def in_a_slot():
    from PySide6.QtCore import QCoreApplication, QTimer
    app = QCoreApplication([])
    for _ in range(3):
        QTimer.singleShot(0, fail)
    QTimer.singleShot(0, app.quit)
    app.exec()

def run(arguments):
    {}
    return 0

crash_log.listen(lambda text: print(text))
pacnet.cli.verify.run = run
sys.argv[1:] = ["verify", "a-secret"]
sys.exit(pacnet.cli.main())
"""


def command_that_does(code):
    return subprocess.run([sys.executable, "-c", PRELUDE.format(code)], capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("code", "exit_code"),
    [
        ("fail()", 1),
        ("thread = threading.Thread(target=fail); thread.start(); thread.join()", 0),
        ("asyncio.run(forget_a_task())", 0),
        ("Finaliser()", 0),
        ("in_a_slot()", 0),
    ],
    ids=["main thread", "other thread", "asyncio task", "finaliser", "Qt slot, three times"],
)
def test_an_unexpected_error_is_logged_once_and_the_player_is_told_where(home, code, exit_code):
    done = command_that_does(code)
    notice = f"something unexpected went wrong; the details are in {home / 'errors.log'}\n"
    assert (done.returncode, done.stderr, done.stdout) == (exit_code, f"pacnet: {notice}", notice)
    log = (home / "errors.log").read_text("utf-8")
    assert log.count("ZeroDivisionError: the cause") == 1
    assert "in fail" in log


def test_a_hang_up_that_asyncio_logs_is_no_error(home):
    done = command_that_does("asyncio.log.logger.error('lost', exc_info=ConnectionResetError())")
    assert (done.returncode, done.stderr, home.exists()) == (0, "", False)


def test_the_log_goes_to_a_temporary_folder_when_the_data_folder_is_unusable(home, tmp_path, monkeypatch):
    home.write_text("A file stands where the folder should be.")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    file = Path(command_that_does("fail()").stderr.partition("are in ")[2].strip())
    assert tmp_path in file.parents
    assert "the cause" in file.read_text("utf-8")


def test_a_full_log_is_set_aside(home):
    home.mkdir()
    (home / "errors.log").write_bytes(bytes(LARGEST + 1))
    command_that_does("fail()")
    assert (home / "errors.old.log").stat().st_size == LARGEST + 1
    assert (home / "errors.log").stat().st_size < 10_000
