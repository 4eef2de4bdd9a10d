import pytest
from PySide6.QtCore import Qt

from pacnet.rules import Game, Maze, Move, Options, Roll
from pacnet.table.orders import AskHint, Play, Say, TellTeam
from pacnet.table.view import Ping, Plan, TeamChat, Whisper
from pacnet.text import say
from pacnet_ui.widgets import Question
from tests.positions import ONE_CARD, OPENING, at
from tests.ui.hands import PATIENCE, click, controls, press, shown, text_of, write
from tests.ui.scenes import click_cell, drag, point_at

FIVE = Roll((2, 2, 1))
INTO_RED = Roll((6, 6, 6))


def moves(table):
    return [play.move.path for play in table.sent(Play)]


def test_pointing_previews_the_best_route_with_its_points_and_two_clicks_play_it(make_table):
    table = make_table(FIVE)
    point_at(table.board, at(5, 13))
    assert [trail.path for trail in table.board.overlay.trails] == ["LLLLL"]
    assert table.board.overlay.tag.text == "+50"
    click_cell(table.board, at(5, 13))
    assert not moves(table)
    click_cell(table.board, at(5, 13))
    click_cell(table.board, at(5, 13))
    assert table.sent(Play) == [Play(1, Move("pacman", "LLLLL"))]


@pytest.mark.parametrize(
    "keys",
    [
        "Left Right Right Down Right Backspace Up Up Return",
        "A D D W W Return",
        "Left Left Escape A D D W W Enter",
    ],
)
def test_keys_steer_back_and_forth_and_take_steps_back(make_table, keys):
    table = make_table(FIVE)
    press(table.screen, *keys.split())
    assert moves(table) == ["LRRUU"]


def test_a_route_can_be_dragged(make_table):
    table = make_table(FIVE)
    drag(table.board, at(10, 13), at(9, 13), at(8, 13), at(9, 13), at(9, 11), at(7, 11))
    click(table.screen, "Move")
    assert moves(table) == ["LUULL"]


def test_shift_makes_an_end_a_waypoint(make_table):
    table = make_table(FIVE)
    click_cell(table.board, at(11, 13), held=Qt.KeyboardModifier.ShiftModifier)
    click_cell(table.board, at(7, 13))
    press(table.screen, "Return")
    assert moves(table) == ["RLLLL"]


def test_enter_on_half_a_route_shows_the_rest_before_it_moves(make_table):
    table = make_table(FIVE)
    press(table.screen, "Left", "Return")
    assert not moves(table)
    press(table.screen, "Return")
    assert [(path[0], len(path)) for path in moves(table)] == [("L", 5)]


def test_with_may_stop_a_short_route_is_a_move(make_table):
    table = make_table(FIVE, game=Game(options=Options(may_stop=True)))
    assert "up to 5" in text_of(table.screen)
    press(table.screen, "Left", "Return")
    assert moves(table) == ["L"]


def test_a_click_or_a_key_that_cannot_be_followed_says_why(make_table):
    table = make_table(FIVE)
    click_cell(table.board, at(1, 15))
    assert table.board.overlay.tag.text == "Too far. Steps needed: 11, left: 5."
    press(table.screen, "Down")
    assert table.board.overlay.tag.text == "A wall is in the way."


def test_a_move_into_a_ghost_asks_first(make_table):
    table = make_table(INTO_RED)
    for answer, count in (("Choose again", 0), ("Walk in", 1)):
        click_cell(table.board, at(10, 5))
        click_cell(table.board, at(10, 5))
        click(table.screen, answer)
        assert len(moves(table)) == count


def test_the_question_goes_away_when_the_timer_has_moved_instead(make_table):
    table = make_table(INTO_RED, move_seconds=30)
    assert table.top.headline.clock.isVisible()
    press(table.screen, "Shift+Space", "Return")
    assert shown(table.screen, Question)
    table.play(Move("pacman", "LR" * 9))
    assert not shown(table.screen, Question)


