from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacnet.rules import Game, SetupError
from pacnet.rules.grid import Grid
from pacnet.workshop.advice import maze_warnings
from pacnet.workshop.deck_sketch import joined, moves_typed, typed
from pacnet.workshop.sketch import TUNNEL, Mirror, blank, mirrored, paint, resized, stroke

CLASSIC = Game().maze.rows
PLACES = st.tuples(st.integers(0, 63), st.integers(0, 63))


def test_a_stroke_is_mirrored_both_ways():
    assert paint(blank(5, 5), (1, 0), ".", Mirror(True, True)) == ("#.#.#", *blank(5, 3), "#.#.#")


def test_the_start_moves_and_no_mirror_image_covers_it():
    rows = paint(paint(("#S###",), (3, 0), "S", Mirror(True)), (1, 0), "o", Mirror(True))
    assert rows == ("#o#S#",)


def test_a_tunnel_is_dug_from_both_edges_to_the_first_corridor():
    rows = ("#######", "#######", "##.#.##", "#######", "#######")
    assert paint(rows, (0, 2), TUNNEL, Mirror())[2] == "--.#.--"
    assert [row[2] for row in paint(rows, (2, 0), TUNNEL, Mirror())] == list("--.--")
    assert paint(rows, (0, 1), TUNNEL, Mirror())[1] == "-#####-"


@given(PLACES, PLACES)
def test_a_quick_drag_leaves_a_corridor_that_can_be_walked(start, end):
    places = [start, *stroke(start, end)]
    assert places[-1] == end
    assert all(abs(x - to_x) + abs(y - to_y) == 1 for (x, y), (to_x, to_y) in pairwise(places))


def test_copying_left_to_right_keeps_one_start_and_one_gate():
    assert mirrored(("S.o####", "..###G#")) == ("S.o#o.-", "..###G.")


@given(st.integers(21, 64), st.integers(17, 64))
def test_shrinking_takes_back_growing(width, height):
    grown = resized(CLASSIC, width, height)
    assert (len(grown[0]), len(grown)) == (width, height)
    assert resized(grown, 21, 17) == CLASSIC


def test_what_can_hardly_be_meant_is_a_warning():
    rows = ("#######", "#S..#o#", "###.###", "###.---", "#G=####", "#####F#", "#######")
    assert [(str(cause), place) for cause, place in maze_warnings(Grid(rows))] == [
        ("the ghosts cannot reach Pac-Man", (1, 4)),
        ("this pellet cannot be reached from the start", (5, 1)),
        ("the fruit cannot be reached from the start", (5, 5)),
        ("this tunnel has no other end", (6, 3)),
    ]


def test_a_whole_card_can_be_typed_at_once_and_takes_the_colour_above():
    above = ("yellow", "red 1", "pink 1", "cyan 1", "orange 1")
    cards = typed((above,), 1, 1, moves_typed("p4 R 7, o7 cyan3"))
    assert cards == (above, ("yellow", "pink 4", "red 7", "orange 7", "cyan 3"))
    assert typed(cards, 1, 2, ["12"])[1][2] == "red 12"


def test_a_deck_cannot_grow_past_the_limit():
    with pytest.raises(SetupError, match="501 cards, but the limit is 500"):
        joined(typed((), 0, 1, ["r1"]) * 500, typed((), 0, 1, ["r1"]))
