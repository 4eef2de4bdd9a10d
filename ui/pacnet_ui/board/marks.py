"""Painting an overlay: what lies under the pieces, and what lies over them."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from pacnet.rules.grid import Grid
from pacnet_ui.board import art
from pacnet_ui.board.frame import Figure, centre
from pacnet_ui.board.overlay import Overlay, Tag, Trail, trail_end, trail_lines
from pacnet_ui.theme import palette

_TAG_PIXELS = 14


def percent(risk: float) -> str:
    """Never 0 % or 100 % unless it is so."""
    return f"{min(max(round(risk * 100), int(risk > 0)), 99 + (risk >= 1))}%"


def paint_under(painter: QPainter, grid: Grid, overlay: Overlay, dots: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for cell, weight in overlay.heat.items():
        # Size tells the weight as well as colour does.
        painter.setBrush(art.faded(palette().danger, 0.25 + 0.6 * weight))
        painter.drawRoundedRect(art.square(*centre(grid, cell), 0.45 + 0.55 * weight), 0.2, 0.2)
    for trail in overlay.trails:
        if trail.path:
            _paint_trail(painter, grid, trail)
    last = {trail_end(grid, trail) for trail in overlay.trails if trail.path and trail.piece == overlay.piece}
    for space, risk in overlay.ends.items():
        if space not in overlay.catches:
            middle = QPointF(*centre(grid, space))
            _paint_end(painter, middle, overlay, None if space in last else risk, bool(dots >> space & 1))
    for trail in overlay.trails:
        if trail.path and trail.style != "past":
            shade = Figure(trail.piece, facing=trail.path[-1], opacity=0.75 if trail.style == "firm" else 0.5)
            art.paint_piece(painter, art.square(*centre(grid, trail_end(grid, trail)), 0.7), shade)


def paint_over(painter: QPainter, grid: Grid, overlay: Overlay, visible: QRectF) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for space in overlay.catches:
        _paint_sights(painter, QPointF(*centre(grid, space)), palette().danger)
    for space, piece in overlay.pings:
        middle = QPointF(*centre(grid, space))
        for radius, opacity in ((0.55, 1), (0.75, 0.6), (0.95, 0.3)):
            painter.setPen(art.pen(art.faded(palette().piece(piece), opacity), 0.1))
            painter.drawEllipse(middle, radius, radius)
    for cell in overlay.problems:
        painter.setPen(art.pen(palette().danger, 0.1))
        painter.drawRoundedRect(box := art.square(*centre(grid, cell), 0.95), 0.15, 0.15)
        art.write(painter, box.topRight() + QPointF(-0.2, 0.27), "!", 0.45, palette().danger)
    if overlay.cursor is not None:
        painter.setPen(art.pen(palette().text, 0.08))
        painter.drawRoundedRect(art.square(*centre(grid, overlay.cursor), 1), 0.15, 0.15)
    if overlay.tag:
        _paint_tag(painter, grid, overlay, overlay.tag, visible)


def _paint_end(painter: QPainter, middle: QPointF, overlay: Overlay, risk: float | None, dot: bool) -> None:
    colour = (
        palette().good if overlay.piece in (None, "pacman") else palette().piece(overlay.piece or "pacman")
    )
    painter.setPen(art.pen(palette().danger if risk else colour, 0.06))
    painter.setBrush(
        art.blend(palette().background, palette().danger, 0.18 + 0.35 * risk)
        if risk
        else art.faded(colour, 0.1)
    )
    painter.drawEllipse(middle, 0.41, 0.41)
    if risk:
        art.write(painter, middle, percent(risk), 0.27 if risk >= 1 else 0.32, palette().text)
    if risk and dot:
        # The figure covers the dot, so the dot moves up onto the ring.
        painter.setPen(art.pen(palette().dot, 0.17))
        painter.drawPoint(middle - QPointF(0, 0.36))


def _paint_sights(painter: QPainter, middle: QPointF, colour: QColor) -> None:
    painter.setPen(art.pen(colour, 0.08))
    painter.drawEllipse(middle, 0.54, 0.54)
    for way in (QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)):
        painter.drawLine(middle + way * 0.33, middle + way * 0.5)


def _paint_trail(painter: QPainter, grid: Grid, trail: Trail) -> None:
    colour = palette().good if trail.style == "advice" else palette().piece(trail.piece)
    width = {"firm": 0.17, "past": 0.07}.get(trail.style, 0.12)
    pen = art.pen(
        art.blend(palette().background, colour, {"firm": 0.85, "past": 0.5}.get(trail.style, 0.65)), width
    )
    if trail.style in ("loose", "advice"):
        pen.setDashPattern([1.2, 1.8])
    for line in trail_lines(grid, trail):
        points = [QPointF(x, y) for x, y in line]
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF(points))
        if trail.style == "firm":
            painter.setPen(art.pen(palette().background, 0.045))
            for start, end in pairwise(points):
                if (stretch := QLineF(start, end)).length() > 0.58 and not (stretch.dx() and stretch.dy()):
                    _paint_arrowhead(painter, stretch)


def _paint_arrowhead(painter: QPainter, stretch: QLineF) -> None:
    unit = stretch.unitVector()
    along, across = QPointF(unit.dx(), unit.dy()) * 0.05, QPointF(unit.dy(), unit.dx()) * 0.08
    middle = stretch.center()
    painter.drawPolyline(QPolygonF([middle - along - across, middle + along, middle - along + across]))


def _paint_tag(painter: QPainter, grid: Grid, overlay: Overlay, tag: Tag, visible: QRectF) -> None:
    height = max(_TAG_PIXELS / painter.transform().m11(), 0.3)
    height = min(height, 0.95 * visible.width() / (art.text_width(tag.text, 1) + 1.4))
    box = QRectF(0, 0, art.text_width(tag.text, height) + 1.4 * height, 1.9 * height)
    x, y = centre(grid, tag.cell)
    away = 0.6 + box.height() / 2
    # It keeps clear of the route's last step, and of the edge.
    from_above = any(each.path.endswith("D") and trail_end(grid, each) == tag.cell for each in overlay.trails)
    below = y + 2 * away < visible.bottom() if from_above else y - away - box.height() / 2 < visible.top()
    x = min(max(x, visible.left() + box.width() / 2), visible.right() - box.width() / 2)
    box.moveCenter(QPointF(x, y + away if below else y - away))
    tones = {
        "plain": palette().text,
        "good": palette().piece(overlay.piece or "pacman"),
        "danger": palette().danger,
    }
    painter.setPen(art.pen(palette().background, height / 8))
    painter.setBrush(tones[tag.tone])
    painter.drawRoundedRect(box, height * 0.6, height * 0.6)
    art.write(painter, box.center(), tag.text, height, palette().background)
