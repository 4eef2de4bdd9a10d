"""The built-in players. They see a position, as a person does, and never the dice or cards to come."""

import time
from collections.abc import Callable
from random import Random
from typing import Literal, get_args

from pacnet.bots import easy, normal
from pacnet.rules import Move, Position, walk

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

#: The time that a bot has for a move.
SECONDS = 0.5


def choose(
    position: Position,
    level: Level,
    random: Random,
    seconds: float = SECONDS,
    clock: Callable[[], float] = time.monotonic,
) -> Move:
    """A legal move for the piece that is due. Raises RuleError if none is."""
    piece = walk(position).piece
    player = easy if level == "easy" else normal
    route = (player.pacman_route if piece == "pacman" else player.ghost_route)(position, random)
    return Move(piece, route.path)
