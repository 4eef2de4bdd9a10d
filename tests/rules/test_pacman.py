"""Pac-Man's move and his power."""

import pytest

from pacnet.rules import CardDue, Decision, DiceDue, Draw, Move, RuleError, walk
from pacnet.rules.effects import Caught, PowerEnded
from tests.rules.board import Board


def test_a_turn_is_three_dice_then_his_move_then_a_card():
    board = Board()
    assert board.due == DiceDue(3)
    assert board.roll(1, 2, 1).due == Decision(0, "pacman", 4)
    assert board.move("RLRL").due == CardDue((0,))


@pytest.mark.parametrize("dice", [(), (1,), (1, 1), (1, 1, 1, 1), (0, 1, 1), (1, 7, 1), (1, 1, -1)])
def test_a_roll_is_three_dice_from_one_to_six(dice):
    with pytest.raises(RuleError, match=r"three dice|1 to 6"):
        Board().roll(*dice)


def test_an_event_out_of_turn_is_refused_with_what_is_due():
    with pytest.raises(RuleError, match="a roll of the dice is due"):
        Board().play(Move("pacman", "RLR"))
    with pytest.raises(RuleError, match="a move of pacman is due"):
        Board().roll(1, 1, 1).play(Draw(0))
    with pytest.raises(RuleError, match="pacman that moves next, not red"):
        Board().roll(1, 1, 1).play(Move("red", "L"))
    with pytest.raises(RuleError, match="a ghost card is due"):
        Board().roll(1, 1, 1).move("RLR").roll(1, 1, 1)


@pytest.mark.parametrize(
    ("path", "rule"),
    [("", "stops short"), ("RL", "stops short"), ("RLRL", "too far"), ("U", "wall"), ("rlr", "is no step")],
)
def test_he_takes_exactly_the_sum_of_the_dice_in_real_steps(path, rule):
    with pytest.raises(RuleError, match=rule):
        Board().roll(1, 1, 1).move(path)


def test_a_refused_step_leaves_the_move_in_the_making_as_it_was():
    begun = walk(Board().roll(1, 1, 1).position, "L")
    with pytest.raises(RuleError, match="step 2"):
        begun.take("U")
    assert (begun.path, begun.points, begun.steps_left) == ("L", 10, 2)


def test_he_may_go_back_and_forth_and_a_dot_scores_once():
    board = Board().roll(1, 1, 1).move("LRL")
    assert (board.where("pacman"), board.score, board.has("dots", 3, 5)) == ((3, 5), 10, False)


def test_a_step_off_one_edge_comes_in_at_the_other():
    assert Board().put("pacman", 1, 3).roll(1, 1, 1).move("LLL").where("pacman") == (7, 3)
    upright = Board(("#-###", "#S.G#", "#-#=#", "#-###", "#-###"))
    assert upright.roll(1, 1, 1).move("UUU").where("pacman") == (1, 3)


def test_an_edge_with_a_wall_opposite_is_a_wall():
    assert Board(("#####", "S.-G#", "###=#", "#####", "#####")).roll(1, 1, 1).steps() == {"R"}


def test_he_may_stand_on_the_gate_but_never_enter_the_pen():
    board = Board().put("red", 1, 1).put("pacman", 5, 1).roll(1, 1, 1)
    assert board.steps("L") == {"L", "R"}
    with pytest.raises(RuleError, match="only eyes may enter the pen"):
        board.move("LDU")


def test_walking_into_a_ghost_is_legal_and_he_eats_nothing_on_that_space():
    board = Board(lives=2).put("cyan", 2, 5).roll(6, 6, 6).move("LL")
    assert Caught("cyan", board.maze.at(2, 5), 1) in board.effects
    assert (board.score, board.has("dots", 2, 5)) == (10, True)


def test_a_ghost_on_a_pellet_catches_him_before_he_has_power():
    board = Board(lives=2).put("red", 1, 5).roll(1, 1, 1).move("LLL")
    assert (board.position.lives, board.position.power, board.has("pellets", 1, 5)) == (1, 0, True)


def test_he_passes_through_eyes_and_scores_nothing_for_them():
    for board in (Board().roll(1, 1, 1), Board().set(power=1).roll(3)):
        board.put("red", 5, 5, eyes=True).move("RRL")
        assert (board.score, board.position.lives, board.position.round) == (0, 1, 0)


def test_a_pellet_scores_and_ends_his_move_at_once():
    board = Board().roll(6, 6, 6)
    assert board.steps("LLL") == set()
    assert (board.move("LLL").score, board.has("pellets", 1, 5)) == (70, False)


def test_a_pellet_gives_three_moves_of_one_die_and_no_ghost_moves_between():
    board = Board().roll(1, 1, 1).move("LLL")
    for path in "UDU":
        assert board.due == DiceDue(1)
        assert PowerEnded() not in board.effects
        assert board.roll(1).due == Decision(0, "pacman", 1)
        board.move(path)
    assert PowerEnded() in board.effects
    assert (board.due, board.position.power, board.position.turn) == (CardDue((0,)), 0, 1)


def test_a_pellet_in_a_power_move_ends_it_and_sets_the_count_back_to_three():
    for left in (1, 2, 3):
        assert Board().set(power=left).roll(6).move("LLL").position.power == 3


def test_with_power_he_eats_a_ghost_and_what_lies_under_it_and_goes_on():
    board = Board().set(power=2).put("red", 3, 5, came_from=(2, 5)).roll(4).move("LRLR")
    red = board.position.ghost("red")
    assert (board.where("red"), red.eyes, red.came_from) == ((3, 5), True, None)
    assert (board.where("pacman"), board.score) == ((4, 5), 210)


def test_the_last_power_move_still_has_power_and_each_ghost_scores_the_same():
    assert Board().set(power=1).put("red", 5, 5).put("pink", 6, 5).roll(2).move("RR").score == 400


def test_the_last_dot_clears_the_level_at_once_though_a_pellet_is_left():
    board = Board().leave_dots((3, 5)).roll(6, 6, 6)
    with pytest.raises(RuleError, match="level is cleared"):
        board.move("LL")
    assert board.move("L").position.level == 2
