"""How the built-in mazes play, and whether the largest mazes keep everything within its time.

python -m tests.benchmarks.mazes balance
python -m tests.benchmarks.mazes speed
python -m tests.benchmarks.mazes editor

Times are the processor's, so a busy computer gives the same figures.
"""

import argparse
import os
import time
from collections import defaultdict
from contextlib import contextmanager
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from pacnet.bot_levels import LEVELS
from pacnet.bots.players import choose
from pacnet.bots.risk import risks
from pacnet.bots.simulation import Bot, play_rounds, summarise
from pacnet.rules import Decision, Deck, Game, Maze, Options, Roll, apply, best_routes, pending, start
from pacnet.rules.chance import draw
from pacnet.rules.pieces import GHOSTS
from pacnet.workshop.built_in import built_in_mazes
from pacnet.workshop.generator import generate
from pacnet.workshop.sketch import Mirror, paint

LONG_CARDS = Deck(
    tuple(tuple((ghost, 30 - (n + i) % 5) for i, ghost in enumerate(GHOSTS)) for n in range(35))
)


def wall_less():
    rows = ("." * 64,) * 64
    for place, mark in {(32, 30): "G", (32, 31): "=", (32, 44): "S", (20, 44): "o"}.items():
        rows = paint(rows, place, mark, Mirror())
    return Maze(rows)


def mazes():
    return {"classic": Game().maze, "generated 64×64": generate(1, 64, 64), "wall-less 64×64": wall_less()}


class Stopwatch:
    def __init__(self):
        self.times = defaultdict(list)

    @contextmanager
    def timing(self, name):
        began = time.process_time()
        yield
        self.times[name].append(1000 * (time.process_time() - began))

    def show(self, title):
        print(title)
        for name, times in sorted(self.times.items()):
            print(
                f"  {name:<16} median {median(times):7.1f} ms, longest {max(times):7.1f} ms of {len(times)}",
                flush=True,
            )


def balance(arguments):
    for name, maze in built_in_mazes().items():
        rounds = list(play_rounds(Game(maze=maze), Bot("normal"), Bot("normal"), 1, range(arguments.rounds)))
        found = summarise(rounds)
        print(
            f"{name:<10} median turns {found.turns.median} {found.turns.median_interval},",
            f"median score {found.score.median} {found.score.median_interval},",
            f"cleared {sum(played.levels > 1 for played in rounds)},",
            f"caught in the first turn {sum(played.turns == 1 for played in rounds)} of {len(rounds)}",
            flush=True,
        )


def speed(arguments):
    """Normal bots play. At each of their moves everything is timed; every other roll is three sixes."""
    games = {name: Game(maze=maze, options=Options(lives=99)) for name, maze in mazes().items()}
    games["wall-less 64×64, cards of 26 to 30 steps"] = replace(games["wall-less 64×64"], deck=LONG_CARDS)
    for title, game in games.items():
        watch, random, position = Stopwatch(), Random(1), start(game)
        while position.turn <= arguments.turns:
            due = pending(position)
            if isinstance(due, Decision):
                event = timed_move(position, watch, random)
            else:
                event = draw(due, random.randrange)
                if isinstance(event, Roll) and position.turn % 2:
                    event = Roll((6,) * len(event.dice))
            position, _ = apply(position, event)
        watch.show(title)


def timed_move(position, watch, random):
    side = "Pac-Man" if pending(position).piece == "pacman" else "ghost"
    with watch.timing(f"routes, {side}"):
        routes = best_routes(position)
    if side == "Pac-Man":
        with watch.timing("risks"):
            risks(position, routes)
    moves = {}
    for level in LEVELS:
        with watch.timing(f"{level} {side}"):
            moves[level] = choose(position, level, random, clock=time.process_time)
    return moves["normal"]


def editor(arguments):
    """From one more cell of a drag to the repainted window."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from pacnet_ui import theme
    from pacnet_ui.screens.workshop import WorkshopScreen
    from pacnet_ui.settings import Settings

    app = QApplication([])
    theme.install(app)
    with TemporaryDirectory() as os.environ["PACNET_HOME"]:
        screen, watch = WorkshopScreen(Settings()), Stopwatch()
        screen.resize(1280, 774)
        screen.show()
        document = screen.bench.maze
        while not document.ready:
            app.processEvents()
        for name, maze in mazes().items():
            document.start(name, maze.rows)
            for x in range(20):
                rows = paint(document.content, (x, 2), "-", Mirror(sideways=True))
                with watch.timing(name):
                    document.edit(rows, stroke=True)
                    app.processEvents()
        watch.show("painting a cell")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parts = {"balance": balance, "speed": speed, "editor": editor}
    parser.add_argument("part", choices=parts)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--turns", type=int, default=10)
    chosen = parser.parse_args()
    parts[chosen.part](chosen)
