"""The last roll, and how Pac-Man is doing: dots, lives and power."""

from math import sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from pacnet.rules import Position
from pacnet.rules.position import Phase
from pacnet_ui.board import art
from pacnet_ui.board.panels.canvas import Canvas
from pacnet_ui.theme import palette
from pacnet_ui.widgets import ElidedLabel, Label, Panel, row

_DIE = 46
_LIVES_DRAWN = 3
_TURNS_WORTH_COUNTING = 10


class DicePanel(Panel):
    def __init__(self) -> None:
        super().__init__(margin=12, spacing=4)
        self._position: Position | None = None
        self._on_tray: object = None
        self._tray = Canvas(self._paint, _DIE + 6)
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
        self._dots.setText(self.tr("%n dot(s) left", "", position.dots.bit_count()))
        limit = position.game.options.turn_limit
        if position.power:
            self._state.setText(self.tr("Power moves left: {moves}").format(moves=position.power))
        elif limit - position.turn < _TURNS_WORTH_COUNTING:
            self._state.setText(self.tr("Turn {turn} of {limit}").format(turn=position.turn, limit=limit))
        else:
            self._state.setText(self.tr("Turn {turn}").format(turn=position.turn))

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        if not (position := self._position):
            return
        dice, unrest, y = position.dice or (0, 0, 0), 1 - self._tray.progress, box.center().y()
        self._paint_lives(painter, box, position.lives)
        painter.setOpacity(1 if position.phase is Phase.PACMAN else 0.45)
        for index, pips in enumerate(dice):
            face = (pips - 1 + int(unrest * 6) * (2 * index + 1)) % 6 + 1 if pips else 0
            place = art.square(4 + _DIE / 2 + index * (_DIE + 8), y, _DIE * (1 - 0.25 * unrest))
            art.paint_die(painter, place, face, tilt=unrest * 50 * sin(unrest * 9 + index * 2))
        if position.dice and not unrest:
            total = f"= {sum(dice)}"
            x = len(dice) * (_DIE + 8) + 6 + art.text_width(total, 24) / 2
            art.write(painter, QPointF(x, y), total, 24, palette().text)

    def _paint_lives(self, painter: QPainter, box: QRectF, lives: int) -> None:
        right, y = box.right() - 12, box.center().y()
        if lives > _LIVES_DRAWN:
            art.paint_piece(painter, art.square(right - 34, y, 16), "pacman")
            art.write(painter, QPointF(right - 6, y), f"×{lives}", 14, palette().text)
        else:
            for life in range(lives):
                art.paint_piece(painter, art.square(right - life * 19, y, 16), "pacman")
