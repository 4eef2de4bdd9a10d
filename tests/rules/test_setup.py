"""Mazes, decks and options that cannot be played are refused with the cause."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacnet.rules import Deck, Game, Maze, Options, SetupError
from tests.rules.board import RING, card


def ring_with(x, y, mark):
    return [row[:x] + mark + row[x + 1 :] if number == y else row for number, row in enumerate(RING)]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "from 5×5 to 64×64"),
        (RING[:4], "9×4"),
        ([row.ljust(65, "#") for row in RING], "65×8"),
        ([*RING, *["#" * 9] * 57], "9×65"),
        (ring_with(2, 1, "x"), "line 2, column 3: unknown character “x”"),
        (ring_with(8, 1, ""), "line 2, .*8 wide"),
        (ring_with(4, 5, "-"), "no start"),
        (ring_with(4, 1, "-"), "no gate"),
        ([row.replace("=", "#") for row in RING], "no pen"),
        ([row.replace(".", "-") for row in RING], "no dots"),
        (ring_with(5, 5, "S"), "line 6, column 6: a second start"),
        (ring_with(5, 5, "G"), "a second gate"),
        (ring_with(5, 5, "F"), "a second fruit"),
        (ring_with(4, 0, "="), "exactly one pen cell .* touches 2"),
        (ring_with(4, 2, "#"), "exactly one pen cell .* touches 0"),
        (ring_with(0, 7, "."), "line 8, column 1: this dot cannot be reached"),
        (["#####", "#S#.#", "###G#", "###=#", "#####"], "no way out"),
    ],
)
def test_an_unplayable_maze_is_refused(rows, cause):
    with pytest.raises(SetupError, match=cause):
        Maze(rows)


def test_the_largest_maze_and_deck_are_allowed():
    assert Maze(row.ljust(64, "#") for row in [*RING, *[""] * 56]).height == 64
    assert len(Deck((card(30),) * 499, (card(1),))) == 500


@given(st.lists(st.text("#.o-SG=Fx\n", min_size=4, max_size=6), min_size=4, max_size=6))
def test_any_rows_give_a_maze_or_our_own_error(rows):
    try:
        assert Maze(rows).rows == tuple(rows)
    except SetupError as error:
        assert str(error).isprintable()


@pytest.mark.parametrize(
    ("blue", "yellow", "cause"),
    [
        ((), (card(),), "no blue card"),
        ((card(),) * 500, (card(),), "501 cards"),
        ((card(0),), (), "must have 1 to 30"),
        ((card(),), (card(31),), "card 2: red has 31 steps"),
        ((card()[:3],), (), "orange is missing"),
        (((*card(), ("red", 1)),), (), "red is on the card twice"),
        ((card(order=("red", "pink", "cyan", "blue")),), (), "“blue” is no ghost"),
    ],
)
def test_an_unplayable_deck_is_refused(blue, yellow, cause):
    with pytest.raises(SetupError, match=cause):
        Deck(blue, yellow)


@pytest.mark.parametrize(
    ("key", "least", "most"),
    [
        ("lives", 1, 99),
        ("turn_limit", 1, 2000),
        *((key, 0, 100_000) for key in ("dot", "pellet", "ghost", "section")),
    ],
)
def test_an_option_has_its_range(key, least, most):
    for value in (least, most):
        assert getattr(Options(**{key: value}), key) == value
    for value in (least - 1, most + 1):
        with pytest.raises(SetupError, match=f"{key} must be a whole number from {least} to {most}"):
            Options(**{key: value})


@pytest.mark.parametrize("fruit", [(-1,), (100_001,), (1,) * 33])
def test_fruit_has_its_range(fruit):
    with pytest.raises(SetupError, match="fruit must be"):
        Options(fruit=fruit)


@pytest.mark.parametrize("seats", [1, 6])
def test_a_match_has_two_to_five_players(seats):
    with pytest.raises(SetupError, match="2 to 5 players"):
        Game(seats=seats)
