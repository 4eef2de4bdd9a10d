"""The window's habits: menus, closing, files, languages, and what every screen owes the player."""

import gc
import subprocess
import sys
import weakref

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from pacnet.rules import Game, Options
from pacnet.table.view import SeatView, Stage, TableView, Update
from pacnet.text import say
from pacnet_ui import i18n, theme
from pacnet_ui.widgets import ElidedLabel
from tests.support import CONFORMANCE, sample
from tests.ui.hands import (
    PATIENCE,
    activate,
    click,
    control,
    is_on,
    press,
    shown,
    text_of,
    wait_for,
    wait_to_read,
)
from tests.ui.tables import host, join


def playing(qtbot, make_window, **table):
    first = host(qtbot, make_window(name="Ada"), **table)
    guest = join(qtbot, make_window(name="Dana"), first)
    click(first, "Start the match")
    for window in (first, guest):
        wait_for(qtbot, window, "TableScreen")
    return first, guest


def drop(window, url):
    data = QMimeData()
    data.setUrls([url])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    assert window.acceptDrops()
    window.dropEvent(QDropEvent(QPointF(9, 9), *how))


def test_the_first_frame_waits_for_neither_the_network_nor_other_screens():
    program = "import sys, pacnet_ui.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    heavy = ("asyncio", "ssl", "zeroconf", "cryptography", "PIL", "pacnet.bots", "pacnet_ui.board.view")
    assert [name for name in loaded if name.startswith(heavy)] == []


def test_a_window_with_nothing_to_lose_closes_at_once_and_remembers_its_size(make_window):
    window = make_window()
    assert window.close()
    assert window.settings.window == window.saveGeometry().data()


def test_closing_a_live_match_says_what_will_happen_to_it(qtbot, make_window):
    first, guest = playing(qtbot, make_window)
    for window in (first, guest):
        assert not window.close()
        assert "If you go home, a bot plays on" in text_of(window)
        assert "Rejoin" in text_of(window)
    click(first, "Stay")
    click(guest, "Back soon")
    qtbot.waitUntil(guest.isHidden)
    qtbot.waitUntil(lambda: first.bridge.view.seats[1].away, timeout=PATIENCE)
    assert not first.bridge.view.seats[1].bot


def test_the_rules_are_a_key_away_and_the_match_goes_on_under_them(qtbot, make_window):
    first, guest = playing(qtbot, make_window, game=Game(options=Options(pellet=77, may_stop=True)))
    activate(guest)
    focus = guest.focusWidget()
    press(guest, "F1")
    assert "A pellet scores 77" in text_of(guest)
    assert "may end its move early" in text_of(guest)
    activate(first)
    qtbot.waitUntil(lambda: first.page.top.viewer.entry.picker is not None, timeout=PATIENCE)
    press(first, "Space", "Return")
    qtbot.waitUntil(lambda: len(guest.bridge.moments) > 1, timeout=PATIENCE)
    activate(guest)
    press(guest, "F1")
    assert (guest.sheets(), guest.focusWidget()) == ([], focus)


def test_the_keys_reach_a_screen_that_came_while_a_card_was_open(qtbot, make_window):
    first = host(qtbot, make_window(name="Ada"))
    guest = join(qtbot, make_window(name="Dana"), first)
    press(guest, "F1")
    click(first, "Start the match")
    table = wait_for(qtbot, guest, "TableScreen")
    activate(guest)
    press(guest, "Escape")
    assert guest.focusWidget() is table.top.board


def test_the_language_and_the_colours_change_during_a_match(qtbot, make_window):
    window = make_window()
    click(window, "Play now")
    table = wait_for(qtbot, window, "TableScreen")
    press(window, "Ctrl+,", "Down")
    wait_to_read(qtbot, window, "Předvolby")
    assert window.settings.language == "cs"
    assert control(window, "Jazyk").hasFocus()
    assert window.menuBar().actions()[0].text() == "&Hra"
    click(window, "Vysoký kontrast")
    qtbot.waitUntil(lambda: theme.palette() is theme.HIGH_CONTRAST)
    press(window, "Escape")
    assert is_on(window, "TableScreen")
    assert window.page is not table
    assert window.page.isAncestorOf(window.focusWidget())


