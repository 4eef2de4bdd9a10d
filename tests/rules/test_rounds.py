"""Seats, set-up, being caught, levels, the end, and each option."""

import pytest

from pacnet.rules import DiceDue, Game, Options, RuleError, start
from pacnet.rules.effects import FruitPlaced, LevelCleared, MatchEnded, RoundEnded
from pacnet.rules.options import PRESETS
from pacnet.rules.pieces import GHOSTS, Ghost
from tests.rules.board import RING, Board, card


def assert_pieces_are_set_up(board):
    maze = board.maze
    assert board.where("pacman") == (4, 5)
    assert board.position.ghosts == (Ghost(maze.at(4, 1)), *[Ghost(maze.at(4, 2))] * 3)


def test_set_up_has_all_the_food_red_on_the_gate_and_the_others_in_the_pen():
    board = Board()
    assert_pieces_are_set_up(board)
    assert (board.position.dots.bit_count(), board.position.pellets.bit_count()) == (5, 1)


@pytest.mark.parametrize(
    ("seats", "pacman", "holders"),
    [
        (2, 0, [1, 1, 1, 1]),
        (2, 1, [0, 0, 0, 0]),
        (3, 0, [1, 2, 1, 2]),
        (3, 1, [2, 0, 2, 0]),
        (4, 0, [1, 2, 3, 1]),
        (4, 2, [3, 0, 1, 3]),
        (5, 3, [4, 0, 1, 2]),
    ],
)
def test_ghosts_are_dealt_one_at_a_time_to_the_seats_after_pacmans(seats, pacman, holders):
    position = Board(seats=seats).set(round=pacman).position
    assert [position.seat_of(ghost) for ghost in GHOSTS] == holders
    assert position.pieces_of(pacman) == ("pacman",)
    assert len(position.pieces_of(holders[0])) == holders.count(holders[0])


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_each_seat_is_pacman_once_and_only_he_scores(seats):
    board = Board(seats=seats)
    for seat in range(seats):
        assert board.roll(1, 1, 1).due.seat == seat
        board.put("red", 2, 5).move("LL")
        assert board.position.scores == (10,) * (seat + 1) + (0,) * (seats - seat - 1)
    assert (board.due, board.effects[-1]) == (None, MatchEnded((10,) * seats))
    with pytest.raises(RuleError, match="the match is over"):
        board.roll(1, 1, 1)


def test_the_highest_score_wins_and_equal_scores_share_the_place():
    assert Board(seats=4).set(scores=(50, 90, 90, 10)).position.places() == (3, 1, 1, 4)


def test_a_new_round_starts_afresh():
    board = Board(blue=(card(), card()), lives=2).leave_dots((1, 1))
    board.set(level=3, turn=9, lives=1, drawn=1, fruit=100, pellets=0).get_caught()
    assert board.position == Board(blue=(card(), card()), lives=2).set(round=1).position


def test_caught_with_a_life_left_the_pieces_go_back_and_all_else_stays():
    board = Board(blue=(card(), card()), lives=3).leave_dots((1, 1)).set(drawn=1, fruit=100, pellets=0)
    before = board.put("pink", 1, 1, eyes=True).put("cyan", 2, 1, came_from=(3, 1)).position
    after = board.get_caught().position
    assert_pieces_are_set_up(board)
    assert (after.dots, after.pellets, after.fruit, after.cards_left()) == (before.dots, 0, 100, (1,))
    assert (after.lives, after.turn, board.due) == (2, 2, DiceDue(3))


def test_a_cleared_level_is_set_up_again_with_the_yellow_cards_and_points_and_lives_stay():
    board = (
        Board(blue=(card(), card()), yellow=(card(),), lives=3).leave_dots((3, 5)).put("red", 1, 1, eyes=True)
    )
    after = (
        board.set(scores=(500, 0), lives=2, power=2, fruit=100, drawn=1, pellets=0).roll(1).move("L").position
    )
    assert LevelCleared(1) in board.effects
    assert_pieces_are_set_up(board)
    assert (after.dots, after.pellets) == (board.maze.dots, board.maze.pellets)
    assert (after.power, after.fruit, after.cards_left()) == (0, None, (0, 1, 2))
    assert (after.level, after.turn, after.lives, board.score, board.due) == (2, 2, 2, 510, DiceDue(3))


