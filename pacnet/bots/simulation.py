"""Rounds that bots play among themselves, and what many of them add up to."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import floor, sqrt
from random import Random
from statistics import NormalDist, fmean, median, stdev

from msgspec import Struct

from pacnet.bot_levels import Level
from pacnet.bots.players import SECONDS, choose
from pacnet.rules import CardDue, Decision, Game, Move, Position, apply, pending, start
from pacnet.rules.chance import draw
from pacnet.rules.effects import Caught, Effect, LevelCleared, RoundEnded

Player = Callable[[Position, Random], Move]

#: Intervals are for 95 % confidence.
Z = NormalDist().inv_cdf(0.975)


class Round(Struct, frozen=True):
    number: int
    score: int
    turns: int
    #: The level that Pac-Man reached, from 1.
    levels: int
    #: The space of each catch.
    catches: tuple[int, ...]


class Estimate(Struct, frozen=True):
    """A mean and a median, each with its 95 % interval. A few rounds are too few for an interval."""

    mean: float
    mean_interval: tuple[float, float] | None
    median: float
    median_interval: tuple[float, float] | None


class Summary(Struct, frozen=True):
    rounds: int
    score: Estimate
    turns: Estimate
    levels: Estimate


class Bot(Struct, frozen=True):
    """A level as a Player. Its time is the processor's, so a busy computer does not weaken it."""

    level: Level
    seconds: float = SECONDS

    def __call__(self, position: Position, random: Random) -> Move:
        return choose(position, self.level, random, self.seconds, time.process_time)


def play_rounds(game: Game, pacman: Player, ghosts: Player, seed: int, numbers: range) -> Iterator[Round]:
    for number in numbers:
        yield play_round(game, pacman, ghosts, seed, number)


def play_round(game: Game, pacman: Player, ghosts: Player, seed: int, number: int) -> Round:
    """With the same seed and number, any players get the same dice and the same cards, turn for turn."""
    rolls, power_rolls, cards, whims = (Random(f"{seed} {number} {stream}") for stream in range(4))
    position = start(game)
    effects: list[Effect] = []
    while True:
        due = pending(position)
        assert due
        if isinstance(due, Decision):
            after, brought = apply(position, (pacman if due.piece == "pacman" else ghosts)(position, whims))
            effects += brought
        else:
            chance = cards if isinstance(due, CardDue) else power_rolls if position.power else rolls
            after, _ = apply(position, draw(due, chance.randrange))
        if after.round != position.round:
            return _summed_up(number, position.turn, effects)
        position = after


def _summed_up(number: int, turns: int, effects: Sequence[Effect]) -> Round:
    return Round(
        number,
        next(effect.score for effect in effects if isinstance(effect, RoundEnded)),
        turns,
        1 + sum(isinstance(effect, LevelCleared) for effect in effects),
        tuple(effect.space for effect in effects if isinstance(effect, Caught)),
    )


def summarise(rounds: Sequence[Round]) -> Summary:
    """Needs at least one round."""
    return Summary(
        len(rounds),
        estimate(played.score for played in rounds),
        estimate(played.turns for played in rounds),
        estimate(played.levels for played in rounds),
    )


def estimate(samples: Iterable[int]) -> Estimate:
    values = sorted(samples)
    count, mean = len(values), fmean(values)
    # The median lies between these ranks as often as a fair coin stays within Z deviations.
    rank = floor((count + 1 - Z * sqrt(count)) / 2)
    if rank < 1:
        return Estimate(mean, None, median(values), None)
    # Student's t by its first correction to the normal, which is close from these few rounds on.
    margin = (Z + (Z**3 + Z) / (4 * (count - 1))) * stdev(values) / sqrt(count)
    return Estimate(mean, (mean - margin, mean + margin), median(values), (values[rank - 1], values[-rank]))
