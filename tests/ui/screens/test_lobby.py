from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pacnet.match.formats import read_match
from pacnet.match.header import TableOptions
from pacnet.rules import Game, Options
from pacnet.table.visit import Hosting, Resume
from tests.support import CONFORMANCE
from tests.ui.hands import (
    PATIENCE,
    choose,
    click,
    control,
    controls,
    press,
    text_of,
    wait_for,
    wait_to_read,
    write,
)
from tests.ui.tables import host, join, names


def options(window):
    return window.bridge.view.header.table.options


def test_a_match_starts_with_the_seats_that_were_filled(qtbot, make_window):
    window = host(qtbot, make_window(name="Ada"))
    assert not control(window, "Start the match").isEnabled()
    click(window, "Add a player here")
    write(window, "<b>Bo</b>")
    press(window, "Return")
    click(window, "Add a bot")
    control(window, "Level of the bot").setFocus()
    press(window, "Up")
    click(window, "Add a bot")
    wait_to_read(qtbot, window, "4 rounds")
    click(window, "Free the seat: Bip")
    wait_to_read(qtbot, window, "3 rounds")
    click(window, "Start the match")
    wait_for(qtbot, window, "TableScreen")
    seats = [(seat.name, seat.mine, seat.bot) for seat in window.bridge.view.seats]
    assert seats == [("Ada", True, None), ("<b>Bo</b>", True, None), ("Robo", False, "easy")]


def test_a_guest_sees_what_the_host_chooses_and_cannot_change_it(qtbot, make_window):
    first = host(qtbot, make_window(name="Ada"), seed=1)
    guest = join(qtbot, make_window(name="Dana"), first)
    click(first, "Show risks and offer hints")
    click(first, "Let others watch")
    control(first, "Move timer").setFocus()
    press(first, "Down", "Down")
    chosen = TableOptions(hints=True, move_seconds=30, watchers=False)
    qtbot.waitUntil(lambda: options(guest) == chosen, timeout=PATIENCE)
    assert guest.page.options.options == chosen
    first.page.rules.changed.emit(Game(options=Options(lives=7)))
    qtbot.waitUntil(lambda: guest.bridge.view.header.game.options.lives == 7, timeout=PATIENCE)
    assert options(guest) == chosen
    assert not control(guest, "Move timer").isEnabled()
    assert not any(controls(guest, name) for name in ("Start the match", "Add a bot", "Free the seat: Ada"))
    assert all("Seeded" in text_of(window) for window in (first, guest))


def test_hints_are_on_against_bots_until_a_friend_comes_or_the_host_decides(qtbot, make_window):
    first = host(qtbot, make_window())
    click(first, "Add a bot")
    qtbot.waitUntil(lambda: options(first).hints, timeout=PATIENCE)
    guest = join(qtbot, make_window(), first)
    qtbot.waitUntil(lambda: not options(first).hints, timeout=PATIENCE)
    click(first, "Show risks and offer hints")
    qtbot.waitUntil(lambda: options(first).hints, timeout=PATIENCE)
    click(guest, "Leave")
    wait_to_read(qtbot, first, "2 rounds")
    join(qtbot, guest, first)
    assert first.page.options.hints.isChecked()


def test_the_host_is_asked_before_a_guest_is_sent_away(qtbot, make_window):
    first = host(qtbot, make_window(name="Ada"))
    guest = join(qtbot, make_window(name="Dana"), first)
    click(first, "Free the seat: Dana")
    assert "Dana loses the seat" in text_of(first)
    click(first, "Free the seat")
    wait_for(qtbot, guest, "HomeScreen")
    qtbot.waitUntil(guest.banner.isVisible)
    qtbot.waitUntil(lambda: names(first) == ["Ada"], timeout=PATIENCE)


