"""`pacnet simulate`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from secrets import randbelow

import msgspec

from pacnet.bot_levels import LEVELS
from pacnet.bots.simulation import Estimate, summarise
from pacnet.cli.game_options import add_game_options, game_from
from pacnet.cli.progress import progress_bar
from pacnet.match.jsonl import json_line
from pacnet.rules import Game
from pacnet.runtime.workers.simulation import simulate

EXAMPLE = "pacnet simulate --pacman normal --ghosts easy --rounds 20 --seed 1"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--pacman", choices=LEVELS, default="normal", help="who plays Pac-Man (normal)")
    parser.add_argument("--ghosts", choices=LEVELS, default="normal", help="who plays the ghosts (normal)")
    parser.add_argument("--rounds", type=_count, default=100, metavar="N", help="how many rounds (100)")
    parser.add_argument("--seed", type=int, metavar="N", help="repeatable dice and cards")
    parser.add_argument("--workers", type=_count, metavar="N", help="how many processes (one for each core)")
    parser.add_argument("--json", action="store_true", help="print one JSON object, with every round")
    add_game_options(parser)


def run(arguments: Namespace) -> int:
    game = game_from(arguments, Game())
    pacman, ghosts = arguments.pacman, arguments.ghosts
    seed = randbelow(10**9) if arguments.seed is None else arguments.seed
    with progress_bar(arguments.rounds, "rounds") as progress:
        rounds = simulate(game, pacman, ghosts, arguments.rounds, seed, progress, workers=arguments.workers)
    summary = summarise(rounds)
    if arguments.json:
        setting = {"pacman": pacman, "ghosts": ghosts, "seed": seed}
        print(json_line({**setting, **msgspec.to_builtins(summary), "played": rounds}))
        return 0
    print(f"{pacman} Pac-Man against {ghosts} ghosts, rounds: {summary.rounds}, seed: {seed}")
    print(f"{'':<8}{'mean':>9}  {'95% interval':<20}{'median':>9}  95% interval")
    print(_row("score", summary.score, 0))
    print(_row("turns", summary.turns, 1))
    print(_row("levels", summary.levels, 2))
    return 0


def _count(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise ArgumentTypeError("must be a whole number from 1")
    return int(word)


def _row(name: str, found: Estimate, digits: int) -> str:
    def cells(value: float, interval: tuple[float, float] | None) -> str:
        span = " to ".join(f"{end:.{digits}f}" for end in interval) if interval else "too few rounds"
        return f"{value:>9.{digits}f}  {span:<20}"

    mean, median = cells(found.mean, found.mean_interval), cells(found.median, found.median_interval)
    return f"{name:<8}{mean}{median}".rstrip()
