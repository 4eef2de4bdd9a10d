"""The marks on ends and prizes. Each has a shape of its own, and is painted from -0.5 to 0.5."""

from math import cos, pi, sin, tau

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QRadialGradient

from pacnet.present.overlay import End, Mark
from pacnet.rules.pieces import Piece
from pacnet_ui.board import art
from pacnet_ui.theme import palette

RISKY = ("low", "high", "deadly")
_MIDDLE = QPointF(0, 0)
_DIAMOND = ((0, -0.27), (0.27, 0), (0, 0.27), (-0.27, 0))
_TRIANGLE = ((0, -0.33), (0.31, 0.2), (-0.31, 0.2))
_STAR_POINTS = 10


def paint_end(painter: QPainter, end: End, piece: Piece | None = None, dot: bool = False) -> None:
    """Small and hollow, so that a dot shows through. With its number it is large and filled."""
    if end.label:
        _paint_numbered(painter, end, dot)
    elif end.mark in RISKY:
        _paint_shape(painter, end.mark, art.faded(_colour(end.mark), 0.16))
    elif piece and piece != "pacman":
        painter.setPen(art.pen(palette().piece(piece), 0.07))
        painter.setBrush(art.faded(palette().piece(piece), 0.15))
        painter.drawEllipse(_MIDDLE, 0.29, 0.29)
    else:
        painter.setPen(art.pen(art.blend(palette().background, _colour(end.mark), 0.75), 0.045))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(_MIDDLE, 0.215, 0.215)


def paint_badge(painter: QPainter, mark: Mark) -> None:
    """For the corner of a space that has a piece or a prize on it."""
    painter.setBrush(palette().background)
    painter.drawEllipse(_MIDDLE, 0.33, 0.33)
    _paint_shape(painter, mark, _colour(mark))


def paint_prize(painter: QPainter) -> None:
    """A glowing star, hollow for what is won."""
    gold = palette().accent
    glow = QRadialGradient(_MIDDLE, 0.58)
    for place, opacity in ((0.3, 0), (0.5, 0.75), (1, 0)):
        glow.setColorAt(place, art.faded(gold, opacity))
    painter.setBrush(glow)
    painter.drawEllipse(_MIDDLE, 0.58, 0.58)
    corners = ((0.34 if n % 2 else 0.46, n * pi / _STAR_POINTS) for n in range(2 * _STAR_POINTS))
    painter.setPen(art.pen(art.blend(gold, QColor("white"), 0.55), 0.04))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(QPolygonF([QPointF(sin(angle), -cos(angle)) * far for far, angle in corners]))


def paint_sights(painter: QPainter) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((palette().background, 0.11), (palette().text, 0.055)):
        painter.setPen(art.pen(colour, width))
        painter.drawEllipse(_MIDDLE, 0.36, 0.36)
        for quarter in range(4):
            way = QPointF(cos(quarter * tau / 4), sin(quarter * tau / 4))
            painter.drawLine(way * 0.22, way * 0.5)


def _colour(mark: Mark) -> QColor:
    colours = palette()
    return {"plain": colours.muted, "safe": colours.good, "low": colours.orange}.get(mark, colours.danger)


def _paint_shape(painter: QPainter, mark: Mark, fill: QColor) -> None:
    painter.setPen(art.pen(_colour(mark), 0.09 if mark == "deadly" else 0.05))
    painter.setBrush(fill)
    if mark == "deadly":
        painter.drawLine(QPointF(-0.19, -0.19), QPointF(0.19, 0.19))
        painter.drawLine(QPointF(-0.19, 0.19), QPointF(0.19, -0.19))
    else:
        painter.drawPolygon(
            QPolygonF([QPointF(*each) for each in (_DIAMOND if mark == "low" else _TRIANGLE)])
        )


def _paint_numbered(painter: QPainter, end: End, dot: bool) -> None:
    painter.save()
    painter.scale(*[1.4 if end.mark == "deadly" else 1.65] * 2)
    _paint_shape(painter, end.mark, _colour(end.mark))
    painter.restore()
    if end.mark != "deadly":
        art.write(
            painter, QPointF(0, 0.11 if end.mark == "high" else 0), end.label, 0.29, palette().background
        )
    if dot:
        # The number covers the dot, so the dot moves into a corner.
        painter.setPen(art.pen(palette().dot, 0.17))
        painter.drawPoint(QPointF(0.38, -0.36) if end.mark != "deadly" else QPointF(0, -0.38))