def test_a_resumed_lobby_goes_on_with_bots_for_those_who_are_missing(qtbot, make_window, tmp_path):
    lines = (CONFORMANCE / "legal-arcade-three-players.jsonl").read_bytes().splitlines(keepends=True)
    (file := tmp_path / "half.jsonl").write_bytes(b"".join(lines[:9]))
    window = make_window()
    window.connector.enter(Resume(file=file, hosting=Hosting(port=0)))
    wait_for(qtbot, window, "LobbyScreen")
    assert "Goes on in round 1 of 3" in text_of(window)
    assert f"{read_match(file.read_bytes()).timeline.last.scores[0]} points" in text_of(window)
    assert "bots stand in" in text_of(window)
    click(window, "Go on with the match")
    wait_for(qtbot, window, "TableScreen")
    assert len(window.bridge.moments) >= 8
    assert [bool(seat.bot) for seat in window.bridge.view.seats] == [False, True, True]


def test_seats_are_dragged_and_moved_by_keys(qtbot, make_window):
    window = host(qtbot, make_window(name="Ada"), bots=("easy", "easy"))
    first, last = control(window, "Ada"), control(window, "Robo")
    start, end = (seat.mapTo(window, seat.rect().center()) for seat in (first, last))
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
    for point in ((start + end) / 2, end):
        QTest.mouseMove(window.windowHandle(), point)
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=end)
    qtbot.waitUntil(lambda: names(window) == ["Bip", "Robo", "Ada"], timeout=PATIENCE)
    assert first.y() < last.y()
    for order in (["Bip", "Ada", "Robo"], ["Ada", "Bip", "Robo"]):
        press(window, "Up")
        qtbot.waitUntil(lambda order=order: names(window) == order, timeout=PATIENCE)


def test_a_guest_chats_gets_ready_and_is_made_the_organiser(qtbot, make_window):
    first = host(qtbot, make_window(name="Ada"))
    guest = join(qtbot, make_window(name="Dana"), first)
    wait_to_read(qtbot, guest, first.bridge.view.addresses[0])
    guest.page.tabs.setCurrentIndex(1)
    click(guest, "Say something")
    write(guest, "<b>hi</b>")
    press(guest, "Return")
    qtbot.waitUntil(lambda: first.page.tabs.tabText(1) == "Chat (1)", timeout=PATIENCE)
    assert first.page.chat.log.toPlainText() == "Dana: <b>hi</b>"
    click(guest, "I’m ready")
    wait_to_read(qtbot, first, "Everyone is ready.")
    choose(first, "Seat menu: Dana", "Make Dana the organiser")
    wait_to_read(qtbot, first, "Dana starts the match.")
    wait_to_read(qtbot, guest, "Start the match")
    click(guest, "Start the match")
    wait_for(qtbot, first, "TableScreen")


def test_a_new_table_begins_with_the_last_set_up_but_no_handicap(qtbot, make_window):
    window = host(qtbot, make_window(), bots=("easy",))
    window.page.rules.changed.emit(Game(seats=5, options=Options(lives=7, extra_lives=(2,))))
    qtbot.waitUntil(lambda: window.bridge.view.header.game.options.lives == 7, timeout=PATIENCE)
    click(window, "Let others watch")
    qtbot.waitUntil(lambda: not options(window).watchers, timeout=PATIENCE)
    click(window, "Leave")
    click(window, "Host a table")
    click(window, "Let other computers join")
    click(window, "Open the table")
    wait_for(qtbot, window, "LobbyScreen")
    assert window.bridge.view.header.game == Game(seats=5, options=Options(lives=7))
    assert options(window) == TableOptions(watchers=False)


def test_two_people_start_at_one_computer_without_a_lobby_or_a_network(qtbot, make_window):
    window = make_window(name="Ada")
    click(window, "Two at this computer")
    write(window, "Bo")
    press(window, "Return")
    wait_for(qtbot, window, "TableScreen")
    view = window.bridge.view
    assert [(seat.name, seat.mine) for seat in view.seats] == [("Ada", True), ("Bo", True)]
    assert not view.addresses
    choose(window, "Table", "End the match…")
    click(window, "End the match")
    qtbot.waitUntil(
        lambda: "Bo is Pac-Man" in text_of(window) or "Your move, Bo" in text_of(window), timeout=PATIENCE
    )
    assert names(window) == ["Bo", "Ada"]
