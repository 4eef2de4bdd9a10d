"""All that stands on the board at one instant, as plain values."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from pacnet.rules import Maze, Position
from pacnet.rules.grid import DOT, FRUIT, GATE, PELLET, PEN, START, STEPS, Grid
from pacnet.rules.maze import bits
from pacnet.rules.pieces import GHOSTS, Ghost, Piece

Look = Literal["plain", "frightened", "eyes"]
#: Left, top, width and height.
Box = tuple[float, float, float, float]

RESTING_MOUTH = 0.2


class Figure(NamedTuple):
    """A piece as it is drawn, centred on x and y."""

    piece: Piece
    x: float = 0
    y: float = 0
    size: float = 1
    #: The step that it faces, or "" for a ghost without a heading.
    facing: str = ""
    look: Look = "plain"
    #: How much of Pac-Man's circle is open, from 0 to 1.
    mouth: float = RESTING_MOUTH
    opacity: float = 1


class Spark(NamedTuple):
    """Points that float up from a space, or without text a burst of rays. Its age runs from 0 to 1."""

    space: int
    age: float
    text: str = ""


class Frame(NamedTuple):
    figures: tuple[Figure, ...]
    dots: int
    pellets: int
    fruit: int | None = None
    sparks: tuple[Spark, ...] = ()
    #: Big words across the board, and how opaque they are.
    caption: str = ""
    caption_opacity: float = 0


def centre(grid: Grid, cell: int) -> tuple[float, float]:
    x, y = grid.xy(cell)
    return x + 0.5, y + 0.5


def still(position: Position, facing: str = "L") -> Frame:
    """A position at rest. Pac-Man has no heading in the rules, so the caller says where he looks."""
    maze = position.game.maze
    places = _places(position)
    figures = [Figure("pacman", *places["pacman"], facing=facing)]
    for colour, ghost in zip(GHOSTS, position.ghosts, strict=True):
        look: Look = "eyes" if ghost.eyes else "frightened" if position.power else "plain"
        figures.append(Figure(colour, *places[colour], facing=heading(maze, ghost), look=look))
    fruit = None if position.fruit is None else maze.fruit
    return Frame(tuple(figures), position.dots, position.pellets, fruit)


def unplayed(grid: Grid) -> Frame:
    """What the characters of a maze stand for, even if it cannot be played yet."""
    figures = [Figure("pacman", *centre(grid, cell), facing="L") for cell in grid.find(START)]
    figures += [Figure("red", *centre(grid, cell)) for cell in grid.find(GATE)]
    fruit = next(iter(grid.find(FRUIT)), None)
    return Frame(tuple(figures), bits(grid.find(DOT)), bits(grid.find(PELLET)), fruit)


def heading(maze: Maze, ghost: Ghost) -> str:
    if ghost.came_from is None:
        return ""
    return next(step for step in STEPS if maze.beside(ghost.came_from, step) == ghost.space)


def _places(position: Position) -> Mapping[Piece, tuple[float, float, float]]:
    """Each piece's centre and size. Pieces that share a space, or the pen, make room for each other."""
    maze = position.game.maze
    crowds: dict[int, list[Piece]] = defaultdict(list, {position.pacman: ["pacman"]})
    for colour, ghost in zip(GHOSTS, position.ghosts, strict=True):
        crowds[ghost.space].append(colour)
    places = {}
    for space, crowd in crowds.items():
        left, top, width, height = _pen_box(maze) if space == maze.pen else (*maze.xy(space), 1, 1)
        count = len(crowd)
        size, columns = max((min(width / n, height / ceil(count / n), 1), n) for n in range(1, count + 1))
        size = max(size, 0.45 if space == maze.pen else 0.6)
        rows = ceil(count / columns)
        for index, piece in enumerate(crowd):
            row, column = divmod(index, columns)
            x = left + width / 2 + (column - (min(columns, count - row * columns) - 1) / 2) * size * 0.95
            places[piece] = (x, top + height / 2 + (row - (rows - 1) / 2) * size * 0.95, size)
    return places


@lru_cache(maxsize=4)
def _pen_box(maze: Maze) -> Box:
    """A rectangle of pen cells, grown from the one at the gate."""
    left, top = right, bottom = maze.xy(maze.pen)

    def all_pen(left: int, top: int, right: int, bottom: int) -> bool:
        inside = left >= 0 and top >= 0 and right < maze.width and bottom < maze.height
        return inside and all(set(row[left : right + 1]) == {PEN} for row in maze.rows[top : bottom + 1])

    for _ in range(2):
        left -= all_pen(left - 1, top, right, bottom)
        right += all_pen(left, top, right + 1, bottom)
        top -= all_pen(left, top - 1, right, bottom)
        bottom += all_pen(left, top, right, bottom + 1)
    return left + 0.2, top + 0.2, right - left + 0.6, bottom - top + 0.6
