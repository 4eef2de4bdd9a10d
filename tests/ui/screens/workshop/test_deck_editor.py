import shutil

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from pacnet.rules import Deck, Game
from pacnet.runtime.storage import saved_mazes
from pacnet.workshop.cards import cells_of
from pacnet.workshop.deck_file import read_deck
from tests.ui.hands import PATIENCE, click, click_at, press, text_of, wait_to_read
from tests.ui.screens.workshop.bench import enter, listed, save_as

CLASSIC = cells_of(Game().deck)
BLUE = (("pink", 4), ("red", 7), ("orange", 7), ("cyan", 3))
YELLOW = (("red", 9), ("pink", 10), ("cyan", 11), ("orange", 12))


@pytest.fixture
def window(qtbot, make_window):
    window = make_window()
    tabs = enter(qtbot, window).tabs
    click_at(tabs, tabs.tabRect(1).center())
    return window


def cards(window):
    return window.page.bench.deck.content


def type_in(window, *texts):
    for text in texts:
        for key in text:
            QTest.keyClick(window.windowHandle(), key)
        press(window, "Return")
        # Qt takes a cell's Return through the event loop.
        QGuiApplication.processEvents()


def paste(window, text):
    QGuiApplication.clipboard().setText(text)
    press(window, "Ctrl+V")


def test_a_deck_is_typed_from_the_box_and_saved(qtbot, window):
    click(window, "New")
    type_in(window, "p4", "r7", "o7", "c3", "r9 p10 c11 o12")
    press(window, "Up", "Left")
    type_in(window, "y")
    save_as(qtbot, window, "box")
    assert saved_mazes.DECKS.find("box") == Deck((BLUE,), (YELLOW,))


def test_a_paste_from_a_spreadsheet_replaces_or_adds(window):
    paste(window, "Colour\tFirst\tSecond\tThird\tFourth\r\n" + "Blue\tP4\tR7\tO7\tC3\r\n" * 2)
    click(window, "Add to the deck")
    assert cards(window) == CLASSIC + CLASSIC[:1] * 2
    paste(window, "blue\tpink\t4\tred\t7\torange\t7\tcyan\t3\n")
    click(window, "Replace the deck")
    assert cards(window) == CLASSIC[:1]


def test_a_wrong_cell_is_kept_and_named(qtbot, window):
    paste(window, "blue\tp4\tr7\to7\tc3\nblue\tp4\tr77\to7\tc3\n")
    press(window, "Return")
    assert cards(window)[1] == ("blue", "pink 4", "r77", "orange 7", "cyan 3")
    assert listed(window.page.deck_editor.findings) == [
        "Card 2: red has “77” steps, but must have a whole number from 1 to 30."
    ]
    paste(window, "milk\teggs\tbread")
    assert "No cards were found" in text_of(window)
    assert len(cards(window)) == 2


def test_cards_are_turned_cleared_and_removed(window):
    press(window, "Shift+Down")
    click(window, "Blue or yellow")
    assert [cells[0] for cells in cards(window)[:3]] == ["yellow", "yellow", "blue"]
    click(window, "Remove cards")
    assert cards(window) == CLASSIC[2:]
    press(window, "Del")
    assert listed(window.page.deck_editor.findings) == ["Card 1: orange is missing from the card."]


def test_what_is_copied_or_exported_loads_again(qtbot, window, tmp_path):
    click(window, "Copy all")
    assert read_deck(QGuiApplication.clipboard().text().encode()) == Game().deck
    for name in ("deck.json", "deck.csv"):
        window.page.deck_filing.export_to(tmp_path / name)
        wait_to_read(qtbot, window, name)
        assert read_deck((tmp_path / name).read_bytes()) == Game().deck


def test_a_cell_that_is_still_being_typed_counts_as_unsaved_work(window):
    QTest.keyClick(window.windowHandle(), "9")
    window.close()
    assert window.isVisible()
    assert "Save the deck" in text_of(window)
    assert cards(window)[0][1] == "pink 9"


@pytest.mark.parametrize(
    "text", ["modrá\tr4\tč7\to7\tt3", "4 Růžový\t7 Červený\t7 Oranžový\t3 Tyrkysový", "blue\tp4\tr7\to7\tc3"]
)
def test_a_czech_window_takes_a_paste_in_czech_or_in_english(qtbot, window, text):
    window.settings.language = "cs"
    wait_to_read(qtbot, window, "Vložit")
    click(window, "Nové")
    paste(window, text)
    assert cards(window) == CLASSIC[:1]


def test_after_a_crash_the_workshop_opens_on_the_deck_that_was_unsaved(
    qtbot, window, make_window, home, monkeypatch
):
    type_in(window, "p9")
    qtbot.waitUntil(lambda: any(home.glob("drafts/*.json")), timeout=PATIENCE)
    shutil.copytree(home / "drafts", home / "after" / "drafts", ignore=shutil.ignore_patterns("*.lock"))
    monkeypatch.setenv("PACNET_HOME", str(home / "after"))
    assert enter(qtbot, again := make_window()).deck_editor.isVisible()
    assert cards(again)[0][1] == "pink 9"
