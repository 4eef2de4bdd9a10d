"""The first screen and the way to a table, over real sockets."""

import socket

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from pacnet.rules import Game
from pacnet.rules.options import PRESETS
from pacnet.table.visit import Hosting, NewTable, Visitor
from pacnet_ui.widgets import Question
from tests.ui.hands import (
    PATIENCE,
    click,
    control,
    controls,
    is_on,
    press,
    shown,
    text_of,
    wait_for,
    wait_to_read,
    write,
)
from tests.ui.tables import find_row, host, join, names, unique


def test_play_now_is_one_key_from_a_match_against_the_chosen_bot(qtbot, make_window):
    window = make_window(name="Ada", opponent="normal")
    press(window, "Return")
    wait_for(qtbot, window, "TableScreen")
    view = window.bridge.view
    assert [(seat.mine, seat.bot) for seat in view.seats] == [(True, None), (False, "normal")]
    assert (view.seats[0].name, view.header.table.options.hints, view.addresses) == ("Ada", True, ())


def test_the_name_that_is_typed_is_remembered(make_window):
    window = make_window()
    click(window, "Your name")
    write(window, "Bedřich")
    assert window.settings.name == "Bedřich"


@pytest.mark.parametrize("title", ["Mr. Tom's v1.2", "ゲーム👻", "<b>hi</b> %1 {0} & " + "w" * 72])
def test_a_title_comes_through_exactly_and_as_plain_text(qtbot, make_window, title):
    title = unique(title)
    first, guest = make_window(), make_window()
    click(first, "Host a table")
    write(first, title)
    press(first, "Return")
    assert wait_for(qtbot, first, "LobbyScreen").title.text() == title
    row = find_row(qtbot, guest, first)
    assert row.title.text() == title
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in shown(guest, QLabel))
    click(row, f"Join: {title}")
    assert wait_for(qtbot, guest, "LobbyScreen").title.text() == title
    assert guest.page.minimumSizeHint().width() <= 1024


def test_two_tables_of_one_title_each_lead_to_their_own_lobby(qtbot, make_window):
    title = unique("Twins")
    hosts = [host(qtbot, make_window(name=name), title=title) for name in ("Ada", "Dana")]
    guest = make_window(name="Cyril")
    for each in hosts:
        click(find_row(qtbot, guest, each), f"Join: {title}")
        wait_for(qtbot, guest, "LobbyScreen")
        assert names(guest) == [each.settings.name, "Cyril"]
        click(guest, "Leave")


def test_a_table_outlives_the_one_who_opened_it_and_leaves_the_list_with_its_last_player(qtbot, make_window):
    first = host(qtbot, make_window())
    guest, onlooker = join(qtbot, make_window(), first), make_window()
    key = find_row(qtbot, onlooker, first).listing.id
    click(first, "Leave")
    click(shown(first, Question)[0], "Leave")
    wait_to_read(qtbot, guest, "Start the match")
    qtbot.waitUntil(lambda: guest.bridge.view.hosting, timeout=PATIENCE)
    click(guest, "Leave")
    qtbot.waitUntil(lambda: key not in onlooker.page.tables.rows, timeout=PATIENCE)


def test_a_copied_invitation_can_be_pasted(qtbot, make_window):
    first, guest = host(qtbot, make_window(name="Ada")), make_window(name="Ada")
    click(first, "Copy invitation")
    assert QGuiApplication.clipboard().text() == f"pacnet://{first.bridge.view.addresses[0]}"
    click(guest, "Address of a table")
    press(guest, "Ctrl+V", "Return")
    wait_for(qtbot, guest, "LobbyScreen")
    assert names(guest) == ["Ada", "Ada 2"]


@pytest.mark.parametrize(
    ("typed", "reason"), [("", "Type the address"), ("1.2.3:x", "“1.2.3:x” is no address")]
)
def test_a_bad_address_is_explained_beside_the_field(make_window, typed, reason):
    window = make_window()
    click(window, "Address of a table")
    write(window, typed)
    press(window, "Return")
    assert reason in text_of(window.page)
    assert control(window, "Address of a table").text() == typed


