"""How a game plays, from rounds between bots on worker processes."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject

from pacnet.bots.simulation import Summary, summarise
from pacnet.rules import Game
from pacnet.runtime.workers.simulation import simulate
from pacnet.text import Text
from pacnet_ui.bridge import jobs

ROUNDS = 200
# The same dice for every report, so that a difference between two comes from the edit.
_SEED = 1


class Balance(NamedTuple):
    summary: Summary
    #: The share of rounds in which Pac-Man cleared a level.
    cleared: float
    #: For each space with a catch, its catches as a share of the worst space's.
    heat: Mapping[int, float]


def measure(
    owner: QObject,
    game: Game,
    progress: Callable[[int, int], object],
    done: Callable[[Balance], object],
    failed: Callable[[Text], object],
) -> jobs.Job:
    def work(job: jobs.Job) -> Balance:
        rounds = simulate(game, "normal", "normal", ROUNDS, _SEED, job.report, job.cancelled)
        catches = Counter(space for played in rounds for space in played.catches)
        worst = max(catches.values(), default=1)
        return Balance(
            summarise(rounds),
            sum(played.levels > 1 for played in rounds) / len(rounds),
            {space: count / worst for space, count in catches.items()},
        )

    return jobs.run_with_progress(owner, work, progress, done, failed)
