"""A robot's head for each of the bots' names."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from pacnet.bot_levels import BOT_NAMES
from pacnet_ui.board import art
from pacnet_ui.theme import palette


class _Face(NamedTuple):
    #: Unlike any piece's.
    colour: str
    corner: float
    #: Where the aerials end and the eyes are, from the middle.
    aerials: tuple[float, ...]
    eyes: tuple[float, ...]
    eye_width: float
    eye_corner: float
    teeth: int


_FACES = (
    _Face("#7fe3a8", 0.3, (0,), (-0.16, 0.16), 0.17, 0.09, 1),
    _Face("#b9c4e8", 0.08, (-0.22, 0.22), (0,), 0.54, 0.09, 4),
    _Face("#c49bff", 0, (0.22,), (-0.18, 0.18), 0.17, 0, 3),
    _Face("#e0a98b", 0.18, (-0.28, 0, 0.28), (-0.19, 0.19), 0.27, 0.05, 2),
    _Face("#8ab4ff", 0.36, (-0.36, 0.36), (0,), 0.2, 0.1, 1),
)


def paint_bot(painter: QPainter, box: QRectF, name: str) -> None:
    """A stand-in, or a bot that release 1 has named, has the plain grey one."""
    face = dict(zip(BOT_NAMES, _FACES, strict=True)).get(name, _FACES[1]._replace(aerials=(0,)))
    colour = QColor(face.colour)
    with art.inside(painter, box):
        painter.setBrush(colour)
        painter.setPen(art.pen(colour, 0.05))
        for x in face.aerials:
            painter.drawLine(QPointF(x / 2, -0.2), QPointF(x, -0.41))
            painter.drawEllipse(art.square(x, -0.41, 0.09))
        painter.drawRoundedRect(QRectF(-0.41, -0.23, 0.82, 0.68), face.corner, face.corner)
        painter.setPen(art.pen(colour, 0.01))
        painter.setBrush(palette().background)
        for x in face.eyes:
            eye = QRectF(x - face.eye_width / 2, -0.07, face.eye_width, 0.19)
            painter.drawRoundedRect(eye, face.eye_corner, face.eye_corner)
        width = 0.4 / face.teeth
        for tooth in range(face.teeth):
            painter.drawRoundedRect(QRectF(-0.18 + tooth * width, 0.23, width - 0.04, 0.09), 0.03, 0.03)
