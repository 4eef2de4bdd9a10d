"""A copy at a table, with a stdout or stderr that nobody reads."""

import io
import json
import os
import signal
import subprocess
import sys

import pytest

from pacnet.cli.output import BackgroundStream
from pacnet.runtime.storage.files import load_match
from tests.lan.copies import long_match, wait_until
from tests.support import PACNET

fcntl = pytest.importorskip("fcntl")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it sets the size of a pipe")


@pytest.fixture
def full_pipe():
    """Its two ends. There is no room for another byte."""
    reading, writing = os.pipe()
    os.write(writing, b"\n" * fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, 4096))
    with os.fdopen(reading, "rb") as out, os.fdopen(writing, "wb") as into:
        yield out, into


@pytest.fixture
def host(tmp_path):
    copies = []

    def host(*words, shell="", **streams):
        words = ["host", "--json", "--port", 0, "--pace", 0, "--seed", 1, "--save", tmp_path / "m", *words]
        command = ["sh", "-c", f'exec "$@" {shell}', "sh", *PACNET, *map(str, words)]
        copies.append(subprocess.Popen(command, **streams))
        return copies[-1]

    yield host
    for copy in copies:
        copy.kill()
        copy.communicate()


BOTS = ("--headless", "--bots", "easy,easy")


def saved(tmp_path):
    return (tmp_path / "m").exists() and load_match(tmp_path / "m")


def test_with_nobody_reading_the_match_is_played_and_a_late_reader_gets_all_of_it(host, full_pipe, tmp_path):
    copy = host(*BOTS, *long_match(3), stdout=full_pipe[1])
    full_pipe[1].close()
    wait_until(lambda: (match := saved(tmp_path)) and match.finished)
    lines = [json.loads(line) for line in full_pipe[0].read().split(b"\n") if line]
    assert copy.wait() == 0
    moves = [line for line in lines if line.get("event") == "move"]
    assert len(moves) == sum(type(event).__name__ == "Move" for event in saved(tmp_path).timeline.events) > 0


@pytest.mark.parametrize("turns", [3, 2000], ids=["after the match", "during it"])
def test_a_copy_that_nobody_reads_can_be_ended(host, full_pipe, tmp_path, turns):
    copy = host(*BOTS, *long_match(turns), stdout=full_pipe[1], stderr=full_pipe[1])
    wait_until(lambda: (match := saved(tmp_path)) and (match.finished or len(match.timeline) > 100))
    copy.send_signal(signal.SIGTERM)
    assert copy.wait(60) == 143


def test_a_window_that_nobody_reads_plays_on_and_can_be_ended(full_pipe, lan):
    table = lan.host("A", *long_match())
    words = ["join", table.address, "--json", "--bot", "easy", "--pace", "0"]
    with subprocess.Popen([*PACNET, *words], stdout=full_pipe[1], stderr=full_pipe[1]) as window:
        try:
            table.plays(20)
            window.terminate()
            assert window.wait(60) == 143
        finally:
            window.kill()


@pytest.mark.parametrize("shell", [">&-", ">&- 2>&- <&-", ""], ids=["stdout", "all three", "reader gone"])
def test_with_its_output_closed_a_copy_plays_to_the_end(host, tmp_path, shell):
    reading, writing = os.pipe()
    os.close(reading)
    copy = host(*BOTS, *long_match(3), shell=shell, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (copy.communicate(timeout=120)[1], copy.returncode) == (b"", 0)
    assert saved(tmp_path).finished


def test_output_that_cannot_be_written_is_a_failure_once_the_match_is_over(host, tmp_path):
    copy = host(*BOTS, *long_match(3), shell=">/dev/full", stderr=subprocess.PIPE)
    assert b"the output cannot be written: No space left" in copy.communicate(timeout=120)[1]
    assert copy.returncode == 1 and saved(tmp_path).finished


def test_what_is_kept_for_a_reader_has_a_limit(full_pipe):
    text = io.TextIOWrapper(full_pipe[1])
    stream = BackgroundStream(text, most=100)
    for _ in range(100):
        stream.write("0123456789")
    assert stream.failure == "nobody has read it"
    full_pipe[0].read(4096)
    assert full_pipe[0].read(110) == b"0123456789" * 11
    stream.finish()
    text.close()
