"""The board as it is seen from across the room."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from pacnet.present.beats import Beat
from pacnet.present.frame import Caption, Frame
from pacnet_ui.board.view import BoardView
from pacnet_ui.screens.big_screen.paint import SMALL
from pacnet_ui.screens.big_screen.play import BOARD

_ENLARGEMENT = 1.22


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
        self._scene.enlargement = max(self._scene.enlargement, _ENLARGEMENT)
        self._scene.least_text = SMALL * self.width() / BOARD.width() / self.transform().m11()

    def _present(self, frame: Frame) -> None:
        for note in (spark for spark in frame.sparks if spark.kind == "note"):
            near = self._scene.grid.at(int(note.x), min(max(int(note.y), 0), self._scene.grid.height - 1))
            frame = frame._replace(caption=Caption(Beat("blocked", note.text, piece=note.piece), (near,)))
        sparks = tuple(spark for spark in frame.sparks if spark.kind != "note")
        super()._present(frame._replace(sparks=sparks, caption=None, dice=(), card=None, progress=1))
        self.framed.emit(frame)