def test_an_address_where_nobody_listens_is_named(qtbot, make_window):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        window = make_window()
        click(window, "Address of a table")
        write(window, f" 127.0.0.1:{port} ")
        press(window, "Return")
        wait_to_read(qtbot, window.banner, f"127.0.0.1, port {port}")
    assert is_on(window, "HomeScreen")


def test_a_join_that_hangs_can_be_cancelled_and_followed_by_another(qtbot, make_window):
    first, guest = host(qtbot, make_window()), make_window()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        click(guest, "Address of a table")
        write(guest, f"127.0.0.1:{silent.getsockname()[1]}")
        press(guest, "Return")
        wait_to_read(qtbot, guest, "Connecting…")
        click(guest, "Cancel")
        assert (guest.sheets(), is_on(guest, "HomeScreen")) == ([], True)
        assert len(names(join(qtbot, guest, first))) == 2


def test_a_passcode_is_asked_for_until_it_is_right(qtbot, make_window):
    first, guest = host(qtbot, make_window(), passcode="žluťoučký"), make_window()
    assert "Passcode" in text_of(find_row(qtbot, guest, first))
    click(guest, "Address of a table")
    write(guest, first.bridge.view.addresses[0])
    press(guest, "Return")
    wait_to_read(qtbot, guest, "This table has a passcode")
    write(guest, "wrong")
    press(guest, "Return")
    qtbot.waitUntil(lambda: bool(controls(guest, "Come in")), timeout=PATIENCE)
    assert [label for label in shown(guest, QLabel) if label.property("role") == "problem"]
    write(guest, "žluťoučký")
    press(guest, "Return")
    wait_for(qtbot, guest, "LobbyScreen")


def test_who_comes_to_a_full_table_waits_and_is_offered_a_bots_seat(qtbot, make_window):
    first, guest = make_window(), make_window()
    first.connector.enter(NewTable(hosting=Hosting(port=0, bots=("easy",))), Visitor())
    wait_for(qtbot, first, "LobbyScreen")
    click(guest, "Address of a table")
    write(guest, first.bridge.view.addresses[0])
    press(guest, "Return")
    wait_to_read(qtbot, guest, "You can take over from Bip (bot).")
    wait_to_read(qtbot, first, "waits for a seat")


def test_a_match_that_was_left_is_rejoined_where_it_stood(qtbot, make_window):
    window = make_window(name="Ada")
    click(window, "Play now")
    wait_for(qtbot, window, "TableScreen")
    qtbot.waitUntil(lambda: bool(window.bridge.moments), timeout=PATIENCE)
    position = window.bridge.position
    press(window, "Ctrl+W")
    click(shown(window, Question)[0], "Leave")
    wait_to_read(qtbot, window, "Unfinished match")
    click(window, "Rejoin: Ada · Bip")
    wait_for(qtbot, window, "TableScreen")
    qtbot.waitUntil(lambda: window.bridge.position == position, timeout=PATIENCE)
    assert window.bridge.view.seats[0].mine


def test_a_seat_that_was_left_under_another_name_says_whose_it_is(qtbot, make_window):
    window = make_window(name="Ada")
    click(window, "Play now")
    qtbot.waitUntil(lambda: bool(window.bridge.moments), timeout=PATIENCE)
    window.settings.name = "Eve"
    press(window, "Ctrl+W")
    click(shown(window, Question)[0], "Leave")
    wait_to_read(qtbot, window, "Rejoin as Ada")


def test_two_at_one_computer_can_choose_a_preset(make_window, qtbot):
    window = make_window(name="Ada")
    click(window, "Two at this computer")
    [sheet] = window.sheets()
    control(sheet, "Rules").setFocus()
    press(window, "Down", "Down")
    assert "nobody is out at once" in text_of(sheet)
    click(window, "Start the match")
    wait_for(qtbot, window, "TableScreen")
    assert window.bridge.view.header.game == Game(options=PRESETS["family"])
