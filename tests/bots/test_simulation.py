"""Rounds among bots, their statistics, and `pacnet simulate`."""

import json
import os
import subprocess
import threading
from functools import partial
from random import Random

import psutil
import pytest

from pacnet.bots.simulation import Bot, estimate, play_round
from pacnet.rules import Game, Options
from pacnet.rules.position import Phase
from pacnet.runtime.workers.pool import Cancelled, gather
from pacnet.runtime.workers.simulation import simulate
from pacnet.text import PacnetError
from tests.bots.processes import all_end, descendants
from tests.support import PACNET, pacnet


def test_different_players_get_the_same_dice_turn_for_turn():
    def rolls(level):
        seen = []

        def watched(position, random):
            if position.phase is Phase.PACMAN and not position.power:
                seen.append(position.dice)
            return Bot(level)(position, random)

        play_round(Game(options=Options(lives=99, turn_limit=12)), watched, watched, 3, 0)
        return seen

    assert len(rolls("easy")) == 12
    assert rolls("easy") == rolls("normal")


def test_a_round_has_a_catch_for_every_life():
    game = Game(options=Options(lives=3))
    played = play_round(game, Bot("easy"), Bot("normal"), 1, 0)
    assert len(played.catches) == 3
    assert set(played.catches) <= set(game.maze.spaces)


def test_intervals_hold_the_true_value_19_times_in_20():
    random = Random(1)
    found = [estimate(random.randint(0, 1000) for _ in range(20)) for _ in range(1000)]
    for intervals in ([e.mean_interval for e in found], [e.median_interval for e in found]):
        assert 930 <= sum(low <= 500 <= high for low, high in intervals) <= 975


def test_a_few_rounds_give_no_interval():
    found = estimate([10, 20, 60])
    assert (found.mean, found.median, found.mean_interval, found.median_interval) == (30, 20, None, None)


def test_workers_play_the_rounds_that_one_process_would_and_report_each():
    progress = []
    rounds = simulate(Game(), "normal", "easy", 5, 9, lambda *told: progress.append(told), workers=2)
    assert rounds == [play_round(Game(), Bot("normal"), Bot("easy"), 9, number) for number in range(5)]
    assert progress == [(done, 5) for done in range(1, 6)]


def test_cancelling_ends_the_workers():
    cancelled, workers = threading.Event(), []

    def cancel(*_):
        workers.extend(p for p in psutil.Process().children() if "spawn_main" in " ".join(p.cmdline()))
        cancelled.set()

    with pytest.raises(Cancelled):
        simulate(Game(), "easy", "easy", 10**6, 1, cancel, cancelled, workers=2)
    assert workers
    assert not any(worker.is_running() for worker in workers)


def test_a_worker_that_dies_is_an_error_and_not_a_short_result():
    with pytest.raises(PacnetError, match="ended before its work was done"):
        gather([partial(os._exit, 3)], 1)


def test_workers_end_when_the_command_is_killed():
    words = ["simulate", "--pacman", "hard", "--rounds", "9999", "--set", "lives=99", "--workers", "1"]
    with subprocess.Popen([*PACNET, *words]) as command:
        try:
            # The worker has a second thread once it is at work.
            family = descendants(command.pid, lambda found: any(p.num_threads() > 1 for p in found))
        finally:
            command.kill()
    assert all_end(family)


def test_the_command_gives_the_same_result_for_the_same_seed_under_house_rules():
    words = ("simulate", "--pacman", "easy", "--ghosts", "normal", "--rounds", 8, "--seed", 4, "--json")
    rules = ("--rules", "arcade", "--set", "turn_limit=3")
    first, second = (pacnet(*words, *rules, "--workers", n, env={"PYTHONHASHSEED": n}) for n in "12")
    assert (first.returncode, first.stderr) == (0, "")
    assert first.stdout == second.stdout
    report = json.loads(first.stdout)
    assert report["turns"]["mean"] == 3
    low, high = report["score"]["mean_interval"]
    assert low < sum(played["score"] for played in report["played"]) / 8 < high


def test_the_report_names_the_seed_that_repeats_it():
    first = pacnet("simulate", "--rounds", 1).stdout
    seed = first.splitlines()[0].split()[-1]
    assert [line.split()[0] for line in first.splitlines()[2:]] == ["score", "turns", "levels"]
    assert pacnet("simulate", "--rounds", 1, "--seed", seed).stdout == first


def test_no_rounds_is_wrong_usage():
    done = pacnet("simulate", "--rounds", 0)
    assert done.returncode == 2
    assert "--rounds: must be a whole number from 1" in done.stderr
