"""The speaker's thread, on a device that the test plugs in and pulls out."""

import subprocess
import sys
import time
from contextlib import contextmanager
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from pacnet.sound import device, speaker

PATIENCE = 60


@pytest.fixture
def desk(monkeypatch):
    desk = SimpleNamespace(plugged=1, read=None, found=SimpleQueue())

    @contextmanager
    def playing(read):
        if not (plugged := desk.plugged):
            raise device.NoDeviceError
        desk.read = read
        yield device.Device("test", lambda: desk.plugged == plugged)
        desk.read = None

    monkeypatch.setattr(device, "playing", playing)
    monkeypatch.setattr(speaker, "LATE_SECONDS", PATIENCE)
    monkeypatch.setattr(speaker, "RETRY_SECONDS", -PATIENCE)
    desk.speaker = speaker.Speaker(desk.found.put)
    yield desk
    desk.speaker.close()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def is_heard(desk):
    desk.speaker.play("chat", 1)
    if found := desk.found.get(timeout=PATIENCE):
        until(lambda: any(desk.read(480)))
    return found


def test_sound_follows_devices_as_they_come_and_go(desk):
    heard = []
    for desk.plugged in (0, 1, 2, 0, 3):
        heard.append(is_heard(desk))
    assert heard == [False, True, True, False, True]


def test_a_long_silence_lets_the_device_go(desk, monkeypatch):
    monkeypatch.setattr(speaker, "IDLE_SECONDS", 0)
    monkeypatch.setattr(speaker, "_REST_SECONDS", 0)
    for _ in range(2):
        desk.speaker.wake()
        assert desk.found.get(timeout=PATIENCE)
        until(lambda: desk.read is None)


def test_the_real_library_ends_cleanly_and_prints_nothing_with_or_without_a_device():
    program = """
import queue
from pacnet.sound.speaker import Speaker
speaker = Speaker((found := queue.SimpleQueue()).put)
speaker.wake()
print(found.get())
speaker.close()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout in ("True\n", "False\n")
