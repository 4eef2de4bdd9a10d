from pacnet.present.turn import Turn
from pacnet.rules import Move, apply
from pacnet.rules.pieces import Ghost
from pacnet.rules.position import Phase
from pacnet.table.view import Plan
from tests.positions import at, ghosts_to_move, pacman_to_move

PLAYED = 10
# Red and pink stand on either side of the junction in column 5, row 3.
CROSSING = ghosts_to_move(
    {"red": 2, "pink": 3, "cyan": 1, "orange": 1}, seats=5, red=Ghost(at(3, 3)), pink=Ghost(at(7, 3))
)
PINKS_SEAT = 2


def turn_of(position, *seats):
    turn = Turn(position)
    turn.follow(position, PLAYED, set(seats))
    return turn


def plan(turn, path):
    turn.picker.follow(path)
    turn.confirm()


def red_moves(turn, path):
    turn.follow(apply(CROSSING, Move("red", path))[0], PLAYED + 1, turn.seats)


def test_a_plan_is_played_when_its_turn_comes_and_only_once():
    turn = turn_of(CROSSING, PINKS_SEAT)
    plan(turn, "LLU")
    assert (turn.piece, turn.take_due_move()) == (None, None)
    red_moves(turn, "DD")
    assert (turn.take_due_move(), turn.take_due_move()) == (Move("pink", "LLU"), None)


def test_a_plan_that_is_no_longer_legal_is_not_played_but_asked_for_again():
    turn = turn_of(CROSSING, PINKS_SEAT)
    plan(turn, "LLU")
    red_moves(turn, "RR")
    assert (turn.take_due_move(), turn.piece, turn.spoilt) == (None, "pink", "pink")


def test_a_mates_confirmed_plan_blocks_ends_but_an_idle_thought_does_not():
    turn = turn_of(CROSSING, PINKS_SEAT)
    turn.hear(PLAYED, Plan("red", "RR"))
    assert at(5, 2) in turn.picker.ends
    turn.hear(PLAYED, Plan("red", "RR", ready=True))
    assert at(5, 2) not in turn.picker.ends


def test_a_half_entered_route_survives_a_mates_move():
    turn = turn_of(CROSSING, PINKS_SEAT)
    turn.picker.step("R")
    red_moves(turn, "RR")
    assert turn.picker.path == "R"


def test_an_illegal_plan_from_a_mate_changes_nothing():
    turn = turn_of(CROSSING, PINKS_SEAT)
    ends = turn.picker.ends
    turn.hear(PLAYED, Plan("red", "<b>" * 50, ready=True))
    turn.hear(PLAYED, Plan("pink", "LLU", ready=True))
    assert (turn.piece, turn.picker.ends) == ("pink", ends)


def test_a_plan_that_overtakes_its_card_is_kept_and_one_for_an_old_card_is_dropped():
    turn = Turn(CROSSING)
    turn.follow(pacman_to_move(3, CROSSING.game), PLAYED - 2, {PINKS_SEAT})
    turn.hear(PLAYED, Plan("red", "RR"))
    turn.follow(CROSSING, PLAYED, {PINKS_SEAT})
    turn.hear(PLAYED - 7, Plan("red", "DD"))
    assert turn.team.path("red") == "RR"


def test_one_computer_plans_its_ghosts_in_the_cards_order_and_is_not_asked_for_forced_moves():
    turn = turn_of(CROSSING, 1, 2, 3, 4)
    assert (list(turn.pickers), turn.piece) == (["red", "pink"], "red")
    plan(turn, "DD")
    assert (turn.take_due_move(), turn.piece) == (Move("red", "DD"), "pink")


def test_a_confirmed_plan_can_be_opened_again_until_it_is_sent():
    turn = turn_of(CROSSING, PINKS_SEAT)
    plan(turn, "LLU")
    assert turn.switch_to_cell(at(7, 3))
    assert turn.own_plans() == [Plan("pink", "LLU", ready=False)]
    turn.confirm()
    red_moves(turn, "DD")
    assert turn.take_due_move()
    assert not turn.switch_to_cell(at(7, 3))


def test_a_refused_move_is_the_players_again():
    turn = turn_of(pacman_to_move(3), 0)
    plan(turn, "LLL")
    assert (turn.take_due_move(), turn.piece) == (Move("pacman", "LLL"), None)
    turn.refused()
    assert (turn.take_due_move(), turn.piece, turn.position.phase) == (None, "pacman", Phase.PACMAN)
