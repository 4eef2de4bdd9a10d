"""The real page in Chromium, against a real pacnet.

Every table is seeded. A test that expects something of a gesture makes it at Pac-Man's first move, where
nothing else can happen meanwhile, and takes its targets from what the page shows.
"""

import json
import os
import sys

import psutil
import pytest

from pacnet.table.orders import Start
from pacnet.table.view import Stage
from pacnet.table.visit import Join
from tests.lan.copies import unique_title, wait_until
from tests.phones.browser import SIDEWAYS, SMALL, Phone, chromium
from tests.phones.pages import big_screen, link_of

pytestmark = pytest.mark.timeout(600)
MARKUP = "<img src=x onerror=alert(1)>"
CLICK_AT = """(button, value) => button.dispatchEvent(
  Object.defineProperty(new MouseEvent("click", { bubbles: true }), "timeStamp", { value }))"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser, monkeypatch):
    # An address of its own keeps the port free for a computer that restarts, and pages away from other tests.
    address = (
        f"127.77.{os.getpid() // 250 % 250}.{os.getpid() % 250 + 1}" if sys.platform == "linux" else None
    )
    monkeypatch.setenv("PACNET_INTERFACE", address or "127.0.0.1")
    phones = []
    yield lambda *size, **options: phones.append(Phone(browser, *size, **options)) or phones[-1]
    for each in phones:
        each.context.close()
    assert not [error for each in phones for error in each.errors]


def play_until(phones, done):
    wait_until(lambda: [each.play_a_little() for each in phones] and done(), seconds=400)


def test_phones_join_chat_play_a_whole_match_and_go_on_to_the_next(tables, phone):
    screen = big_screen(tables, turns=1)
    ada = phone(SIDEWAYS).join(link_of(screen), MARKUP)
    bob = phone(SMALL, locale="cs-CZ").open(link_of(screen).partition("#")[0]).reads("Tvoje jméno")
    assert not bob.flaws()
    bob.give_name("Bob")
    ada.press("Let them in")
    bob.sees(".lobby").reads(MARKUP)
    ada.press("Chat").page.get_by_role("textbox").fill(MARKUP + "!")
    ada.press("Send").reads(MARKUP + "!").press("Close")
    bob.key("open chat").sees("dialog[open] .log li").reads(MARKUP + "!")
    assert not bob.has("img") and not bob.flaws()
    bob.key("close").key("ready")
    ada.sees(".ready")
    assert not ada.flaws()
    ada.press("Start the match").sees(".choosing")
    assert not ada.flaws() and not bob.sees(".table").flaws()
    play_until([ada, bob], lambda: ada.has(".results") and bob.has(".results"))
    scores = sorted(screen.reaches(Stage.OVER).moments[-1].after.scores)
    assert sorted(map(int, bob.page.locator(".score").all_inner_texts())) == scores
    # A double tap, whatever time this machine takes between its halves. The second must not start the match.
    ada.page.get_by_role("button", name="Play again").evaluate(CLICK_AT, 0)
    ada.reads("Match 2").reads("Standings after 1 match")
    ada.page.get_by_role("button", name="Start the match").evaluate(CLICK_AT, 250)
    ada.key("open chat").sees("dialog[open]")
    assert ada.has("body.lobby")
    ada.press("Close").press("Start the match").sees("body.table")


def test_a_finger_taps_drags_and_pinches_and_the_seat_outlasts_a_reload_and_a_second_tab(tables, phone):
    screen = big_screen(tables, hints=True)
    ada = phone().join(link_of(screen), "Ada").press("Add a bot").press("Easy bot")
    ada.sees(".panel li:nth-child(2)").press("Start the match").sees('.choosing [href="#end-safe"]')
    ends = ada.places('[data-part="ends"] [href^="#end"]')
    ((x, y),) = ada.places('[data-part="pacman"] .figure')
    end = max(ends, key=lambda place: abs(place[0] - x) + abs(place[1] - y))
    ada.page.touchscreen.tap(end[0] + 3, end[1] - 3)
    assert ada.sees(".target").places(".target") == [pytest.approx(end, abs=1)]
    ada.press("Undo").page.locator(".target").wait_for(state="detached")

    maze = screen.view.header.game.maze
    cell = ada.page.evaluate("document.querySelector('#board').getScreenCTM().a") * 100
    dx = next(dx for dx in (-1, 1) if maze.start + dx in maze.spaces)
    ada.fingers([(x, y), (x + dx * cell * 0.8, y), (x + dx * cell, y)])
    assert ada.sees(".target").places(".target") == [pytest.approx([x + dx * cell, y], abs=1)]
    ada.fingers([(170, 300), (150, 300), (100, 300)], [(220, 300), (240, 300), (290, 300)])
    ada.page.wait_for_function(
        "(cell) => document.querySelector('#board').getScreenCTM().a * 100 > cell + 5", arg=cell
    )

    ada.page.reload()
    first = ada.sees(".choosing").page
    ada.open(link_of(screen).partition("#")[0]).sees(".choosing")
    ada.page = first
    ada.press("Play here")
    played = len(screen.moments)
    play_until([ada], lambda: len(screen.moments) > played)
    assert screen.moments[played].event.piece == "pacman" and screen.names[0] == "Ada"


def test_the_page_comes_back_by_itself_when_the_only_computer_is_killed_and_started_again(lan, phone):
    words = ("--port", 0, "--phones", "--players", 2, "--seed", 5, "--pace", 0, "--title", unique_title())
    laptop = lan.run("A", "host", *words)
    ada = phone().join(link := laptop.wait_for("phones")["url"], "Ada")
    ada.press("Add a bot").press("Easy bot").sees(".choosing")
    roll = ada.page.locator(".tray .dice").get_attribute("aria-label")
    # First it only falls silent, as when the phone is out of range.
    psutil.Process(laptop.process.pid).suspend()
    ada.page.evaluate("window.impatient = true")
    ada.reads("Looking for the table").page.evaluate("window.impatient = false")
    laptop.kill()
    laptop = lan.again(laptop)
    assert laptop.wait_for("phones")["url"] == link
    ada.sees(".choosing:not(.offline)")
    assert ada.page.locator(".tray .dice").get_attribute("aria-label") == roll
    play_until([ada], lambda: laptop.of_kind("move"))


def test_the_page_plays_on_through_another_computer_when_its_own_is_killed(tables, lan, phone):
    host = big_screen(tables)
    tables.player().enter(Join(where=(host.address,)), "Bob", autopilot="easy").reaches(Stage.LOBBY)
    doomed = lan.join("C", host.address, "--phones")
    other = link_of(host).split("/")[2]
    ada = phone().join(doomed.wait_for("phones")["url"], "Ada")
    host.until(lambda: {"Ada", "Bob", "C"} <= set(host.names))
    for player in tables.players:
        player.do(Start())
    ada.sees(".table")
    settings = (json.loads(data).get("setting", {}) for data in ada.received)
    assert any(other in setting.get("gateways", ()) for setting in settings)
    doomed.kill()
    played, seat = len(host.moments), host.names.index("Ada")

    def has_moved():
        moves = [each for each in host.moments[played:] if hasattr(each.event, "piece")]
        return any(each.before.seat_of(each.event.piece) == seat for each in moves if each.event.path)

    host.until(lambda: host.view.seats[host.names.index("C")].away)
    ada.press("Continue without them")
    play_until([ada], has_moved)
    assert not host.view.seats[seat].bot and not host.view.seats[seat].away
