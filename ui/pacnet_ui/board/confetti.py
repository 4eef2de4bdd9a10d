"""Confetti in the pieces' colours, for a winner."""

from math import sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from pacnet.rules.pieces import GHOSTS
from pacnet_ui.board import art
from pacnet_ui.theme import palette

_SPECKS = 70


def paint_confetti(painter: QPainter, box: QRectF, time: float, radius: float = 4) -> None:
    """It falls through the box while `time` goes from 0 to 1."""
    # The same seed in every frame makes each speck keep its course.
    chance = Random(1)
    painter.setPen(Qt.PenStyle.NoPen)
    for _ in range(_SPECKS):
        x, start, speed = chance.random(), chance.uniform(-0.9, 0), chance.uniform(1.4, 2.2)
        y = start + speed * time
        colour = palette().piece(chance.choice((*GHOSTS, "pacman")))
        painter.setBrush(art.faded(colour, max(0, min(1, 4 * y, 4 * (1 - y), 5 * (1 - time)))))
        sway = 3.5 * radius * sin(9 * y + 40 * x)
        painter.drawEllipse(QPointF(x * box.width() + sway, y * box.height()), radius, radius)
