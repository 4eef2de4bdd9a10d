"""Quick ways to bring windows to a table, for tests that are about something else."""

from secrets import token_hex

from pacnet.rules import Game
from pacnet.table.visit import Hosting, Join, NewTable, Visitor
from tests.ui.hands import PATIENCE, wait_for


def unique(title):
    """Other tests announce their tables at the same time."""
    return f"{title} {token_hex(4)}"


def host(qtbot, window, title="", passcode="", game=None, **hosting):
    table = NewTable(game=game or Game(seats=5), title=title, hosting=Hosting(port=0, **hosting))
    window.connector.enter(table, Visitor(name="", passcode=passcode, pace=0))
    wait_for(qtbot, window, "LobbyScreen")
    return window


def join(qtbot, window, hosts_window):
    taken = len(names(hosts_window))
    window.connector.enter(Join(where=hosts_window.bridge.view.addresses))
    wait_for(qtbot, window, "LobbyScreen")
    qtbot.waitUntil(lambda: len(names(hosts_window)) > taken, timeout=PATIENCE)
    return window


def names(window):
    return [seat.name for seat in window.bridge.view.seats if not seat.open]


def find_row(qtbot, window, hosts_window):
    """The row of that window's table in the list of the first screen, once mDNS has found it."""
    tables, view = window.page.tables, hosts_window.bridge.view

    def rows():
        return [
            row
            for row in tables.rows.values()
            if view.addresses[0] in row.listing.addresses and row.listing.title == view.header.title
        ]

    qtbot.waitUntil(lambda: bool(rows()), timeout=PATIENCE)
    # Other tests' tables may stand above it, and come and go.
    qtbot.wait(1)
    rows()[0].parentWidget().parentWidget().parentWidget().ensureWidgetVisible(rows()[0])
    return rows()[0]
