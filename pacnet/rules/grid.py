"""A rectangle of characters with wrapping edges, before anyone knows whether it is a playable maze."""

from collections import deque
from collections.abc import Iterable, Mapping

STEPS: Mapping[str, tuple[int, int]] = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
WALL, DOT, PELLET, EMPTY, START, GATE, PEN, FRUIT = CHARACTERS = tuple("#.o-SG=F")


class Grid:
    """Cells are numbered row by row from 0. A *space* is the number of a cell that a piece can walk on."""

    def __init__(self, rows: Iterable[str]) -> None:
        self.rows = tuple(rows)
        self.width = len(self.rows[0])
        self.height = len(self.rows)
        self.cells = "".join(self.rows)
        self.spaces = tuple(cell for cell, mark in enumerate(self.cells) if mark not in (WALL, PEN))
        #: For each space, where each possible step leads. The pen is not among them.
        self.exits: dict[int, dict[str, int]] = {space: {} for space in self.spaces}
        for space, exits in self.exits.items():
            for step in STEPS:
                if (neighbour := self.beside(space, step)) in self.exits:
                    exits[step] = neighbour

    def at(self, x: int, y: int) -> int:
        """The cell in column x and row y, both from 0."""
        return y * self.width + x

    def xy(self, cell: int) -> tuple[int, int]:
        y, x = divmod(cell, self.width)
        return x, y

    def beside(self, cell: int, step: str) -> int:
        """The cell one step away, wall or not. A step off an edge comes in at the opposite one."""
        (x, y), (dx, dy) = self.xy(cell), STEPS[step]
        return self.at((x + dx) % self.width, (y + dy) % self.height)

    def find(self, mark: str) -> list[int]:
        return [cell for cell, found in enumerate(self.cells) if found == mark]

    def distances(self, start: int, most: int | None = None) -> dict[int, int]:
        """The fewest steps from a space to each space that can be reached from it, in at most so many."""
        found = {start: 0}
        queue = deque([start])
        while queue and found[space := queue.popleft()] != most:
            for neighbour in self.exits[space].values():
                if neighbour not in found:
                    found[neighbour] = found[space] + 1
                    queue.append(neighbour)
        return found
