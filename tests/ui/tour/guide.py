"""Leads a real window to a screen, with no network, no bots' processes and no chance."""

from contextlib import ExitStack, contextmanager
from functools import cache
from time import monotonic
from unittest.mock import patch
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QTabBar

from pacnet.analysis import mistakes
from pacnet.bots import players
from pacnet.match.header import Header, Table, TableOptions
from pacnet.match.log_file import write_log
from pacnet.match.record import Match
from pacnet.match.timeline import Timeline
from pacnet.runtime.storage.home import matches_folder
from pacnet.runtime.workers import analysing
from pacnet.table.view import SeatView, TableView, Update
from pacnet_resources import resource
from pacnet_ui.bridge import jobs
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.settings import Choices, Settings
from pacnet_ui.widgets import Sheet
from pacnet_ui.window import Window
from tests.support import sample
from tests.ui.hands import PATIENCE, shown, text_of

#: A full table, with a name as long as they come.
NAMES = ("Ada", "Bedřich Maxmilián Ml", "Cyril", "Dana", "Emil")
TITLE = "Friday night at the Nováks"


@contextmanager
def guided(size, language, **choices):
    """The caller has installed the theme and the language."""
    bridge = TableBridge()
    # A closed bridge starts no network, and still takes the updates that it is handed.
    bridge.close()
    settings = Settings(Choices(name=NAMES[0], language=language, muted=True, reduced_motion=True, **choices))
    window = Window(bridge, settings)
    with ExitStack() as stack:
        stack.enter_context(patch.object(analysing, "gather", _in_this_process))
        stack.enter_context(patch.object(mistakes, "choose", _as_the_normal_bot))
        stack.callback(window.deleteLater)
        stack.callback(window.hide)
        stack.callback(window.big_screen.close)
        window.resize(size)
        window.show()
        guide = Guide(window)
        guide.until(lambda: window.awake)
        yield guide


class Guide:
    def __init__(self, window):
        self.window, self.bridge, self.go = window, window.bridge, window.navigator

    @property
    def in_front(self):
        return self.window.big_screen.window or self.window

    def open_big_screen(self):
        """As large as the main window, and without the hint that it opens with."""
        self.window.big_screen.open()
        self.in_front.showNormal()
        self.in_front.resize(self.window.size())
        self.in_front._hint.stop()

    def press(self, english, nth=0):
        """The button or tab with this English text or accessible name, in the topmost dialog if any."""
        self.settle()
        names = {english, *_czech().get(english, ())}
        root = [self.window, *shown(self.window, Sheet)][-1]
        buttons = [
            each for each in shown(root, QAbstractButton) if names & {each.text(), each.accessibleName()}
        ]
        if buttons := [each for each in buttons if each.isEnabled()]:
            return buttons[nth].click()
        for tabs in shown(root, QTabBar):
            for index in range(tabs.count()):
                if tabs.tabText(index) in names:
                    return tabs.setCurrentIndex(index)
        raise AssertionError(f"there is no {english!r} to press in {text_of(root)!r}")

    def dismiss(self):
        for sheet in reversed(shown(self.window, Sheet)):
            sheet.dismiss()

    def sit(self, stage, events=0, seats=None, mine=0, lines=(), **view):
        """Be at a table of five, after so many events of a sample match. None is all of them."""
        match = match_of(events)
        seats = seats or tuple(SeatView(name=name, mine=seat == mine) for seat, name in enumerate(NAMES))
        organiser = view.setdefault("organiser", NAMES[0])
        view.setdefault("organising", any(seat.mine and seat.name == organiser for seat in seats))
        view = TableView(stage=stage, header=match.header, seats=seats, move_seconds=60, **view)
        self.bridge.receive(Update(view=view, moments=tuple(match.timeline.moments), lines=lines))

    def save(self, name, events=None):
        """Put the sample match into the library."""
        matches_folder().mkdir(parents=True, exist_ok=True)
        (file := matches_folder() / f"{name}.pacnet").write_bytes(write_log(match_of(events, name)))
        return file

    def until(self, ready):
        deadline = monotonic() + PATIENCE / 1000
        while not ready():
            assert monotonic() < deadline, text_of(self.window)
            QTest.qWait(1)

    def settle(self):
        """Until no job runs, and layouts have had the turns that they need."""
        for _ in range(4):
            self.until(lambda: not jobs._running)
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        # No timer runs from here on, so no text can change after its layout is done.
        for _ in range(8):
            QCoreApplication.sendPostedEvents()


@cache
def match_of(events, name="tour"):
    source = sample("classic-five-players")
    table = Table(
        id="e",
        match=name.encode().hex(),
        started=1_767_268_800,
        options=TableOptions(hints=True, move_seconds=60),
    )
    header = Header(game=source.header.game, players=NAMES, title=TITLE, table=table)
    return Match(header, Timeline(header.game, source.timeline.events[:events]))


def _in_this_process(works, *_):
    return [result for work in works for result in work()]


def _as_the_normal_bot(position, _level, random, *_):
    """The hard bot's moves depend on the time that it gets."""
    return players.choose(position, "normal", random)


@cache
def _czech():
    texts = {}
    for message in ElementTree.fromstring(resource("translations", "pacnet_cs.ts").read_bytes()).iter(
        "message"
    ):
        texts.setdefault(message.findtext("source"), set()).add(message.findtext("translation"))
    return texts
