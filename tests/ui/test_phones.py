import shutil
import subprocess

import pytest

from pacnet import limits
from pacnet.table.view import Stage
from tests.phones.browser import missing
from tests.phones.pages import Page
from tests.ui.hands import PATIENCE, click, wait_for, wait_to_read
from tests.ui.tables import host, names


@pytest.fixture(autouse=True)
def patient_server(monkeypatch):
    monkeypatch.setattr(limits, "PHONE_SILENCE_SECONDS", 300)
    monkeypatch.setattr(limits, "PHONE_HELLO_SECONDS", 300)


def scan(qtbot, window, screen, folder):
    """The link that a camera reads off a screenshot."""
    if not shutil.which("zbarimg"):
        missing("zbarimg")
    qtbot.waitUntil(lambda: bool(window.bridge.view.phone_links), timeout=PATIENCE)
    screen().grab().save(picture := str(folder / "screen.png"))
    command = ["zbarimg", "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", picture]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def test_the_lobbys_code_lets_a_phone_in_and_a_typed_address_needs_a_yes(qtbot, make_window, tmp_path):
    window = host(qtbot, make_window(), seed=1)
    assert not window.bridge.view.phone_links
    click(window, "Let phones join")
    link = scan(qtbot, window, lambda: window, tmp_path)
    assert link == window.bridge.view.phone_links[0] and not window.big_screen.is_open
    wait_to_read(qtbot, window, "no phone can reach it")
    with Page(link) as bob, Page(link.partition("#")[0]) as eva:
        bob.join("Bob")
        eva.press("join", "Eva")
        (sheet,) = window.sheets()
        wait_to_read(qtbot, sheet, "Eva would like to join on a phone.")
        click(sheet, "Let them in")
        wait_to_read(qtbot, sheet, "On phones: Bob, Eva")
        click(sheet, "Done")
        click(window, "Start the match")
        wait_for(qtbot, window, "TableScreen")
        eva.until(lambda: eva.setting["page"] == "table")
        assert [seat.mine for seat in window.bridge.view.seats] == [True, False, False]


def test_play_on_phones_makes_this_computer_the_big_screen(qtbot, make_window, tmp_path):
    window = make_window()
    click(window, "Play on phones")
    link = scan(qtbot, window, lambda: window.big_screen.window, tmp_path)
    with Page(link) as ada, Page(link) as bob:
        ada.join("Ada")
        bob.join("Bob")
        ada.press("start")
        qtbot.waitUntil(lambda: window.bridge.view.stage is Stage.PLAYING, timeout=PATIENCE)
    assert names(window) == ["Ada", "Bob"] and not window.bridge.view.organising
    window.big_screen.close()
