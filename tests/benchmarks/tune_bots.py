"""Fits what the hard bots judge by, from rounds against the normal bot. It needs the `tune` extra.

python -m tests.benchmarks.tune_bots pacman    prints WEIGHTS for pacnet/bots/hard/outlook.py
python -m tests.benchmarks.tune_bots ghosts    trains the network further, and rewrites its file

Both learn by temporal differences: the judgement before a roll should equal that turn's points plus the
judgement before the next. Use many rounds, and measure the result with tests.benchmarks.bots.
"""

import argparse
import json
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np

from pacnet.bots.hard.forecast import SAFETY, Forecast, trained
from pacnet.bots.hard.outlook import Outlook
from pacnet.bots.simulation import Bot, play_round
from pacnet.rules import Game
from pacnet.runtime.workers.pool import cores, gather
from pacnet_resources import resource

#: How far back a turn's surprise is blamed: 0 is one turn, and 1 the whole round.
TRACE = 0.4
RIDGE = 1e-4
#: Adam's step, the rounds for each step, and how often each round is used.
STEP, BATCH, PASSES = 1e-4, 8, 16


def rounds(role, seconds, seed, numbers):
    """For each round, the inputs before every turn, and the points of every turn."""
    hard, normal = Bot("hard", seconds), Bot("normal")
    pacman, ghosts = (hard, normal) if role == "pacman" else (normal, hard)

    def watched(position, random):
        if not position.power:
            turns.append(position)
        return pacman(position, random)

    def inputs(turn):
        if role == "ghosts":
            return Forecast(turn).inputs(turn.ghosts)
        outlook = Outlook(turn)
        return outlook.signs(turn, outlook.threat(turn, turn.ghosts))

    for number in numbers:
        turns = []
        score = play_round(Game(), watched, ghosts, seed, number).score
        yield (
            np.array([inputs(turn) for turn in turns]),
            np.diff([*(turn.scores[0] for turn in turns), score]),
        )


def fit_weights(played):
    """A weighted sum has an exact least-squares solution."""
    count = played[0][0].shape[1]
    left, right = np.zeros((count, count)), np.zeros(count)
    for inputs, points in played:
        terms = inputs * inputs[:, [SAFETY]]
        traces = terms.copy()
        for turn in range(1, len(terms)):
            traces[turn] += TRACE * traces[turn - 1]
        following = np.vstack([terms[1:], np.zeros(count)])
        left += traces.T @ (terms - following) + RIDGE * len(terms) * np.eye(count)
        right += traces.T @ points
    print(f"WEIGHTS = Signs{tuple(round(weight) for weight in np.linalg.solve(left, right))}")


def gradients(layers, inputs, points):
    hidden, output, direct = layers
    units = np.maximum(inputs @ hidden.T, 0)
    worths = inputs[:, SAFETY] * (units @ output + inputs @ direct)
    targets, ahead = np.zeros(len(points)), 0
    for turn in reversed(range(len(points))):
        targets[turn] = points[turn] / 1000 + ahead
        ahead = TRACE * targets[turn] + (1 - TRACE) * worths[turn]
    errors = (worths - targets) * inputs[:, SAFETY]
    return (np.outer(errors, output) * (units > 0)).T @ inputs, errors @ units, errors @ inputs


def train_network(played):
    network, random = trained(), np.random.default_rng(0)
    layers = [np.array(getattr(network, name)) for name in network.__struct_fields__]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for _ in range(PASSES * len(played) // BATCH):
        batch = [gradients(layers, *played[index]) for index in random.integers(len(played), size=BATCH)]
        for layer, mean, square, *parts in zip(layers, means, squares, *batch, strict=True):
            mean += 0.1 * (sum(parts) - mean)
            square += 0.001 * (sum(parts) ** 2 - square)
            layer -= STEP * mean / (np.sqrt(square) + 1e-3)
    plain = {
        name: layer.round(3).tolist() for name, layer in zip(network.__struct_fields__, layers, strict=True)
    }
    Path(str(resource("bots", "ghosts.json"))).write_text(json.dumps(plain).replace("], ", "],\n") + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("role", choices=["pacman", "ghosts"])
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--ms", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args()
    job = partial(rounds, chosen.role, chosen.ms / 1000, chosen.seed)
    shares = [range(first, chosen.rounds, cores()) for first in range(cores())]
    played = gather([partial(job, share) for share in shares], chosen.rounds)
    print(f"mean score {fmean(points.sum() for _, points in played):.0f}")
    (fit_weights if chosen.role == "pacman" else train_network)(played)


if __name__ == "__main__":
    main()
