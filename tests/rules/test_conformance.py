"""The matches in tests/data/conformance, which any implementation of the rules must judge alike."""

import doctest
import json

import pytest

import pacnet.rules
from pacnet.match.errors import MatchError
from pacnet.match.formats import read_match
from tests.support import CONFORMANCE

LEGAL = sorted(file.name for file in CONFORMANCE.glob("legal-*"))
ILLEGAL = {
    "card-between-power-moves": "a roll for a power move is due",
    "card-drawn-twice": "card 0 is already drawn",
    "die-shows-seven": "a die shows 1 to 6, not 7",
    "eyes-take-a-detour": "eyes take a shortest route",
    "ghost-out-of-order": "pink that moves next, not red",
    "ghost-passes-a-ghost": "holds another hunting ghost",
    "ghost-reverses": "never steps back",
    "ghost-stops-short": "stops short: red took 6 of exactly 7",
    "one-die-without-power": "three dice, not 1",
    "pacman-enters-a-wall": "a wall is in the way",
    "pacman-enters-the-pen": "only eyes may enter the pen",
    "pacman-goes-on-after-a-pellet": "ends on a pellet",
    "pacman-goes-too-far": "goes too far",
    "pacman-stops-short": "took 7 of exactly 8",
    "three-dice-in-a-power-move": "one die, not 3",
    "wrong-score": "the result is wrong",
    "yellow-card-in-level-one": "level 1 uses only the blue cards",
}


def test_all_24_files_are_judged():
    assert len(LEGAL) + len(ILLEGAL) == len(list(CONFORMANCE.iterdir())) == 24


@pytest.mark.parametrize("name", LEGAL)
def test_a_legal_match_replays_to_its_result(name):
    *played, result = (CONFORMANCE / name).read_bytes().splitlines(keepends=True)
    match = read_match(b"".join(played))
    assert match.finished
    assert list(match.timeline.last.scores) == json.loads(result)["scores"]
    assert read_match(b"".join([*played, result])).finished


@pytest.mark.parametrize(("name", "rule"), ILLEGAL.items())
def test_an_illegal_match_is_refused_at_its_last_line_with_the_rule(name, rule):
    lines = (CONFORMANCE / f"illegal-{name}.jsonl").read_bytes().splitlines(keepends=True)
    assert len(read_match(b"".join(lines[:-1])).timeline) == len(lines) - 2
    with pytest.raises(MatchError, match=f"^line {len(lines)}: .*{rule}"):
        read_match(b"".join(lines))


def test_the_example_in_the_library_runs():
    failed, attempted = doctest.testmod(pacnet.rules)
    assert attempted > 0
    assert failed == 0
