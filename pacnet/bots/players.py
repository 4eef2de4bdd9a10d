"""The built-in players. They see a position, as a person does, and never the dice or cards to come."""

import time
from collections.abc import Callable
from random import Random

from pacnet.bot_levels import Level
from pacnet.bots import easy, normal
from pacnet.bots.hard import ghosts, pacman
from pacnet.bots.hard.budget import Budget
from pacnet.rules import Move, Position, walk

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
    if level != "hard":
        player = easy if level == "easy" else normal
        route = (player.pacman_route if piece == "pacman" else player.ghost_route)(position, random)
    elif piece == "pacman":
        route = pacman.pacman_route(position, random, Budget(seconds, clock))
    else:
        route = ghosts.ghost_route(position, Budget(seconds, clock))
    return Move(piece, route.path)
