"""All that stands on the board at one instant, as plain values."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from pacnet.match.timeline import Moment
from pacnet.present.beats import Beat
from pacnet.present.narration import heading
from pacnet.rules import Maze, Position
from pacnet.rules.effects import Caught, LevelCleared, Moved, RoundEnded
from pacnet.rules.grid import DOT, FRUIT, GATE, PELLET, PEN, START, Grid
from pacnet.rules.maze import bits
from pacnet.rules.pieces import GHOSTS, Colour, Piece
from pacnet.rules.position import Phase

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
    """A flourish in a piece's colour. Its age runs from 0 to 1."""

    kind: Literal["points", "burst", "ring", "note"]
    x: float
    y: float
    age: float
    piece: Piece = "pacman"
    text: str = ""


class CardFace(NamedTuple):
    #: Each ghost with its steps, and whether it is eyes. With none, the card's back.
    order: tuple[tuple[Colour, int, bool], ...] = ()
    yellow: bool = False
    #: How many of them have moved, while the card is in play.
    due: int | None = None


class Caption(NamedTuple):
    """Big words across the board."""

    beat: Beat
    #: The cells that it should leave in sight.
    about: tuple[int, ...] = ()
    card: CardFace | None = None


class Frame(NamedTuple):
    figures: tuple[Figure, ...]
    dots: int
    pellets: int
    fruit: int | None = None
    sparks: tuple[Spark, ...] = ()
    caption: Caption | None = None
    dice: tuple[int, ...] = ()
    card: CardFace | None = None
    #: From 0 to 1, while the caption appears, the dice tumble or the card turns over.
    progress: float = 1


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


def facing_after(moments: Sequence[Moment], played: int) -> str:
    """Where Pac-Man looks after so many events: the way of his last step, until he is set up again."""
    for index in reversed(range(played)):
        if facing := turned_by(moments[index]):
            return facing
    return "L"


def turned_by(moment: Moment) -> str:
    if any(isinstance(effect, Caught | LevelCleared | RoundEnded) for effect in moment.effects):
        return "L"
    moved = next(iter(moment.effects), None)
    return moved.path[-1:] if isinstance(moved, Moved) and moved.piece == "pacman" else ""


def card_face(position: Position) -> CardFace:
    if position.card is None:
        return CardFace()
    deck = position.game.deck
    order = tuple((ghost, steps, position.ghost(ghost).eyes) for ghost, steps in deck[position.card])
    return CardFace(
        order, position.card >= len(deck.blue), position.moved if position.phase is Phase.GHOSTS else None
    )


def unplayed(grid: Grid) -> Frame:
    """What the characters of a maze stand for, even if it cannot be played yet."""
    figures = [Figure("pacman", *centre(grid, cell), facing="L") for cell in grid.find(START)]
    figures += [Figure("red", *centre(grid, cell)) for cell in grid.find(GATE)]
    fruit = next(iter(grid.find(FRUIT)), None)
    return Frame(tuple(figures), bits(grid.find(DOT)), bits(grid.find(PELLET)), fruit)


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
