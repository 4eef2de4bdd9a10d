"""What is marked on top of a position, as plain values."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from msgspec import Struct

from pacnet.present.frame import centre
from pacnet.rules.grid import STEPS, Grid
from pacnet.rules.pieces import Piece

Point = tuple[float, float]


class Trail(NamedTuple):
    """A route in its piece's colour, with a faint piece at its end."""

    piece: Piece
    start: int
    path: str
    #: "firm" is laid, "loose" is only a thought and is dashed, "advice" is dashed white, "past" is a thin
    #: trace of a move that was made, and "fatal" is the bold one of a catch.
    style: Literal["firm", "loose", "advice", "past", "fatal"] = "firm"


class Tag(NamedTuple):
    """A few words beside a cell."""

    cell: int
    text: str
    tone: Literal["plain", "good", "warning", "danger"] = "good"


#: What can happen on an end. "plain" says nothing: the risk is not known, or it is a ghost's move.
Mark = Literal["plain", "safe", "low", "high", "deadly"]


class End(NamedTuple):
    mark: Mark = "plain"
    #: The risk as a number, if that is to be shown.
    label: str = ""


class Prize(NamedTuple):
    """Something that this move can win: a pellet, fruit, a ghost to eat, the last dot, or the catch."""

    catch: bool = False
    label: str = ""


class Overlay(Struct, frozen=True, kw_only=True):
    #: The piece whose move is being chosen. It gets a halo.
    piece: Piece | None = None
    #: Where it can end.
    ends: Mapping[int, End] = {}
    prizes: Mapping[int, Prize] = {}
    trails: tuple[Trail, ...] = ()
    tag: Tag | None = None
    #: Cells tinted by a weight from 0 to 1.
    heat: Mapping[int, float] = {}
    #: Cells with something wrong, in the editor.
    problems: frozenset[int] = frozenset()
    #: Spaces that someone points out, each in the colour of a piece.
    pings: tuple[tuple[int, Piece], ...] = ()
    #: A frame round one cell, for the keyboard.
    cursor: int | None = None


def trail_cells(grid: Grid, trail: Trail) -> list[int]:
    return list(accumulate(trail.path, grid.beside, initial=trail.start))


@lru_cache(maxsize=16)
def trail_lines(grid: Grid, trail: Trail) -> Sequence[Sequence[Point]]:
    """The route as lines, broken at tunnels. A stretch that is walked again gets a lane of its own."""
    cells = trail_cells(grid, trail)
    stretches = [frozenset(pair) for pair in pairwise(cells)]
    lanes, used = Counter(stretches), Counter[frozenset[int]]()
    lines: list[list[Point]] = [[]]
    for step, stretch, (here, there) in zip(trail.path, stretches, pairwise(cells), strict=True):
        aside = (used[stretch] - (lanes[stretch] - 1) / 2) * min(0.38, 0.84 / lanes[stretch])
        used[stretch] += 1
        dx, dy = STEPS[step]
        (x, y), (to_x, to_y) = (
            (x + aside * abs(dy), y + aside * abs(dx)) for x, y in (centre(grid, here), centre(grid, there))
        )
        # Each step stops short of the middle of its spaces, which leaves room to turn or change lanes.
        short = 0.2 if lines[-1] else 0
        lines[-1].append((x + dx * short, y + dy * short))
        if abs(to_x - x) + abs(to_y - y) > 2:
            lines[-1].append((x + dx * 0.6, y + dy * 0.6))
            lines.append([(to_x - dx * 0.6, to_y - dy * 0.6)])
        lines[-1].append((to_x - dx * 0.2, to_y - dy * 0.2))
    return lines