def test_risk_figures_and_the_hint_are_there_only_if_the_table_allows_them(make_table, qtbot):
    plain = make_table(INTO_RED)
    press(plain.screen, "H")
    assert not (controls(plain.screen, "Hint") or plain.sent(AskHint))
    assert plain.board.overlay.ends[at(8, 5)].mark == "plain"
    table = make_table(INTO_RED, hints=True)
    qtbot.waitUntil(lambda: table.board.overlay.ends[at(8, 5)].mark == "deadly", timeout=PATIENCE)
    click(table.screen, "Hint")
    assert table.sent(AskHint)
    table.tell(hint=Move("pacman", "LR" * 9))
    assert table.board.overlay.tag.text == "+10 · safe"
    press(table.screen, "Return")
    assert moves(table) == ["LR" * 9]


def test_a_refused_move_names_the_rule_and_can_be_made_again(make_table):
    table = make_table(FIVE)
    press(table.screen, "Space", "Return")
    table.tell(refusal=say("the match has not started"))
    assert "The match has not started." in text_of(table.screen)
    press(table.screen, "Return")
    assert len(moves(table)) == 2


def test_typing_in_the_chat_never_moves_a_piece(make_table):
    table = make_table(FIVE)
    press(table.screen, "Space", "C", "W", "A", "Up", "Return", "S", "Return")
    assert (table.sent(Say), moves(table)) == ([Say("wa"), Say("s")], [])
    press(table.screen, "Escape", "Return")
    assert len(moves(table)) == 1


def test_a_watcher_can_neither_move_nor_write(make_table):
    table = make_table(FIVE, mine=())
    press(table.screen, "Space", "Return", "C")
    click_cell(table.board, at(5, 13), Qt.MouseButton.RightButton)
    assert not (table.board.overlay.ends or moves(table) or table.sent(TellTeam))
    assert not (table.screen.talk.entry.isVisible() or controls(table.screen, "Move"))


def test_in_hot_seat_each_player_is_called_by_name(make_table):
    table = make_table(*OPENING, game=Game(seats=3, deck=ONE_CARD), mine=(0, 1, 2))
    assert "Your move, Bedřich: Red" in text_of(table.screen)
    press(table.screen, "Space", "Return")
    table.play(table.sent(Play)[0].move)
    assert "Your move, Cyril: Pink" in text_of(table.screen)


def test_ghosts_share_plans_pings_and_chat(make_table):
    table = make_table(*OPENING, game=Game(seats=3, deck=ONE_CARD), mine=(2,))
    table.tell(whispers=(Whisper(1, 3, Plan("red", "LLL")), Whisper(1, 3, Ping(at(7, 9)))))
    assert ("red", at(10, 5), "LLL", "loose") in table.board.overlay.trails
    assert table.board.overlay.pings == ((at(7, 9), "red"),)
    point_at(table.board, at(13, 5))
    click_cell(table.board, at(3, 3), Qt.MouseButton.RightButton)
    press(table.screen, "T")
    write(table.screen, "go left")
    press(table.screen, "Return")
    told = [order.what for order in table.sent(TellTeam)]
    assert told == [Plan("pink", "URRR"), Plan("pink", ""), Ping(at(3, 3)), TeamChat("go left")]
    assert not table.sent(Say)


def test_in_the_largest_maze_the_board_moves_in_on_the_players_move(make_table):
    rows = ["." * 64] * 30 + ["G=" + "." * 28 + "S" + "." * 33] + ["." * 64] * 33
    table = make_table(FIVE, game=Game(maze=(maze := Maze(rows))))
    assert table.board.transform().m11() >= 24
    press(table.screen, "Z")
    assert table.board.transform().m11() < 10
    press(table.screen, "Z")
    click_cell(table.board, maze.at(35, 30))
    click_cell(table.board, maze.at(35, 30))
    assert moves(table) == ["RRRRR"]


def test_the_plan_of_a_mate_who_is_away_is_taken_off_the_board(make_table):
    table = make_table(*OPENING, game=Game(seats=3, deck=ONE_CARD), mine=(2,))
    table.tell(whispers=(Whisper(1, 3, Plan("red", "LLL", ready=True)),))
    assert "red" in [trail.piece for trail in table.board.overlay.trails]
    table.change({1: {"away": True}})
    assert "red" not in [trail.piece for trail in table.board.overlay.trails]


def test_an_arrow_after_a_chosen_end_begins_another_route(make_table):
    table = make_table(FIVE)
    press(table.screen, "Space", "Right")
    assert table.top.viewer.entry.picker.path == "R"
