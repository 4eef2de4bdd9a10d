"""What the maze editor does to rows of characters. Each function gives new rows, playable or not."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from pacnet.rules.grid import EMPTY, FRUIT, GATE, PEN, START, WALL

Rows = tuple[str, ...]
Place = tuple[int, int]

#: A brush beside the maze's characters: it digs from two opposite edges.
TUNNEL = "tunnel"
#: What a maze has only one of.
SINGLE = (START, GATE, FRUIT)


class Mirror(NamedTuple):
    """Which mirror images of a stroke are painted too."""

    sideways: bool = False
    upright: bool = False


def blank(width: int, height: int) -> Rows:
    return (WALL * width,) * height


def paint(rows: Rows, place: Place, brush: str, mirror: Mirror) -> Rows:
    """Start, gate and fruit move, since there is one of each. A mirror image never covers them."""
    if brush in SINGLE:
        return _put(tuple(row.replace(brush, EMPTY) for row in rows), place, brush)
    x, y = place
    columns = {x, len(rows[0]) - 1 - x} if mirror.sideways else {x}
    # A maze has one pen, and it is seldom on the middle row.
    lines = {y, len(rows) - 1 - y} if mirror.upright and brush != PEN else {y}
    for image in sorted((column, line) for column in columns for line in lines):
        if brush == TUNNEL:
            rows = _dig(rows, image)
        elif image == place or _mark(rows, image) not in SINGLE:
            rows = _put(rows, image, brush)
    return rows


def stroke(start: Place, end: Place) -> Iterator[Place]:
    """The cells after `start` up to `end`, each beside the last, so that a quick drag leaves no gap."""
    x, y = start
    while (x, y) != end:
        if abs(end[0] - x) >= abs(end[1] - y):
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        yield x, y


def mirrored(rows: Rows) -> Rows:
    """The left half copied onto the right. Start, gate and fruit stay where they are."""

    def mark(row: str, x: int) -> str:
        original = row[min(x, len(row) - 1 - x)]
        if row[x] in SINGLE:
            return row[x]
        return EMPTY if original in SINGLE else original

    return tuple("".join(mark(row, x) for x in range(len(row))) for row in rows)


def resized(rows: Rows, width: int, height: int) -> Rows:
    """Cut or walled in on all sides alike, so that what was in the middle stays there."""
    # Rounding towards zero lets a shrink take back a growth exactly.
    left, top = int((len(rows[0]) - width) / 2), int((len(rows) - height) / 2)

    def mark(x: int, y: int) -> str:
        return rows[y][x] if 0 <= x < len(rows[0]) and 0 <= y < len(rows) else WALL

    return tuple("".join(mark(left + x, top + y) for x in range(width)) for y in range(height))


def _dig(rows: Rows, place: Place) -> Rows:
    """Towards the nearest edge and from the opposite one, each as far as the first corridor."""
    (x, y), width, height = place, len(rows[0]), len(rows)
    across = min(x, width - 1 - x) <= min(y, height - 1 - y)
    lane = [(column, y) for column in range(width)] if across else [(x, line) for line in range(height)]
    walls = {cell for cell in lane if _mark(rows, cell) == WALL}
    for way in (lane, lane[::-1]):
        for cell in way[:1] if len(walls) == len(lane) else takewhile(walls.__contains__, way):
            rows = _put(rows, cell, EMPTY)
    return rows


def _mark(rows: Rows, place: Place) -> str:
    return rows[place[1]][place[0]]


def _put(rows: Rows, place: Place, mark: str) -> Rows:
    x, y = place
    return (*rows[:y], rows[y][:x] + mark + rows[y][x + 1 :], *rows[y + 1 :])