def test_shortcuts_mute_and_fill_the_screen(make_window):
    window = make_window(muted=False)
    press(window, "Ctrl+M", "F11")
    assert (window.settings.muted, window.isFullScreen()) == (True, True)
    press(window, "Ctrl+M", "F11")
    assert (window.settings.muted, window.isFullScreen()) == (False, False)


def test_a_dropped_match_opens_and_a_dropped_stranger_is_named(qtbot, make_window, tmp_path):
    window = make_window()
    drop(window, QUrl.fromLocalFile(CONFORMANCE / "legal-may-stop.jsonl"))
    assert is_on(window, "ReplayScreen")
    wait_to_read(qtbot, window, "Player 1")
    (stranger := tmp_path / "shopping.txt").write_text("milk")
    drop(window, QUrl.fromLocalFile(stranger))
    wait_to_read(qtbot, window, "shopping.txt")


def test_a_dropped_invitation_is_followed(qtbot, make_window):
    first, guest = host(qtbot, make_window()), make_window()
    drop(guest, QUrl(f"pacnet://{first.bridge.view.addresses[0]}"))
    wait_for(qtbot, guest, "LobbyScreen")


@pytest.mark.parametrize(
    ("button", "screen"),
    [
        ("Learn to play", "TutorialScreen"),
        ("Matches", "MatchesScreen"),
        ("Workshop", "WorkshopScreen"),
        ("Play now", "TableScreen"),
    ],
)
def test_a_screen_that_is_left_is_freed(qtbot, make_window, button, screen):
    window = make_window()
    pages = [weakref.ref(window.page)]
    click(window, button)
    pages.append(weakref.ref(wait_for(qtbot, window, screen)))
    window.navigator.home()

    def freed():
        gc.collect()
        assert [page() for page in pages] == [None, None]

    qtbot.waitUntil(freed)


def faults(window):
    """Controls with no name for a screen reader, and text that is cut off or outside the window."""
    root = (window.sheets() or [window.page])[-1]
    for widget in shown(root):
        text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
        stop = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if stop and not (widget.accessibleName() or text):
            yield "no name", widget
        if not text or isinstance(widget, ElidedLabel):
            continue
        if widget.hasHeightForWidth():
            cut = widget.height() < widget.heightForWidth(widget.width())
        else:
            cut = widget.width() < widget.sizeHint().width() or widget.height() < widget.sizeHint().height()
        scrolls = any(area.isAncestorOf(widget) for area in shown(root, QScrollArea))
        if cut or not (scrolls or window.rect().contains(widget.mapTo(window, widget.rect().bottomRight()))):
            yield "cut off", text


@pytest.mark.parametrize("language", ["en", "cs"])
def test_at_the_smallest_size_everything_is_whole_and_named(qtbot, make_window, language):
    i18n.install(language)
    window, match = make_window(name="W" * 32), sample("classic-five-players")
    seats = tuple(SeatView(name=name) for name in match.header.players)
    over = Update(
        view=TableView(stage=Stage.OVER, header=match.header, seats=seats),
        moments=tuple(match.timeline.moments),
    )
    for go in (
        window.navigator.home,
        lambda: window.complain(say("the host has closed the table")),
        window.navigator.host,
        window.menus.rules,
        window.menus.preferences,
        window.menus.about,
        lambda: host(qtbot, window, "W" * 100, "secret", seed=1, bots=("normal",) * 3),
        lambda: (window.navigator.home(), window.bridge.receive(over)),
    ):
        go()
        qtbot.wait(20)
        assert list(faults(window)) == []
        for sheet in window.sheets():
            sheet.withdraw()
