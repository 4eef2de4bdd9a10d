"""Pointing at a board, and a table screen that is fed without a network."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pacnet.present.inputs import Press
from pacnet_ui.screens.table import TableScreen
from tests.positions import NAMES, Fed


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


class FedTable(Fed):
    """A real screen on a real bridge."""

    def __init__(self, bridge, settings, events=(), game=None, mine=(0,), names=NAMES, **options):
        self.bridge, self.receive = bridge, bridge.receive
        super().__init__(game, mine, names, **options)
        bridge.do = self.orders.append
        self.play(*events)
        self.screen = TableScreen(bridge, settings)
        self.top, self.board = self.screen.top, self.screen.top.board
        self.top.handle(Press("present"))
