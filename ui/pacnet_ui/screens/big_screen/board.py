"""The board as it is seen from across the room."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from pacnet.present.big_screen import with_notes_as_captions
from pacnet.present.frame import Frame
from pacnet_ui.board.view import BoardView
from pacnet_ui.screens.big_screen.paint import SMALL
from pacnet_ui.screens.big_screen.play import BOARD

#: For pieces in cells of the classic maze's size at 1080p. In smaller cells it is more.
_ENLARGEMENT, _CLASSIC_CELL = 1.22, 52


class DistantBoard(BoardView):
    """Its pieces are larger. It leaves sentences, the dice and the card to its owner, who has more room."""

    #: With each whole Frame.
    framed = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setMinimumSize(0, 0)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def redress(self) -> None:
        """The colours may have changed."""
        self._backdrops.clear()
        self.viewport().update()

    def _fit(self) -> None:
        super()._fit()
        cell = self.transform().m11() * BOARD.width() / max(self.width(), 1)
        self._scene.enlargement = _ENLARGEMENT * max(_CLASSIC_CELL / cell, 1) ** 0.4
        self._scene.least_text = SMALL / cell

    def _present(self, frame: Frame) -> None:
        frame = with_notes_as_captions(frame, self._scene.grid)
        super()._present(frame._replace(caption=None, dice=(), card=None, progress=1))
        self.framed.emit(frame)
