"""The cards, hunting ghosts and eyes."""

import pytest

from pacnet.rules import CardDue, Decision, DiceDue, Draw, Move, RuleError
from pacnet.rules.chance import draw
from pacnet.rules.effects import Revived
from pacnet.rules.pieces import Ghost
from tests.rules.board import Board, card

PINK_FIRST = ("pink", "red", "cyan", "orange")


def red_has(steps, **options):
    return Board(blue=(card(steps),), **options).draw()


def test_the_ghosts_move_in_the_order_of_the_card_each_with_its_steps():
    board = Board(blue=((("red", 3), ("orange", 2), ("pink", 1), ("cyan", 4)),)).draw()
    for piece, steps, path in (("red", 3, "LLL"), ("orange", 2, "UR"), ("pink", 1, "U"), ("cyan", 4, "")):
        assert board.due == Decision(1, piece, steps)
        board.move(path)
    assert (board.due, board.position.turn) == (DiceDue(3), 2)


def test_a_ghost_may_not_move_before_its_place_on_the_card():
    with pytest.raises(RuleError, match="red that moves next, not pink"):
        red_has(1).play(Move("pink", ""))


def test_level_one_uses_the_blue_cards_and_later_levels_all():
    board = Board(blue=(card(), card()), yellow=(card(),))
    assert board.position.cards_left() == (0, 1)
    with pytest.raises(RuleError, match="yellow"):
        board.draw(2)
    assert board.set(level=2).position.cards_left() == (0, 1, 2)
    assert board.draw(2).position.card == 2


@pytest.mark.parametrize("number", [-1, 1, 10**30])
def test_a_card_must_be_in_the_deck(number):
    with pytest.raises(RuleError, match="the deck has no card"):
        Board().draw(number)


def test_a_card_comes_back_only_when_none_is_left():
    board = Board(blue=(card(), card()), yellow=(card(),)).draw(1).finish_card()
    with pytest.raises(RuleError, match="already drawn"):
        board.draw(1)
    assert board.draw(0).position.cards_left() == (0, 1)


def test_every_card_left_and_every_face_of_a_die_has_one_equal_chance():
    assert [draw(CardDue((2, 5, 7)), lambda count, n=n: n % count) for n in range(3)] == [
        *map(Draw, (2, 5, 7))
    ]
    assert [draw(DiceDue(1), lambda count, n=n: n % count).dice[0] for n in range(7)] == [1, 2, 3, 4, 5, 6, 1]


@pytest.mark.parametrize(("path", "rule"), [("", "stops short"), ("L", "stops short"), ("LLL", "too far")])
def test_a_hunting_ghost_takes_exactly_its_steps(path, rule):
    with pytest.raises(RuleError, match=rule):
        red_has(2).move(path)


def test_a_ghost_never_steps_back():
    with pytest.raises(RuleError, match="never steps back"):
        red_has(2).move("LR")


def test_a_heading_lasts_from_one_turn_to_the_next():
    assert red_has(1).move("L").finish_card().draw().steps() == {"L"}


def test_a_ghost_never_enters_the_space_of_another_hunter_but_eyes_block_nobody():
    assert red_has(2).put("pink", 3, 1).steps() == {"R"}
    assert red_has(2).put("pink", 3, 1, eyes=True).steps() == {"L", "R"}


def test_a_ghost_may_choose_a_route_on_which_it_gets_stuck_and_keeps_its_heading():
    board = red_has(5).put("pink", 2, 1).move("L")
    assert board.position.ghost("red") == Ghost(board.maze.at(3, 1), came_from=board.maze.gate)


def test_a_ghost_that_cannot_take_its_first_step_loses_the_move_and_its_heading():
    board = red_has(2).put("pacman", 1, 1).put("red", 4, 6, came_from=(4, 5))
    assert board.steps() == set()
    assert board.move("").finish_card().draw().steps() == {"U"}


def test_a_ghost_that_enters_his_space_catches_him_and_the_rest_of_the_card_is_void():
    board = red_has(5, lives=2).put("pacman", 2, 1)
    with pytest.raises(RuleError, match="ends when Pac-Man is caught"):
        board.move("LLL")
    assert (board.move("LL").position.lives, board.due) == (1, DiceDue(3))


def test_ghosts_eat_nothing():
    board = red_has(4).move("LLLD")
    assert (board.has("dots", 1, 1), board.position.scores) == (True, (0, 0))


def test_from_the_pen_the_first_step_is_onto_the_gate():
    board = Board(blue=(card(2, PINK_FIRST),)).put("red", 1, 1).draw()
    with pytest.raises(RuleError, match="first step is onto the gate"):
        board.move("DU")
    assert board.move("UR").where("pink") == (5, 1)


def test_a_hunter_on_the_gate_keeps_the_others_in_the_pen():
    assert Board(blue=(card(2, PINK_FIRST),)).draw().steps() == set()


def test_a_hunting_ghost_never_enters_the_pen():
    with pytest.raises(RuleError, match="only eyes may enter the pen"):
        red_has(1).move("D")


def test_eyes_take_a_shortest_route_and_the_player_chooses_among_several():
    board = red_has(2).put("pacman", 1, 1).put("red", 4, 5, eyes=True)
    assert board.steps() == {"L", "R"}
    with pytest.raises(RuleError, match="shortest route"):
        board.move("LR")
    assert board.move("RR").position.ghost("red") == Ghost(board.maze.at(6, 5), eyes=True)


def test_eyes_take_all_their_steps():
    with pytest.raises(RuleError, match="stops short"):
        red_has(2).put("red", 1, 1, eyes=True).move("R")


def test_eyes_pass_through_everything_and_catch_nobody():
    board = red_has(2).put("red", 1, 1, eyes=True).put("pink", 2, 1).put("pacman", 3, 1).move("RR")
    assert (board.where("red"), board.position.round, board.due.piece) == ((3, 1), 0, "pink")


def test_eyes_that_enter_the_pen_hunt_again_with_no_heading_and_lose_their_other_steps():
    board = red_has(9).put("red", 3, 1, eyes=True)
    with pytest.raises(RuleError, match="ends in the pen"):
        board.move("RDU")
    assert board.move("RD").position.ghost("red") == Ghost(board.maze.pen)
    assert Revived("red") in board.effects
