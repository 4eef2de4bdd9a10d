"""Painting an overlay: what lies under the pieces, and what lies over them."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from pacnet.present.frame import Figure, Frame, centre
from pacnet.present.overlay import End, Overlay, Trail, trail_cells, trail_lines
from pacnet.rules.grid import Grid
from pacnet_ui.board import art
from pacnet_ui.board.backdrop import extent
from pacnet_ui.board.signs import RISKY, paint_badge, paint_end, paint_prize, paint_sights
from pacnet_ui.board.stamps import stamp
from pacnet_ui.theme import palette

#: No mark reaches further from the middle of its cell, and no trail from its line.
_MARK_REACH, _TRAIL_REACH = 1.1, 0.7


def changed_marks(grid: Grid, old: Overlay, new: Overlay) -> Iterator[QRectF]:
    """Boxes that hold all that looks different in the two, but for their tags."""
    if replace(old, ends={}, trails=(), tag=None) != replace(new, ends={}, trails=(), tag=None):
        yield extent(grid).adjusted(-_MARK_REACH, -_MARK_REACH, _MARK_REACH, _MARK_REACH)
        return
    for space, _ in old.ends.items() ^ new.ends.items():
        yield art.square(*centre(grid, space), 2 * _MARK_REACH)
    for trail in set(old.trails) ^ set(new.trails) or (new.trails if old.trails != new.trails else ()):
        for line in trail_lines(grid, trail) if trail.path else ():
            box = QPolygonF([QPointF(*point) for point in line]).boundingRect()
            yield box.adjusted(-_TRAIL_REACH, -_TRAIL_REACH, _TRAIL_REACH, _TRAIL_REACH)


def paint_under(painter: QPainter, grid: Grid, overlay: Overlay, frame: Frame, exposed: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for cell, weight in overlay.heat.items():
        # Size tells the weight as well as colour does.
        painter.setBrush(art.faded(palette().danger, 0.25 + 0.6 * weight))
        painter.drawRoundedRect(art.square(*centre(grid, cell), 0.45 + 0.55 * weight), 0.2, 0.2)
    for space in overlay.prizes:
        stamp(painter, art.square(*centre(grid, space), 1.6), paint_prize)
    for trail in overlay.trails:
        if trail.path:
            _paint_trail(painter, grid, trail)
    for trail in overlay.trails:
        last = trail_cells(grid, trail)[-1]
        covered = last in overlay.prizes or overlay.ends.get(last, End()).mark in RISKY
        if trail.style == "fatal":
            art.stamp_piece(
                painter, art.square(*centre(grid, trail.start), 0.8), Figure(trail.piece, opacity=0.5)
            )
        elif trail.path and trail.style != "past" and not covered:
            shade = Figure(trail.piece, facing=trail.path[-1], opacity=0.75 if trail.style == "firm" else 0.5)
            art.stamp_piece(painter, art.square(*centre(grid, last), 0.7), shade)
    taken = _taken(grid, overlay, frame)
    near = exposed.adjusted(-0.7, -0.7, 0.7, 0.7)
    left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
    for space, end in overlay.ends.items():
        x, y = centre(grid, space)
        if left < x < right and top < y < bottom and space not in taken:
            dot = bool(end.label and frame.dots >> space & 1)
            stamp(painter, art.square(x, y, 1), paint_end, end, overlay.piece, dot)


def paint_over(painter: QPainter, grid: Grid, overlay: Overlay, frame: Frame) -> None:
    for space in _taken(grid, overlay, frame):
        x, y = centre(grid, space)
        if (end := overlay.ends.get(space)) and end.mark in RISKY:
            stamp(painter, art.square(x + 0.36, y - 0.3, 0.85), paint_badge, end.mark)
    for space, prize in overlay.prizes.items():
        x, y = centre(grid, space)
        if prize.catch:
            stamp(painter, art.square(x, y, 1.3), paint_sights)
        if prize.label:
            art.paint_pill(painter, QPointF(x, y + 0.72), prize.label, 0.36, palette().accent)
    painter.setBrush(Qt.BrushStyle.NoBrush)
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


def _taken(grid: Grid, overlay: Overlay, frame: Frame) -> set[int]:
    """The ends where a mark would be hidden, or would hide a prize. Their risk goes in a corner."""
    pieces = (
        {grid.at(int(each.x), int(each.y)) for each in frame.figures if each.opacity == 1}
        if overlay.ends
        else set()
    )
    return {*overlay.prizes, *(space for space in pieces if overlay.ends.get(space, End()).mark in RISKY)}


def _paint_trail(painter: QPainter, grid: Grid, trail: Trail) -> None:
    colour = palette().text if trail.style == "advice" else palette().piece(trail.piece)
    width = {"past": 0.07, "fatal": 0.18}.get(trail.style, 0.11)
    pen = art.pen(
        art.blend(
            palette().background, colour, {"fatal": 1, "firm": 0.85, "past": 0.5}.get(trail.style, 0.65)
        ),
        width,
    )
    if trail.style in ("loose", "advice"):
        pen.setDashPattern([1.2, 1.8])
    for line in trail_lines(grid, trail):
        points = [QPointF(x, y) for x, y in line]
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF(points))
        if trail.style in ("firm", "fatal"):
            painter.setPen(art.pen(pen.color(), width * 0.64))
            for start, end in pairwise(points):
                if (stretch := QLineF(start, end)).length() > 0.58 and not (stretch.dx() and stretch.dy()):
                    _paint_arrowhead(painter, stretch, width)


def _paint_arrowhead(painter: QPainter, stretch: QLineF, width: float) -> None:
    unit = stretch.unitVector()
    along, across = QPointF(unit.dx(), unit.dy()) * 0.64 * width, QPointF(unit.dy(), unit.dx()) * 1.1 * width
    middle = stretch.center()
    painter.drawPolyline(QPolygonF([middle - along - across, middle + along, middle - along + across]))
