"""`pacnet [FILE]` and `pacnet replay`, up to the moment when the window opens."""

import subprocess
import sys

import pytest

from pacnet.cli import main
from pacnet.table.visit import Join
from tests.support import CONFORMANCE, pacnet

GOOD = CONFORMANCE / "legal-may-stop.jsonl"


@pytest.fixture
def opened(monkeypatch):
    """What the window was asked to show."""
    asked = {}
    monkeypatch.setattr("pacnet_ui.app.main", lambda **keywords: asked.update(keywords) or 0)
    return asked


def test_qt_is_loaded_without_its_hook_that_slows_every_later_import():
    program = """
import builtins, pacnet.cli, pacnet_ui.app
plain = builtins.__import__
pacnet_ui.app.main = lambda **_: print(builtins.__import__ is plain)
pacnet.cli.main([])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "True\n"


def test_with_no_arguments_the_first_screen_opens(opened):
    assert main([]) == 0
    assert (opened["file"], opened["visit"]) == (None, None)


@pytest.mark.parametrize("command", [[], ["replay"]])
def test_a_match_opens_in_the_window(opened, command):
    assert main([*command, str(GOOD)]) == 0
    assert opened["file"] == GOOD


def test_a_file_manager_may_hand_over_a_match_as_a_url(opened, tmp_path):
    file = tmp_path / "pátek 100% #1.pacnet"
    file.write_bytes(GOOD.read_bytes())
    assert main([file.as_uri()]) == 0
    assert opened["file"] == file


def test_a_link_joins_under_the_name_in_the_settings(opened):
    assert main(["pacnet://127.0.0.1:4000"]) == 0
    assert (opened["visit"], opened["visitor"].name) == (Join(where=("pacnet://127.0.0.1:4000",)), "")


@pytest.mark.parametrize("command", [[], ["replay"]])
@pytest.mark.parametrize(
    ("name", "cause"), [("illegal-die-shows-seven.jsonl", "line 2: a die"), ("gone.pacnet", "no such file")]
)
def test_a_bad_file_gets_one_message_and_no_window(opened, capsys, command, name, cause):
    assert main([*command, str(CONFORMANCE / name)]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert name in message
    assert cause in message
    assert not opened


def test_from_a_launcher_a_bad_file_is_left_to_the_window_since_nobody_sees_stderr(opened, tmp_path):
    assert main(["--desktop", str(tmp_path / "gone.pacnet")]) == 0
    assert opened["file"] == tmp_path / "gone.pacnet"


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["hots", "--players", "3"], "did you mean “pacnet host”?"),
        (["analyze", "friday.pacnet"], "did you mean “pacnet analyse”?"),
        (["xyzzy"], "the commands are host, join"),
        (["--interface", "127.0.0.1", "list"], "a command comes before its options"),
    ],
)
def test_a_mistyped_command_is_wrong_usage_with_advice(tmp_path, words, advice):
    done = pacnet(*words, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr
