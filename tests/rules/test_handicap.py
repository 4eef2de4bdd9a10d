"""Extra lives for a seat."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacnet.match.formats import read_match
from pacnet.match.jsonl import write_jsonl
from pacnet.match.log_file import write_log
from pacnet.rules import Game, Options, start
from pacnet.rules.effects import Caught
from pacnet.rules.options import PRESETS
from tests.support import DATA, random_play

NAMES = ("Ada", "Bo", "Cy")


def game(*extra, seats=3):
    return Game(seats=seats, options=Options(extra_lives=extra))


def test_each_seat_is_caught_as_often_as_it_has_lives():
    moments = random_play(game(1, 0, 2), seed=1).moments
    catches = [each.before.round for each in moments for effect in each.effects if isinstance(effect, Caught)]
    assert catches == [0, 0, 1, 2, 2, 2]


def test_no_extra_lives_and_those_of_a_missing_seat_are_no_handicap():
    assert game(0, 0, 0) == game(0, 0, 0, 4) == game() and game(0, 0, 0, 4).playable_by_release_1
    assert game(0, 1, 0) == game(0, 1) != game()


@given(st.lists(st.integers(0, 9), min_size=5, max_size=5), st.permutations(range(5)), st.integers(2, 5))
def test_a_handicap_moves_with_its_player(extra, order, seats):
    moved = game(*extra, seats=5).reseated(order[:seats])
    assert [moved.extra_lives(seat) for seat in range(moved.seats)] == [extra[old] for old in order[:seats]]
    assert start(moved).lives == 1 + extra[order[0]]


def test_a_new_seat_has_no_handicap():
    assert game(3, 1, seats=2).reseated([1, None, 0]) == game(1, 0, 3)


@pytest.mark.parametrize("preset", PRESETS)
def test_without_a_handicap_the_header_is_in_the_first_format(preset):
    header = Game(seats=3, options=PRESETS[preset]).to_header(NAMES)
    assert header["version"] == 1 and "extra_lives" not in header["rules"]


def test_only_the_second_format_has_a_handicap():
    header = game(0, 2).to_header(NAMES)
    assert header["version"] == 2 and Game.from_header(header) == game(0, 2)
    assert not game(0, 2).playable_by_release_1
    # Release 1 ignores the key, and both must make the same of one file.
    assert Game.from_header({**header, "version": 1}) == game()


@pytest.mark.parametrize("name", ["match-2.jsonl", "match-2.pacnet"])
def test_a_match_in_format_version_2_opens_whole_and_survives_both_formats(name):
    match = read_match((DATA / name).read_bytes())
    assert match.finished and match.header.game.options.extra_lives == (0, 2)
    assert {each.before.lives for each in match.timeline.moments if each.before.turn == 1} == {1, 3}
    for write in (write_jsonl, write_log):
        again = read_match(write(match))
        assert (again.header.game, again.timeline.events) == (match.header.game, match.timeline.events)
