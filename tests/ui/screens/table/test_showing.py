import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QWidget

from pacnet.match.record import Remark
from pacnet.match.seating import Chat
from pacnet.present.frame import still
from pacnet.present.inputs import Press
from pacnet.rules import Draw, Game, Move, Options, Roll
from pacnet.table.orders import ContinueWithout, FreeSeat, Play, SeatBot, SetPace, TakeOffer
from pacnet.table.view import Contact, Stage
from pacnet.text import say
from pacnet_ui import theme
from tests.positions import ONE_CARD, OPENING, at
from tests.support import sample
from tests.ui.hands import PATIENCE, activate, click, click_at, press, shown, text_of, wait_to_read

ONE_TURN = (*OPENING, Move("red", "LLL"), Move("pink", "URRR"), Move("cyan", "U"), Move("orange", ""))
SHORT = Game(deck=ONE_CARD, options=Options(turn_limit=1))


def places(frame):
    return [(figure.x, figure.y) for figure in frame.figures], frame.dots


def shows(table, position):
    return not table.board.animating and places(table.board.shown) == places(still(position))


def test_a_late_joiner_is_shown_the_present_at_once(make_table):
    match = sample("classic-later-levels")
    table = make_table(game=match.header.game, mine=())
    table.play(*match.timeline.events[:-5])
    assert shows(table, table.timeline.last)


def test_moves_are_shown_in_order_while_the_bots_are_held_back(make_table, qtbot, settings):
    settings.animation_speed = 4
    table, begun = make_table(game=Game(deck=ONE_CARD)), []
    table.top.reacted.connect(lambda done: done.scene.act and begun.append(done.scene.act.moment.event))
    table.play(*ONE_TURN)
    assert table.sent(SetPace)[-1] == SetPace(0.125, hold=True)
    qtbot.waitUntil(lambda: not table.top.scene.act, timeout=PATIENCE)
    assert (tuple(dict.fromkeys(begun)), table.sent(SetPace)[-1].hold) == (ONE_TURN, False)
    assert shows(table, table.timeline.last)


def test_the_key_that_skips_an_animation_does_nothing_else(make_table):
    table = make_table(game=Game(deck=ONE_CARD))
    table.play(*ONE_TURN, Roll((1, 1, 1)))
    assert table.board.animating and not table.board.overlay.ends
    press(table.screen, "Left")
    assert shows(table, table.timeline.last) and table.top.viewer.turn.picker.path == ""


def test_with_reduced_motion_nothing_slides_and_a_trace_shows_the_route(make_table, settings, qtbot):
    settings.reduced_motion = True
    table = make_table(OPENING[0])
    table.play(OPENING[1])
    assert places(table.board.shown) == places(still(table.timeline.last))
    qtbot.waitUntil(lambda: not table.top.scene.act, timeout=PATIENCE)
    assert table.board.overlay.trails == (("pacman", at(10, 13), "LLL", "past"),)


def test_standings_come_between_rounds_and_the_end_comes_after_the_last_move(make_table, qtbot, settings):
    settings.animation_speed = 4
    table, seen = make_table(*ONE_TURN[:-1], game=SHORT), []
    table.top.reacted.connect(lambda _: seen.append(table.board.shown.caption))
    table.play(ONE_TURN[-1])
    qtbot.waitUntil(lambda: not table.top.scene.act, timeout=PATIENCE)
    assert any(caption and caption.beat.lines == (("Ada", "30"),) for caption in seen)
    assert not table.board.shown.caption
    with qtbot.waitSignal(table.screen.finished, timeout=PATIENCE):
        table.play(*ONE_TURN)
        table.change(stage=Stage.OVER)
    assert shows(table, table.timeline.last)


def test_looking_back_stays_put_while_the_match_goes_on(make_table):
    table = make_table(*ONE_TURN[:5], game=Game(deck=ONE_CARD))
    press(table.screen, "PgUp", "Left")
    table.play(*ONE_TURN[5:], Roll((1, 1, 1)))
    assert shows(table, table.timeline.position(2))
    assert "Looking back. It is your move!" in text_of(table.screen)
    press(table.screen, "Space", "Down")
    assert not (table.board.overlay.ends or table.sent(Play))
    click(table.screen, "Back to the present")
    assert shows(table, table.timeline.last) and table.board.overlay.ends


def test_the_list_of_moves_leads_into_the_past_and_back(make_table):
    table = make_table(*ONE_TURN, Roll((1, 1, 1)), game=Game(deck=ONE_CARD), mine=())
    moves = table.screen.talk.moves
    click_at(moves.viewport(), moves.visualRect(moves.model().index(2)).center())
    assert shows(table, table.timeline.position(4))
    press(table.screen, "End")
    assert not table.top.scene.looking_back


