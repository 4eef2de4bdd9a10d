"""The outlines of a set of cells, as rounded paths."""

from collections.abc import Set

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from pacnet.present.outlines import XY, loops


def outline(cells: Set[XY], inset: float, radius: float) -> QPainterPath:
    """Uniting rectangles would give the same shape, but takes half a second for a large maze."""
    path = QPainterPath()
    for loop in loops(cells):
        for index, ((x, y), (in_x, in_y), (out_x, out_y)) in enumerate(loop):
            corner = QPointF(x - (in_y + out_y) * inset, y + (in_x + out_x) * inset)
            start = corner - QPointF(in_x, in_y) * radius
            if index:
                path.lineTo(start)
            else:
                path.moveTo(start)
            path.quadTo(corner, corner + QPointF(out_x, out_y) * radius)
        path.closeSubpath()
    return path
