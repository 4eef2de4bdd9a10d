"""A playable maze."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from pacnet.rules.errors import SetupError
from pacnet.rules.grid import DOT, FRUIT, GATE, PELLET, PEN, START, STEPS, Grid
from pacnet.rules.maze_checks import maze_problems


def bits(numbers: Iterable[int]) -> int:
    """A set of spaces or cards as the bits of one integer."""
    return sum(1 << number for number in numbers)


def members(mask: int) -> Iterator[int]:
    """The numbers whose bits are set, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Maze(Grid):
    """Raises SetupError unless the rows can be played. Never change one: positions share it."""

    def __init__(self, rows: Iterable[str]) -> None:
        rows = tuple(rows)
        if problem := next(maze_problems(rows), None):
            raise SetupError(problem.located())
        super().__init__(rows)
        self.start = self.cells.index(START)
        self.gate = self.cells.index(GATE)
        self.fruit = self.cells.index(FRUIT) if FRUIT in self.cells else None
        #: The one pen cell that touches the gate stands for the whole pen.
        self.pen = next(cell for step in STEPS if self.cells[cell := self.beside(self.gate, step)] == PEN)
        self.exits[self.pen] = {step: self.gate for step in STEPS if self.beside(self.pen, step) == self.gate}
        dots = self.find(DOT)
        self.dots = bits(dots)
        self.pellets = bits(self.find(PELLET))
        by_quarter = [bits(dot for dot in dots if self._quarter(dot) == quarter) for quarter in range(4)]
        #: The dots of each quarter that has any.
        self.quarters = tuple(filter(None, by_quarter))
        #: For each dot, all the dots of its quarter.
        self.quarter_of = {dot: by_quarter[self._quarter(dot)] for dot in dots}

    @cached_property
    def homeward(self) -> dict[int, dict[str, int]]:
        """For each space, the steps that lie on a shortest route to the pen."""
        distance = self.distances(self.gate)
        steps = {
            space: {step: to for step, to in self.exits[space].items() if distance[to] < distance[space]}
            for space in distance
        }
        steps[self.gate] = {step: self.pen for step in STEPS if self.beside(self.gate, step) == self.pen}
        return steps

    def _quarter(self, space: int) -> int:
        x, y = self.xy(space)
        return (2 * x >= self.width) + 2 * (2 * y >= self.height)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return f"<Maze {self.width}×{self.height}>"