def test_a_window_in_the_background_calls_for_attention_once(make_table, show, monkeypatch):
    alerts = []
    monkeypatch.setattr(QApplication, "alert", alerts.append)
    table = make_table()
    activate(show(QWidget()))
    table.play(Roll((1, 1, 1)))
    table.top.handle(Press("present"))
    table.tell()
    assert alerts == [table.screen]


def test_a_screen_reader_hears_the_moves_the_route_and_the_position(make_table, announced, qtbot, settings):
    settings.animation_speed = 4
    table = make_table(*OPENING, game=Game(deck=ONE_CARD))
    table.play(*ONE_TURN[3:], Roll((1, 2, 1)))
    qtbot.waitUntil(lambda: not table.top.scene.act, timeout=PATIENCE)
    press(table.screen, "Left", "I")
    said = "\n".join(announced)
    for words in (
        "Pink, Bedřich: 4 step",
        "up 1, right 3.",
        "Dice: 1 + 2 + 1 = 4.",
        "Your move, Ada: 4 step",
    ):
        assert words in said
    assert announced[-2].startswith("left 1. column 7, row 14. +10")
    assert announced[-2].endswith("Open: left, right.")
    assert "Red: column 8, row 6, 12 step" in announced[-1]


@pytest.mark.parametrize("high_contrast", [False, True])
def test_a_full_table_fits_the_smallest_window_and_every_control_has_a_name(make_table, qapp, high_contrast):
    theme.install(qapp, high_contrast)
    names = [letter * 32 for letter in "WMWMW"]
    table = make_table(*OPENING, game=Game(seats=5), mine=(1,), names=names, hints=True, move_seconds=60)
    table.change({3: {"away": True}}, organising=True, not_saving=say("the disk is full"))
    qapp.processEvents()
    assert (table.screen.width(), table.screen.height()) == (1024, 612)
    assert table.board.picture(100).pixelColor(0, 0) == theme.palette().background
    for widget in shown(table.screen):
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
            assert widget.accessibleName() or widget.text()


@pytest.mark.parametrize("text", ["<b>hi</b>", "<img src=x>", "%1 {0}", "{steps}", "=1+1", "a&b"])
def test_names_and_chat_stay_plain_text(make_table, text):
    table = make_table(*OPENING[:2], names=(text, text + "!"), mine=(0, 1))
    table.play(Draw(0))
    table.top.handle(Press("present"))
    table.tell(remarks=(Remark(1, Chat(0, text + "\x1b[2J")),))
    table.change({1: {"away": True}})
    assert table.screen.talk.chat.toPlainText() == f"{text}: {text}\ufffd[2J"
    labels = [label for label in shown(table.screen, QLabel) if text in label.text()]
    assert len(labels) == 4
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    model = table.screen.talk.moves.model()
    assert model.index(1).data().startswith(text)
    assert "<b>" not in (tip := model.index(1).data(Qt.ItemDataRole.ToolTipRole)) and "<img" not in tip


def test_everyone_sees_who_is_away_and_any_player_can_go_on(make_table):
    table = make_table(game=Game(seats=3))
    table.change({2: {"away": True}})
    assert "Away: Cyril." in text_of(table.screen)
    click(table.screen, "Continue without them")
    assert table.sent(ContinueWithout)
    table.change({2: {"bot": "normal"}})
    assert "Away:" not in text_of(table.screen) and "bot stands in" in text_of(table.screen)


def test_without_a_majority_a_guest_can_go_on_and_later_take_the_offered_seat(make_table):
    table = make_table(mine=(1,))
    table.change({0: {"away": True}}, contact=Contact.WAITING)
    assert "Out of touch: Ada. Nothing is lost" in text_of(table.screen)
    click(table.screen, "Continue without them")
    table.change(offer=True)
    click(table.screen, "Join them")
    assert table.sent(ContinueWithout | TakeOffer) == [ContinueWithout(), TakeOffer()]


def test_a_computer_that_is_not_saving_says_so_until_it_is_acknowledged(make_table, qtbot):
    table = make_table()
    table.change(not_saving=say("the disk is full"))
    wait_to_read(qtbot, table.screen, "not saving the match, but play goes on. The disk is full.")
    click(table.screen, "OK")
    table.tell()
    assert "not saving" not in text_of(table.screen)


def test_the_host_can_seat_a_bot_and_is_asked_before_removing_a_player(make_table):
    def choose(name, text):
        click(table.screen, f"Seat menu: {name}")
        (menu,) = shown(table.screen, QMenu)
        next(action for action in menu.actions() if action.text() == text).trigger()
        menu.close()

    table = make_table(game=Game(seats=3))
    table.change({1: {"away": True}}, organising=True)
    choose("Bedřich", "Let a hard bot play")
    choose("Cyril", "Remove from the table…")
    assert table.sent(SeatBot | FreeSeat) == [SeatBot("hard", 1)]
    click(table.screen, "Free the seat")
    assert table.sent(FreeSeat) == [FreeSeat(2)]
