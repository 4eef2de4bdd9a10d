"""Painting what moves: the pieces and the sparks of a frame."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from pacnet.present.frame import Figure, Spark
from pacnet_ui.board import art
from pacnet_ui.theme import palette

_PIECE = 0.86
_RAYS = 12
_BURST = 2.1


def figure_box(figure: Figure) -> QRectF:
    """All that a figure paints, with its halo and its heading."""
    return art.square(figure.x, figure.y, 1.5 * figure.size)


def paint_figure(painter: QPainter, figure: Figure, halo: bool, least_text: float = 0) -> None:
    box = art.square(figure.x, figure.y, _PIECE * figure.size)
    if halo:
        painter.setPen(art.pen(art.faded(palette().text, 0.9), 0.04))
        painter.setBrush(art.blend(palette().background, palette().piece(figure.piece), 0.22))
        painter.drawEllipse(box.center(), 0.6 * figure.size, 0.6 * figure.size)
    art.stamp_piece(painter, box, figure, least_text)
    if figure.piece != "pacman" and figure.facing and figure.look != "eyes":
        art.paint_heading(painter, box, figure)


def spark_box(spark: Spark, visible: QRectF, least_text: float = 0) -> QRectF:
    if spark.kind in ("burst", "ring"):
        return art.square(spark.x, spark.y, 2 * _BURST + 0.4 if spark.kind == "burst" else 2.4)
    height = _text_height(spark, least_text)
    box = QRectF(0, 0, art.text_width(spark.text, height) + 1.3 * height, 1.8 * height)
    rise = 0.85 + 0.7 * _out(spark) if spark.kind == "points" else 0
    box.moveCenter(QPointF(spark.x, spark.y + (-rise if spark.y > visible.top() + 2.3 else rise)))
    box.moveLeft(min(max(box.left(), visible.left()), visible.right() - box.width()))
    box.moveTop(min(max(box.top(), visible.top()), visible.bottom() - box.height()))
    return box


def paint_spark(painter: QPainter, spark: Spark, visible: QRectF, least_text: float = 0) -> None:
    middle, colour, out = QPointF(spark.x, spark.y), palette().piece(spark.piece), _out(spark)
    painter.save()
    painter.setOpacity(min((2.5 if spark.kind == "burst" else 6) * (1 - spark.age), 1))
    if spark.text:
        box = spark_box(spark, visible, least_text)
        art.paint_pill(painter, box.center(), spark.text, _text_height(spark, least_text), colour)
    elif spark.kind == "ring":
        radius = 0.55 + 0.5 * (spark.age * 2 % 1)
        painter.setPen(art.pen(colour, 0.1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(middle, radius, radius)
    else:
        for ray in range(_RAYS):
            way = QPointF(cos(ray * tau / _RAYS), sin(ray * tau / _RAYS)) * (
                _BURST if ray % 2 else 0.75 * _BURST
            )
            painter.setPen(art.pen(colour if ray % 2 else palette().text, 0.16))
            painter.drawLine(middle + way * (0.2 + 0.75 * out), middle + way * (0.45 + 0.55 * out))
    painter.restore()


def _out(spark: Spark) -> float:
    """Quick at first, then slow."""
    return 1 - (1 - spark.age) ** 3


def _text_height(spark: Spark, least: float) -> float:
    return max(0.5 if spark.kind == "note" else 0.55 if spark.piece == "pacman" else 0.8, least)
