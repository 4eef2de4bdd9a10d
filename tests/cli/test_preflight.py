"""Whatever Linux lacks for a window, the player gets a message and Qt never gets to abort."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from pacnet.runtime import system_libraries
from pacnet.runtime.system_libraries import Package, as_typed, install_commands, missing_libraries
from tests.support import pacnet

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")

NO_DESKTOP = dict.fromkeys(("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"), "")
START_QT = """
from pacnet.cli import preflight
preflight.DISPLAY_SECONDS = {seconds}
preflight.check_window()
from PySide6.QtWidgets import QApplication
print(QApplication([]).platformName())
"""
needs_x_libraries = pytest.mark.skipif(bool(missing_libraries("xcb")), reason="Qt's X libraries are missing")


def refusal(**variables):
    done = pacnet(env=NO_DESKTOP | variables)
    (message,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    return message


def start_qt(seconds, **variables):
    command = [sys.executable, "-c", START_QT.format(seconds=seconds)]
    return subprocess.run(
        command, env=os.environ | NO_DESKTOP | variables, capture_output=True, encoding="utf-8"
    )


@contextmanager
def x_server():
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield server, ":" + server.stdout.readline().strip()
        finally:
            server.send_signal(signal.SIGCONT)
            server.terminate()


@needs_x_libraries
def test_with_no_display_the_message_points_to_headless():
    message = refusal()
    assert "no display" in message
    assert "--headless" in message


@needs_x_libraries
def test_a_live_display_passes_and_a_frozen_one_is_named(tmp_path):
    with x_server() as (server, display):
        assert start_qt(60, DISPLAY=display).stdout == "xcb\n"
        dead_wayland = {"WAYLAND_DISPLAY": str(tmp_path / "gone")}
        assert start_qt(60, DISPLAY=display, **dead_wayland).stdout == "xcb\n"
        server.send_signal(signal.SIGSTOP)
        assert f"the display “{display}” does not answer" in start_qt(0.2, DISPLAY=display).stderr


@needs_x_libraries
def test_a_dead_display_is_named():
    with socket.socket() as nobody_listens:
        nobody_listens.bind(("127.0.0.1", 0))
        display = f"127.0.0.1:{nobody_listens.getsockname()[1] - 6000}"
        assert f"the display “{display}” does not answer" in refusal(DISPLAY=display)


@pytest.mark.skipif(bool(missing_libraries("wayland")), reason="Wayland's libraries are missing")
def test_a_dead_wayland_display_is_named(tmp_path):
    assert "“gone” does not answer" in refusal(WAYLAND_DISPLAY="gone", XDG_RUNTIME_DIR=str(tmp_path))


def test_a_qt_that_does_not_import_is_named_with_the_cause(tmp_path):
    (tmp_path / "PySide6").mkdir()
    (tmp_path / "PySide6" / "__init__.py").write_text("raise ImportError('DLL load failed')")
    assert "Qt cannot be loaded (DLL load failed)" in refusal(PYTHONPATH=str(tmp_path))


def test_an_unknown_platform_is_named():
    assert "“amiga”; unset QT_QPA_PLATFORM" in refusal(QT_QPA_PLATFORM="amiga")


@pytest.mark.parametrize(
    ("library", "package", "platform"),
    [("libxcb-cursor.so.0", "libxcb-cursor0", "xcb"), ("libEGL.so.1", "libegl1", "offscreen")],
)
def test_a_library_that_does_not_load_is_named_with_its_package(tmp_path, library, package, platform):
    (tmp_path / library).write_text("An unloadable file hides the system's library.")
    (tmp_path / "apt-get").touch(0o755)
    message = refusal(LD_LIBRARY_PATH=str(tmp_path), PATH=str(tmp_path), QT_QPA_PLATFORM=platform)
    assert library in message
    assert "--headless" in message
    assert package in message.partition("apt-get install")[2].split()


@pytest.mark.parametrize(
    ("manager", "typed"),
    [
        ("apt-get", "sudo apt-get update && sudo apt-get install -y --no-install-recommends libegl1"),
        ("pacman", "sudo pacman -S --needed --noconfirm libglvnd"),
        ("dnf", "sudo dnf install -y 'libEGL.so.1()(64bit)'"),
        ("unknown", ""),
    ],
)
def test_the_command_is_that_of_this_systems_package_manager(tmp_path, monkeypatch, manager, typed):
    Path(tmp_path, manager).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(system_libraries, "is_root", lambda: False)
    assert as_typed(install_commands({"libEGL.so.1": Package("libegl1", "libglvnd")})) == typed
