from random import Random

import pytest

from pacnet.present.picker import RoutePicker
from pacnet.rules import Game, Move, Options, apply
from pacnet.rules.pieces import Ghost
from pacnet.rules.position import decision
from tests.positions import at, ghosts_to_move, pacman_to_move
from tests.support import random_play

CARD = {"red": 5, "pink": 1, "cyan": 1, "orange": 1}
GAMES = [Game(options=Options(may_stop=may_stop, turn_limit=12, lives=3)) for may_stop in (False, True)]


def moves_of(game):
    return [moment for moment in random_play(game, seed=3).moments if isinstance(moment.event, Move)]


@pytest.mark.parametrize("game", GAMES)
def test_any_legal_route_can_be_entered_by_steering_and_by_waypoints(game):
    for moment in moves_of(game)[:40]:
        steered, clicked = RoutePicker(moment.before), RoutePicker(moment.before)
        for step, space in zip(moment.event.path, moment.effects[0].spaces[1:], strict=True):
            assert steered.step(step) is None
            assert clicked.pass_through(space)
        assert steered.move == clicked.move == moment.event


@pytest.mark.parametrize("game", GAMES)
def test_whatever_the_player_does_a_whole_route_is_legal_and_one_can_be_reached(game):
    random = Random(1)
    for moment in moves_of(game)[:40]:
        picker = RoutePicker(moment.before)
        for _ in range(8):
            near = picker.walked.space + random.choice((-42, -21, -2, -1, 0, 1, 2, 21, 42))
            cell = near % len(game.maze.cells)
            random.choice((picker.choose, picker.pass_through, picker.drag_to, picker.grab))(cell)
            random.choice((picker.back, picker.undo, picker.choose_next, lambda: None))()
            assert cell in picker.ends or str(picker.why_not(cell))
        picker.choose_next()
        assert apply(moment.before, picker.move)[1][0].piece == decision(moment.before).piece


def test_a_waypoint_keeps_the_route_and_narrows_the_ends():
    picker = RoutePicker(pacman_to_move(5))
    picker.pass_through(at(7, 13))
    assert (picker.path, picker.move) == ("LLL", None)
    assert set(picker.ends) == {at(5, 13), at(7, 13), at(9, 13), at(7, 15)}


def test_dragging_back_shortens_the_route_and_straying_over_a_wall_adds_nothing():
    picker = RoutePicker(pacman_to_move(18))
    for x in (9, 8, 7, 8):
        picker.drag_to(at(x, 13))
    picker.drag_to(at(8, 15))
    picker.drag_to(at(5, 11))
    assert picker.path == "LL"


def test_a_ghost_is_offered_the_catch_first_and_pacman_last():
    hunter = RoutePicker(ghosts_to_move(CARD, pacman=at(13, 7), red=Ghost(at(10, 5))))
    hunter.choose_next()
    assert hunter.walked.catcher == "red"
    hunted = RoutePicker(pacman_to_move(3, pacman=at(8, 5)))
    hunted.choose_next(-1)
    assert hunted.walked.catcher == "red"


@pytest.mark.parametrize(
    ("position", "cell", "why"),
    [
        (pacman_to_move(4), at(0, 0), "That is a wall"),
        (pacman_to_move(4), at(10, 7), "Only eyes may enter the pen"),
        (pacman_to_move(4), at(1, 15), "Too far. Steps needed: 11, left: 4"),
        (pacman_to_move(4), at(9, 13), "Every step must be used, and no route ends here"),
        (
            pacman_to_move(4, pacman=at(1, 14)),
            at(1, 12),
            "A pellet or a ghost on the way ends the move first",
        ),
        (ghosts_to_move(CARD, red=Ghost(at(5, 1), at(4, 1))), at(2, 1), "Ghosts never turn back"),
        (
            ghosts_to_move(CARD, red=Ghost(at(5, 1)), pink=Ghost(at(3, 1))),
            at(2, 1),
            "Another ghost is in the way",
        ),
        (
            ghosts_to_move(CARD, pacman=at(3, 1), red=Ghost(at(5, 1))),
            at(2, 1),
            "The move ends where Pac-Man is caught",
        ),
        (
            ghosts_to_move(CARD, red=Ghost(at(5, 1), eyes=True)),
            at(2, 1),
            "Eyes go straight home, as far as their steps reach",
        ),
    ],
)
def test_a_space_that_cannot_be_reached_says_why(position, cell, why):
    picker = RoutePicker(position)
    assert cell not in picker.ends
    assert str(picker.why_not(cell)) == why
