"""The small signs of the replay. Each has a shape of its own, so that none depends on its colour."""

from math import cos, pi, sin
from typing import Literal

from PySide6.QtCore import QCoreApplication, QLineF, QPointF, QRectF
from PySide6.QtGui import QIcon, QPainter, QPolygonF

from pacnet.match.outline import Kind
from pacnet.present.frame import Figure
from pacnet_ui.board import art
from pacnet_ui.theme import palette

Mark = Kind | Literal["mistake"]
#: Where marks lie on top of each other, the later of these is seen.
MARKS: tuple[Mark, ...] = ("pellet", "ghost", "level", "caught", "mistake")


def mark_name(mark: Mark) -> str:
    return {
        "pellet": QCoreApplication.translate("Replay", "Power pellet"),
        "ghost": QCoreApplication.translate("Replay", "Ghost eaten"),
        "level": QCoreApplication.translate("Replay", "Level cleared"),
        "caught": QCoreApplication.translate("Replay", "Pac-Man caught"),
        "mistake": QCoreApplication.translate("Replay", "Mistake"),
    }[mark]


def paint_mark(painter: QPainter, box: QRectF, mark: Mark) -> None:
    colours = palette()
    if mark == "ghost":
        art.paint_piece(painter, box, Figure("cyan", look="frightened"))
        return
    with art.inside(painter, box):
        if mark == "pellet":
            painter.setBrush(colours.dot)
            painter.drawEllipse(QPointF(), 0.28, 0.28)
        elif mark == "level":
            painter.setBrush(colours.good)
            tips = (QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * (0.24 if n % 2 else 0.56) for n in range(10))
            painter.drawPolygon(QPolygonF(list(tips)))
        elif mark == "caught":
            painter.setPen(art.pen(colours.danger, 0.2))
            painter.drawLines([QLineF(-0.3, -0.3, 0.3, 0.3), QLineF(-0.3, 0.3, 0.3, -0.3)])
        else:
            painter.setBrush(colours.orange)
            painter.drawEllipse(QPointF(), 0.5, 0.5)
            art.write(painter, QPointF(), "?", 0.85, colours.background)


def transport_icon(arrows: int, bars: int = 0, backward: bool = False) -> QIcon:
    """So many triangles, then so many bars, as on any player."""

    def paint(painter: QPainter, box: QRectF) -> None:
        width = 0.7 if (arrows, bars) == (1, 0) else 0.42
        with art.inside(painter, box):
            painter.setBrush(palette().text)
            painter.scale(-1 if backward else 1, 1)
            x = -(arrows * width + bars * 0.3 - 0.12 * bool(bars)) / 2
            for _ in range(arrows):
                painter.drawPolygon(QPolygonF([QPointF(x, -0.38), QPointF(x + width, 0), QPointF(x, 0.38)]))
                x += width
            for bar in range(bars):
                painter.drawRect(QRectF(x + bar * 0.34 - 0.03, -0.38, 0.18, 0.76))

    return art.icon(paint)
