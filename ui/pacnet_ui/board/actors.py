"""Painting what moves: the pieces, the sparks and the caption of a frame."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from pacnet.present.frame import Figure, Frame, Spark, centre
from pacnet.rules.grid import Grid
from pacnet_ui.board import art
from pacnet_ui.theme import palette

_PIECE = 0.86
_RAYS = 12


def figure_box(figure: Figure) -> QRectF:
    """All that a figure paints, with its halo and its heading."""
    return art.square(figure.x, figure.y, 1.5 * figure.size)


def paint_figure(painter: QPainter, figure: Figure, halo: bool) -> None:
    box = art.square(figure.x, figure.y, _PIECE * figure.size)
    if halo:
        painter.setPen(art.pen(art.faded(palette().text, 0.9), 0.04))
        painter.setBrush(art.blend(palette().background, palette().piece(figure.piece), 0.22))
        painter.drawEllipse(box.center(), 0.6 * figure.size, 0.6 * figure.size)
    art.stamp_piece(painter, box, figure)
    if figure.piece != "pacman" and figure.facing and figure.look != "eyes":
        art.paint_heading(painter, box, figure)


def flourish_boxes(grid: Grid, frame: Frame, visible: QRectF) -> list[QRectF]:
    boxes = [art.square(*centre(grid, spark.space), 5) for spark in frame.sparks]
    return [*boxes, _caption_box(frame, visible)] if frame.caption else boxes


def paint_flourish(painter: QPainter, grid: Grid, frame: Frame, visible: QRectF) -> None:
    painter.save()
    for spark in frame.sparks:
        painter.setOpacity(min(2.5 * (1 - spark.age), 1))
        _paint_spark(painter, grid, spark)
    if frame.caption:
        box = _caption_box(frame, visible)
        height = box.height() / 2.2
        painter.setOpacity(frame.caption_opacity)
        painter.setPen(art.pen(palette().pacman, height / 14))
        painter.setBrush(palette().background)
        painter.drawRoundedRect(
            box.adjusted(height / 8, height / 8, -height / 8, -height / 8), height / 2, height / 2
        )
        art.write(painter, box.center(), frame.caption, height, palette().text)
    painter.restore()


def _paint_spark(painter: QPainter, grid: Grid, spark: Spark) -> None:
    x, y = centre(grid, spark.space)
    out = 1 - (1 - spark.age) ** 3
    if spark.text:
        half = art.text_width(spark.text, 0.55) / 2 + 0.15
        middle = QPointF(min(max(x, half), grid.width - half), y + (0.5 + 0.6 * out) * (-1 if y > 1 else 1))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(art.faded(palette().background, 0.8))
        painter.drawRoundedRect(QRectF(middle.x() - half, middle.y() - 0.35, 2 * half, 0.7), 0.3, 0.3)
        art.write(painter, middle, spark.text, 0.55, palette().good)
        return
    painter.setPen(art.pen(palette().pacman, 0.1))
    for ray in range(_RAYS):
        way = QPointF(cos(ray * tau / _RAYS), sin(ray * tau / _RAYS))
        painter.drawLine(QPointF(x, y) + way * (0.5 + 1.3 * out), QPointF(x, y) + way * (0.9 + 1.1 * out))


def _caption_box(frame: Frame, visible: QRectF) -> QRectF:
    """In the half of the board that Pac-Man is not in."""
    width = art.text_width(frame.caption, 1) + 2
    height = min(visible.height() / 20, 0.95 * visible.width() / width)
    box = QRectF(0, 0, width * height, 2.2 * height)
    lower = frame.figures[0].y < visible.center().y()
    box.moveCenter(visible.center() + QPointF(0, visible.height() * (0.2 if lower else -0.2)))
    return box
