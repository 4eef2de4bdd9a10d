"""Moments and positions in words: for the list of moves, for captions and for screen readers."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QFontMetrics

from pacnet.match.timeline import Moment
from pacnet.rules import Draw, Move, Position, Roll
from pacnet.rules.effects import (
    Ate,
    Caught,
    Effect,
    FruitPlaced,
    GhostEaten,
    LevelCleared,
    PowerEnded,
    Revived,
    RoundEnded,
)
from pacnet.rules.grid import Grid
from pacnet.rules.pieces import GHOSTS, Colour, Piece
from pacnet_ui import theme
from pacnet_ui.board.frame import heading
from pacnet_ui.i18n import number

#: In pixels, with letters 14 high.
_SHORT_NAME = 92


def piece_name(piece: Piece) -> str:
    return {
        "pacman": QCoreApplication.translate("Narration", "Pac-Man"),
        "red": QCoreApplication.translate("Narration", "Red"),
        "pink": QCoreApplication.translate("Narration", "Pink"),
        "cyan": QCoreApplication.translate("Narration", "Cyan"),
        "orange": QCoreApplication.translate("Narration", "Orange"),
    }[piece]


def short(name: str) -> str:
    """A name for a place where it must not push the rest of a sentence out of sight."""
    return QFontMetrics(theme.font(14)).elidedText(name, Qt.TextElideMode.ElideRight, _SHORT_NAME)


def steps(count: int) -> str:
    return QCoreApplication.translate("Narration", "%n step(s)", "", count)


def direction(step: str) -> str:
    return {
        "U": QCoreApplication.translate("Narration", "up"),
        "D": QCoreApplication.translate("Narration", "down"),
        "L": QCoreApplication.translate("Narration", "left"),
        "R": QCoreApplication.translate("Narration", "right"),
    }[step]


def directions(path: str) -> str:
    """Such as "left 3, up 2"."""
    return ", ".join(f"{direction(step)} {len(list(run))}" for step, run in groupby(path))


def place(grid: Grid, cell: int) -> str:
    x, y = grid.xy(cell)
    return QCoreApplication.translate("Narration", "column {x}, row {y}").format(x=x + 1, y=y + 1)


def round_title(position: Position, names: Sequence[str]) -> str:
    return QCoreApplication.translate("Narration", "Round {round}: {name} is Pac-Man").format(
        round=position.round + 1, name=names[position.round]
    )


def stage(position: Position) -> str:
    return QCoreApplication.translate("Narration", "Round {round} of {rounds} · Level {level}").format(
        round=position.round + 1, rounds=position.game.seats, level=position.level
    )


def caption(moment: Moment) -> str:
    """The big words across the board, if the moment has earned any."""
    for effect in moment.effects:
        match effect:
            case Caught(lives_left=0):
                return QCoreApplication.translate("Narration", "Caught!")
            case Caught(lives_left=lives):
                return QCoreApplication.translate("Narration", "Caught! Lives left: {lives}").format(
                    lives=lives
                )
            case LevelCleared(level=level):
                return QCoreApplication.translate("Narration", "Level {level} cleared!").format(level=level)
            case RoundEnded():
                return QCoreApplication.translate("Narration", "That was the last turn!")
    return ""


def happenings(moment: Moment) -> list[str]:
    """What a move brought about, dots apart, in a few words each."""
    return [words for effect in moment.effects if (words := happening(effect))]


def brief(moment: Moment, names: Sequence[str]) -> str:
    """One short line, such as "Ada: +80, power pellet". It leaves naming the piece to an icon."""
    if not isinstance(move := moment.event, Move):
        return describe(moment, names)
    won = sum(moment.after.scores) - sum(moment.before.scores)
    parts = [f"+{number(won)}"] * bool(won) + happenings(moment)
    if len(parts) <= bool(won):
        parts.insert(
            0, steps(len(move.path)) if move.path else QCoreApplication.translate("Narration", "cannot move")
        )
    return f"{names[moment.before.seat_of(move.piece)]}: {', '.join(parts)}"


def describe(moment: Moment, names: Sequence[str]) -> str:
    """All of a moment, for someone who cannot see it."""
    match moment.event:
        case Roll(dice=dice):
            total = " + ".join(map(str, dice)) + (f" = {sum(dice)}" if len(dice) > 1 else "")
            return QCoreApplication.translate("Narration", "Dice: {dice}.").format(dice=total)
        case Draw(card=card):
            order = ", ".join(
                f"{piece_name(ghost)} {count}" for ghost, count in moment.before.game.deck[card]
            )
            return QCoreApplication.translate("Narration", "Ghost card: {order}.").format(order=order)
        case Move(piece=piece, path=path):
            route = f" {directions(path)}." if path else ""
            return f"{piece_name(piece)}, {brief(moment, names)}.{route}"


def describe_position(position: Position, names: Sequence[str]) -> str:
    maze = position.game.maze
    distances = maze.distances(position.pacman)
    pacman = QCoreApplication.translate(
        "Narration", "Pac-Man: {place}. Points: {points}. Lives: {lives}. Dots left: {dots}."
    ).format(
        place=place(maze, position.pacman),
        points=number(position.scores[position.round]),
        lives=position.lives,
        dots=position.dots.bit_count(),
    )
    lines = [
        f"{round_title(position, names)}.",
        pacman,
        *(_ghost(position, ghost, distances) for ghost in GHOSTS),
    ]
    if position.power:
        lines.append(
            QCoreApplication.translate("Narration", "Power moves left: {moves}.").format(moves=position.power)
        )
    pellets = [place(maze, space) for space in maze.spaces if position.pellets >> space & 1]
    if pellets:
        lines.append(
            QCoreApplication.translate("Narration", "Power pellets: {places}.").format(
                places="; ".join(pellets[:8])
            )
        )
    if position.fruit is not None and maze.fruit is not None:
        lines.append(
            QCoreApplication.translate("Narration", "Fruit: {place}.").format(place=place(maze, maze.fruit))
        )
    return " ".join(lines)


def _ghost(position: Position, colour: Colour, distances: Mapping[int, int]) -> str:
    maze, ghost = position.game.maze, position.ghost(colour)
    if ghost.space == maze.pen:
        return QCoreApplication.translate("Narration", "{ghost}: in the pen.").format(
            ghost=piece_name(colour)
        )
    parts = [place(maze, ghost.space)]
    if ghost.eyes:
        parts.append(QCoreApplication.translate("Narration", "eyes on their way home"))
    elif (distance := distances.get(ghost.space)) is not None:
        parts.append(QCoreApplication.translate("Narration", "%n step(s) from Pac-Man", "", distance))
    if step := heading(maze, ghost):
        parts.append(QCoreApplication.translate("Narration", "heading {way}").format(way=direction(step)))
    return f"{piece_name(colour)}: {', '.join(parts)}."


def happening(effect: Effect) -> str:
    match effect:
        case Ate(food="pellet"):
            return QCoreApplication.translate("Narration", "power pellet")
        case Ate(food="fruit"):
            return QCoreApplication.translate("Narration", "fruit")
        case Ate(food="section"):
            return QCoreApplication.translate("Narration", "quarter emptied")
        case GhostEaten(ghost=ghost):
            return QCoreApplication.translate("Narration", "{ghost} is eaten").format(ghost=piece_name(ghost))
        case FruitPlaced():
            return QCoreApplication.translate("Narration", "fruit appears")
        case PowerEnded():
            return QCoreApplication.translate("Narration", "power ends")
        case Revived(ghost=ghost):
            return QCoreApplication.translate("Narration", "{ghost} hunts again").format(
                ghost=piece_name(ghost)
            )
        case Caught(ghost=ghost):
            return QCoreApplication.translate("Narration", "{ghost} catches Pac-Man").format(
                ghost=piece_name(ghost)
            )
        case LevelCleared(level=level):
            return QCoreApplication.translate("Narration", "level {level} cleared").format(level=level)
        case RoundEnded(why="turn_limit"):
            return QCoreApplication.translate("Narration", "the turns are used up")
    return ""
