"""Improves the weights in pacnet/bots/weights.py, and prints them.

python tests/benchmarks/tune_bots.py ghosts --rounds 1500

The hard bot plays the normal one, in pairs of rounds with the same dice. In one of a pair, each weight is
raised or lowered at random; in the other, the opposite. So every pair tells a little about every weight.
"""

import argparse
import time
from math import log
from random import Random
from statistics import fmean, stdev

from pacnet.bots import hard_ghosts, hard_pacman, weights
from pacnet.bots.budget import Budget
from pacnet.bots.outlook import Signs
from pacnet.bots.rounds import Bot, play_round
from pacnet.rules import Game, Move, pending

#: A weight is tried at so many times its value, and at that part of it.
FACTOR = 2.5
#: A weight moves by the whole factor only where the effect is so many standard errors.
CONVINCING = 3


def score(tried, number, arguments):
    def hard(position, random):
        piece, budget = pending(position).piece, Budget(arguments.ms / 1000, time.process_time)
        if piece == "pacman":
            return Move(piece, hard_pacman.pacman_route(position, random, budget, tried).path)
        return Move(piece, hard_ghosts.ghost_route(position, budget, tried).path)

    players = (hard, Bot("normal")) if arguments.role == "pacman" else (Bot("normal"), hard)
    return play_round(Game(), *players, arguments.seed, number).score


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("role", choices=["pacman", "ghosts"])
    parser.add_argument("--rounds", type=int, default=1500)
    parser.add_argument("--ms", type=int, default=3)
    parser.add_argument("--seed", type=int, default=2)
    arguments = parser.parse_args()
    current, random = getattr(weights, arguments.role.upper()), Random(arguments.seed)
    gains, scores = [], []
    for number in range(arguments.rounds // 2):
        ways = [random.choice((-1, 1)) for _ in current]
        for side in (1, -1):
            tried = [weight * FACTOR ** (side * way) for weight, way in zip(current, ways, strict=True)]
            scores.append(score(tried, number, arguments))
        # By logarithm, or a few very long rounds would decide everything.
        gain = log((scores[-2] + 500) / (scores[-1] + 500)) * (1 if arguments.role == "pacman" else -1)
        gains.append([gain * way for way in ways])
    errors = [fmean(column) / stdev(column) * len(column) ** 0.5 for column in zip(*gains, strict=True)]
    print(f"mean score {fmean(scores):.0f}")
    for name, weight, error in zip(Signs._fields, current, errors, strict=True):
        better = weight * FACTOR ** max(min(error / CONVINCING, 1), -1)
        print(f"    {name}={round(better)},  # {error:+.1f} standard errors")


if __name__ == "__main__":
    main()
