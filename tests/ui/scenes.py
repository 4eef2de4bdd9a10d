"""Positions laid out by hand, and a table screen that is fed without a network."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pacnet.match.header import Header, Table, TableOptions
from pacnet.match.timeline import Moment, Timeline
from pacnet.rules import Deck, Draw, Game, Move, Roll, apply, start
from pacnet.rules.pieces import GHOSTS, Ghost
from pacnet.rules.position import Phase
from pacnet.table.view import SeatView, Stage, TableView, Update
from pacnet_ui.screens.table import TableScreen

NAMES = ("Ada", "Bedřich", "Cyril", "Dana", "Emil")
at = Game().maze.at
#: Red and then pink have a choice with it, while cyan and orange cannot leave the pen or have none.
ONE_CARD = Deck(((("red", 3), ("pink", 4), ("cyan", 1), ("orange", 1)),))
#: Up to the first card.
OPENING = (Roll((1, 1, 1)), Move("pacman", "LLL"), Draw(0))


def pacman_to_move(steps, game=None, **changes):
    return replace(start(game or Game()), phase=Phase.PACMAN, dice=(steps,), **changes)


def ghosts_to_move(card, seats=2, pacman=None, **ghosts):
    """`red=Ghost(…)` puts a ghost on the board. The others are in the pen."""
    first = start(Game(seats=seats, deck=Deck((tuple(card.items()),))))
    placed = tuple(ghosts.get(colour, Ghost(first.game.maze.pen)) for colour in GHOSTS)
    return replace(first, phase=Phase.GHOSTS, card=0, ghosts=placed, pacman=pacman or first.pacman)


def moment_of(position, event):
    after, effects = apply(position, event)
    return Moment(position, event, effects, after)


def click_cell(board, cell, button=Qt.MouseButton.LeftButton, held=Qt.KeyboardModifier.NoModifier):
    QTest.mouseClick(board.window().windowHandle(), button, held, _in_window(board, cell))


def point_at(board, cell):
    QTest.mouseMove(board.window().windowHandle(), _in_window(board, cell))


def drag(board, *cells):
    window = board.window().windowHandle()
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=_in_window(board, cells[0]))
    for cell in cells[1:]:
        point_at(board, cell)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=_in_window(board, cells[-1]))


def _in_window(board, cell):
    return board.viewport().mapTo(board.window(), board.point_of(cell))


class FedTable:
    """A real screen on a real bridge. The test plays the runtime: it sends updates and reads the orders."""

    def __init__(self, bridge, settings, events=(), game=None, mine=(0,), names=NAMES, **options):
        self.bridge, self.orders = bridge, []
        bridge.do = self.orders.append
        game = game or Game()
        names = names[: game.seats]
        header = Header(game=game, players=names, table=Table(match="ab", options=TableOptions(**options)))
        seats = tuple(SeatView(name=name, mine=seat in mine) for seat, name in enumerate(names))
        self.view = TableView(stage=Stage.PLAYING, header=header, seats=seats)
        self.timeline = Timeline(game)
        self.play(*events)
        self.screen = TableScreen(bridge, settings)
        self.top, self.board = self.screen.top, self.screen.top.board

    def play(self, *events):
        played = len(self.timeline)
        self.tell(played=played, moments=tuple(self.timeline.play(event) for event in events))

    def tell(self, **news):
        self.bridge.receive(Update(view=self.view, **news))

    def change(self, seats=(), **changes):
        """`seats` maps a seat to its changes."""
        changed = tuple(replace(seat, **dict(seats).get(n, {})) for n, seat in enumerate(self.view.seats))
        self.view = replace(self.view, seats=changed, **changes)
        self.tell()

    def sent(self, kind):
        return [order for order in self.orders if isinstance(order, kind)]
