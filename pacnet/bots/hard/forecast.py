"""What a line-up of the ghosts leaves to Pac-Man, judged by a small neural network.

Its inputs are his outlook, the ghosts' formation, and his likely reply to every roll. None names a space,
so it serves on any maze. tests/benchmarks/tune_bots.py trains it.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from operator import mul

import msgspec
from msgspec import Struct

from pacnet.bots.hard.outlook import LONGEST, TWO_CARDS, Outlook, Signs, Threat
from pacnet.bots.hard.replies import Replies
from pacnet.bots.tactics.terrain import terrain_of
from pacnet.rules import Position
from pacnet.rules.pieces import Ghost
from pacnet_resources import resource

#: What one judgement takes from a search's budget.
WORK = 24
SAFETY = Signs._fields.index("safety")
#: An open maze gives counts far beyond any that the network was trained on.
_LARGEST_INPUT = 2.0
_FAR, _CLOSE = 24, 10


class Network(Struct, frozen=True):
    """One layer of rectifiers, beside a weighted sum of the inputs themselves."""

    hidden: Sequence[Sequence[float]]
    output: Sequence[float]
    direct: Sequence[float]

    def __call__(self, inputs: Sequence[float]) -> float:
        units = (max(sum(map(mul, weights, inputs)), 0.0) for weights in self.hidden)
        worth: float = sum(map(mul, self.output, units)) + sum(map(mul, self.direct, inputs))
        return inputs[SAFETY] * worth


@cache
def trained() -> Network:
    return msgspec.json.decode(resource("bots", "ghosts.json").read_bytes(), type=Network)


class Forecast:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._terrain, self._outlook = terrain_of(position.game.maze), Outlook(position)
        self._replies = Replies(position, self._outlook)

    def worth(self, ghosts: Sequence[Ghost]) -> float:
        """The points that he can still expect, in thousands, if this were the classic game."""
        return trained()(self.inputs(ghosts))

    def inputs(self, ghosts: Sequence[Ghost]) -> list[float]:
        threat = self._outlook.threat(self._position, ghosts)
        signs = self._outlook.signs(self._position, threat)
        inputs = (*signs, *self._formation(threat), *self._replies.expected(threat))
        return [min(value, _LARGEST_INPUT) for value in inputs]

    def _formation(self, threat: Threat) -> tuple[float, ...]:
        terrain, pacman = self._terrain, self._position.pacman
        arrivals = sorted(
            next((steps for steps in range(_FAR) if horizon[steps] >> pacman & 1), _FAR)
            for horizon in threat.horizons
        )
        gaps = (
            terrain.steps_between(1 << one.space, 1 << other.space, _CLOSE)
            for one, other in combinations(threat.ghosts, 2)
        )
        return (
            *(2 * steps / _FAR - 1 for steps in arrivals),
            (terrain.floor & ~threat.beyond[LONGEST]).bit_count() / 80,
            (terrain.floor & ~threat.beyond[TWO_CARDS]).bit_count() / 150,
            2 * self._outlook.pace - 1,
            sum(1 - gap / _CLOSE for gap in gaps) / 2,
            (threat.territory & threat.beyond[TWO_CARDS]).bit_count() / 50,
        )