def test_the_presets_are_classic_and_arcade():
    both = {"dot": 10, "pellet": 50, "ghost": 200, "may_stop": False, "turn_limit": 200}
    assert PRESETS["classic"] == Options(lives=1, section=0, fruit=(), **both) == Game().options
    assert PRESETS["arcade"] == Options(lives=3, section=800, fruit=(100, 200, 500), **both)


def test_the_classic_deck_has_35_blue_and_5_yellow_cards():
    assert (len(start(Game()).cards_left()), len(Game().deck.yellow)) == (35, 5)


def test_lives_is_how_often_he_can_be_caught_in_a_round():
    board = Board(lives=3)
    assert [board.get_caught().position.round for _ in range(4)] == [0, 0, 1, 1]


def test_dot_pellet_and_ghost_are_their_points():
    board = Board(dot=1, pellet=20, ghost=300).set(power=1).put("red", 2, 5)
    assert board.roll(3).move("LLL").score == 322


def test_section_is_paid_for_the_last_dot_of_a_quarter():
    board = Board(section=800, may_stop=True)
    assert board.roll(1, 1, 1).move("L").score == 10
    assert Board(section=800).roll(1, 1, 1).move("LLR").score == 820


def test_section_is_paid_for_the_last_dot_of_the_level_too():
    assert Board(section=800).leave_dots((3, 5)).roll(1, 1, 1).move("L").score == 810


def test_the_middle_column_of_an_odd_maze_belongs_to_the_left_quarters():
    def after_two_dots(top):
        rows = [row.ljust(len(top), "#") for row in (top, "-", "-.", "-G=", "#")]
        return Board(("#" * len(top), *rows), dot=0, section=1).roll(1, 1, 1).move("RRL").score

    assert after_two_dots("S..##") == 1
    assert after_two_dots("-S..#") == 2


def test_the_nth_emptied_quarter_brings_the_nth_fruit_and_he_scores_it_once():
    board = Board(dot=0, fruit=(100, 200)).roll(6, 1, 1).move("LLRRRRLR")
    assert FruitPlaced(100, 2) in board.effects
    assert (board.score, board.position.fruit) == (100, None)


def test_a_new_fruit_takes_the_place_of_one_still_there():
    board = Board(fruit=(100, 200)).leave_dots((2, 5), (1, 1), (7, 1)).set(fruit=100)
    assert board.roll(1, 1, 1).move("LLR").position.fruit == 200


def test_when_the_fruits_have_run_out_the_one_still_there_stays():
    board = Board(fruit=(100,)).leave_dots((2, 5), (1, 1), (7, 1)).set(fruit=100)
    assert board.roll(1, 1, 1).move("LLR").position.fruit == 100


def test_a_maze_without_a_fruit_space_has_no_fruit():
    board = Board([row.replace("F", "-") for row in RING], fruit=(100,))
    assert board.roll(1, 1, 1).move("LLR").position.fruit is None


def test_may_stop_lets_any_piece_end_early():
    board = Board(blue=(card(5),), may_stop=True).put("pink", 1, 1, eyes=True)
    board.roll(6, 6, 6).move("R").draw().move("R").move("R")
    assert [board.where(piece) for piece in ("pacman", "red", "pink")] == [(5, 5), (5, 1), (2, 1)]


def test_may_stop_still_asks_for_one_step():
    for board in (Board(may_stop=True).roll(1, 1, 1), Board(may_stop=True).draw()):
        with pytest.raises(RuleError, match="at least one step"):
            board.move("")


def test_turn_limit_ends_the_round_after_the_ghosts_of_its_last_turn():
    board = Board(turn_limit=2)
    assert [board.draw().finish_card().position.round for _ in range(2)] == [0, 1]
    assert RoundEnded(0, 0, "turn_limit") in board.effects


def test_turn_limit_also_holds_after_a_catch_and_after_a_cleared_level():
    assert Board(turn_limit=1, lives=3).get_caught().position.round == 1
    assert Board(turn_limit=1).leave_dots((3, 5)).roll(1, 1, 1).move("L").position.round == 1
