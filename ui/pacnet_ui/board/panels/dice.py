"""The last roll, and how Pac-Man is doing: dots, lives and power."""

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QPainter

from pacnet.present import narration
from pacnet.rules import Position
from pacnet.rules.position import Phase
from pacnet_ui import i18n
from pacnet_ui.board import art
from pacnet_ui.board.chance import DIE, paint_dice
from pacnet_ui.board.panels.canvas import Canvas
from pacnet_ui.theme import palette, px
from pacnet_ui.widgets import ElidedLabel, Label, Panel, row

#: In less room than this, the tray shrinks.
_WIDTH = 296
_LIVES_DRAWN = 3
#: All that is beside and between the two lines under the tray.
_MARGINS = 40


class DicePanel(Panel):
    def __init__(self) -> None:
        super().__init__(margin=12, spacing=4)
        self._position: Position | None = None
        self._on_tray: object = None
        self._tray = Canvas(self._paint, DIE + 6)
        self._dots, self._state = Label(role="small"), ElidedLabel(role="small")
        self.body.addWidget(self._tray)
        self.body.addLayout(row(4, self._dots, None, self._state, 4, spacing=6))

    def show_position(self, position: Position, rolling: float = 0) -> None:
        """The dice tumble for so many seconds first."""
        tray = (position.dice, position.lives, position.phase is Phase.PACMAN)
        self._position = position
        if tray != self._on_tray or rolling or self._tray.progress < 1:
            self._on_tray = tray
            self._tray.play(rolling)
        self._tray.setAccessibleName(
            self.tr("Dice: {dice}. Lives: {lives}.").format(
                dice=" + ".join(map(str, position.dice)) or "–", lives=position.lives
            )
        )
        self._dots.setText(i18n.words(narration.dots_left(position)))
        self._state.setText(i18n.words(narration.turn_count(position)))
        self._make_room()

    def resizeEvent(self, _event: QEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        """Where both lines do not fit, the dots give way."""
        needed = self._dots.sizeHint().width() + self._state.sizeHint().width() + px(_MARGINS)
        self._dots.setVisible(needed <= self.width())

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        if not (position := self._position):
            return
        if box.width() < _WIDTH:
            painter.scale(shrink := box.width() / _WIDTH, shrink)
            box = QRectF(0, 0, _WIDTH, box.height() / shrink)
        self._paint_lives(painter, box, position.lives)
        painter.setOpacity(1 if position.phase is Phase.PACMAN else 0.45)
        paint_dice(painter, QPointF(4, box.center().y()), position.dice or (0, 0, 0), self._tray.progress)

    def _paint_lives(self, painter: QPainter, box: QRectF, lives: int) -> None:
        right, y = box.right() - 12, box.center().y()
        if lives > _LIVES_DRAWN:
            art.paint_piece(painter, art.square(right - 34, y, 16), "pacman")
            art.write(painter, QPointF(right - 6, y), f"×{lives}", 14, palette().text)
        else:
            for life in range(lives):
                art.paint_piece(painter, art.square(right - life * 19, y, 16), "pacman")
