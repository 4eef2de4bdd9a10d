"""The list of moves, for a board that rests before a move rather than after it."""

from bisect import bisect_left

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from pacnet.rules import Move
from pacnet_ui.board.panels import MoveList
from pacnet_ui.bridge.library import Opened


class MovesAhead(MoveList):
    #: The player went to a line: the number of events played before it.
    picked = Signal(int)

    def __init__(self, opened: Opened) -> None:
        super().__init__()
        moments = opened.match.timeline.moments
        self.show_moments(moments, opened.names.rounds, opened.names.at)
        moves = [index for index, moment in enumerate(moments) if isinstance(moment.event, Move)]
        #: For each line, a round's heading or a move, the events played before it.
        self._places = sorted(opened.outline.rounds + moves)[: self.model().rowCount()]
        self._following = False
        self.chosen.connect(self._pick)

    def follow(self, played: int) -> None:
        """Mark the line that comes next. `picked` is not emitted."""
        self._following = True
        self.setCurrentIndex(
            self.model().index(min(bisect_left(self._places, played), len(self._places) - 1), 0)
        )
        self._following = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _pick(self) -> None:
        if not self._following:
            self.picked.emit(self._places[self.selectedIndexes()[0].row()])
