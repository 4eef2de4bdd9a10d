"""What the rules allow in a maze, but its author can hardly have meant."""

from collections.abc import Iterator

from pacnet.rules.grid import FRUIT, GATE, PELLET, START, WALL, Grid
from pacnet.rules.maze_checks import MazeProblem
from pacnet.text import say


def maze_warnings(grid: Grid) -> Iterator[MazeProblem]:
    yield from _out_of_reach(grid)
    yield from _half_tunnels(grid)


def _out_of_reach(grid: Grid) -> Iterator[MazeProblem]:
    if START not in grid.cells:
        return
    reached = grid.distances(grid.cells.index(START))
    for mark, cause in (
        (GATE, say("the ghosts cannot reach Pac-Man")),
        (PELLET, say("this pellet cannot be reached from the start")),
        (FRUIT, say("the fruit cannot be reached from the start")),
    ):
        yield from (MazeProblem(cause, grid.xy(cell)) for cell in grid.find(mark) if cell not in reached)


def _half_tunnels(grid: Grid) -> Iterator[MazeProblem]:
    """A corridor that runs into an edge and stops. One that runs along the edge is no tunnel."""
    for space in (space for space, exits in grid.exits.items() if len(exits) < 2):
        x, y = grid.xy(space)
        edges = {"L": x == 0, "R": x == grid.width - 1, "U": y == 0, "D": y == grid.height - 1}
        shut = any(
            at_edge and grid.cells[grid.beside(space, step)] == WALL for step, at_edge in edges.items()
        )
        if shut:
            yield MazeProblem(say("this tunnel has no other end"), (x, y))
