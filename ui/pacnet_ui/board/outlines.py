"""The outlines of a set of cells, as rounded paths."""

from collections import defaultdict
from collections.abc import Iterator, Set

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

XY = tuple[int, int]
#: A corner, and the directions in which the outline comes and goes.
Corner = tuple[XY, XY, XY]


def outline(cells: Set[XY], inset: float, radius: float) -> QPainterPath:
    """Uniting rectangles would give the same shape, but takes half a second for a large maze."""
    path = QPainterPath()
    for loop in _loops(cells):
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


def _loops(cells: Set[XY]) -> Iterator[list[Corner]]:
    """Walk each border with the cells on the right hand."""
    edges: dict[XY, set[XY]] = defaultdict(set)
    for x, y in cells:
        for corner, (dx, dy) in (
            ((x, y), (1, 0)),
            ((x + 1, y), (0, 1)),
            ((x + 1, y + 1), (-1, 0)),
            ((x, y + 1), (0, -1)),
        ):
            if (x + dy, y - dx) not in cells:
                edges[corner].add((dx, dy))
    unwalked = {(corner, way) for corner, ways in edges.items() for way in ways}
    for corner, way in sorted(unwalked):
        loop = []
        while (corner, way) in unwalked:
            unwalked.remove((corner, way))
            dx, dy = way
            corner = (corner[0] + dx, corner[1] + dy)
            # Turning right first keeps cells apart that touch only at a corner.
            onward = next(turn for turn in ((-dy, dx), way, (dy, -dx)) if turn in edges[corner])
            if onward != way:
                loop.append((corner, way, onward))
            way = onward
        if loop:
            yield loop
