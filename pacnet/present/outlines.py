"""The borders of a set of cells."""

from collections import defaultdict
from collections.abc import Iterator, Set

XY = tuple[int, int]
#: A corner, and the directions in which the outline comes and goes.
Corner = tuple[XY, XY, XY]


def loops(cells: Set[XY]) -> Iterator[list[Corner]]:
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
