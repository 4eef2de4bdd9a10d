"""Bots play rounds on all cores."""

import threading
from functools import partial

from pacnet.bot_levels import Level
from pacnet.bots.simulation import Bot, Round, play_rounds
from pacnet.rules import Game
from pacnet.runtime.workers.pool import Progress, cores, gather


def simulate(
    game: Game,
    pacman: Level,
    ghosts: Level,
    rounds: int,
    seed: int,
    progress: Progress | None = None,
    cancelled: threading.Event | None = None,
    workers: int | None = None,
) -> list[Round]:
    """The rounds in order; they do not depend on the number of workers. Blocks. Raises Cancelled."""
    count = min(workers or cores(), rounds)
    jobs = [
        partial(play_rounds, game, Bot(pacman), Bot(ghosts), seed, range(first, rounds, count))
        for first in range(count)
    ]
    return sorted(gather(jobs, rounds, progress, cancelled), key=lambda played: played.number)
