"""The speed of the library and the replay, and the size of GIFs. It uses a display if there is one.

python -m tests.benchmarks.replay list
python -m tests.benchmarks.replay seek
python -m tests.benchmarks.replay gif

Times run until the screen has been painted, in a 1280x800 window of a process that has its modules loaded.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QEventLoop
from PySide6.QtWidgets import QApplication

from pacnet.bots.players import choose
from pacnet.match.header import Header, Table
from pacnet.match.jsonl import write_jsonl
from pacnet.match.log_file import write_log
from pacnet.match.outline import Outline
from pacnet.match.record import Match
from pacnet.match.timeline import Timeline
from pacnet.rules import Decision, Game, Options, pending
from pacnet.rules.chance import draw
from pacnet.runtime.storage.home import home, matches_folder
from pacnet_ui import i18n, pictures, theme
from pacnet_ui.bridge import jobs
from pacnet_ui.screens.matches import MatchesScreen
from pacnet_ui.screens.replay import ReplayScreen
from pacnet_ui.settings import Choices, Settings

NAMES = ("Ada", "Bedřich", "Cyril", "Dana", "Eva")


def played(game, seed, most=10**9):
    random, timeline = Random(seed), Timeline(game)
    while (due := pending(timeline.last)) and len(timeline) < most:
        timeline.play(
            choose(timeline.last, "normal", random)
            if isinstance(due, Decision)
            else draw(due, random.randrange)
        )
    return timeline


def as_match(timeline, number=0):
    game, table = timeline.first.game, Table(match=f"{number:032x}", started=1_700_000_000 + number * 3600)
    return Match(Header(game=game, players=NAMES[: game.seats], table=table), timeline)


def now():
    return time.perf_counter(), time.process_time()


def since(begun):
    return [(end - start) * 1000 for start, end in zip(begun, now(), strict=True)]


def time_until(make, ready):
    """The screen, and the times from making it until it is ready and painted."""
    begun = now()
    screen = make(Settings(Choices(muted=True)))
    screen.resize(1280, 800)
    screen.show()
    while not (ready(screen) and screen.windowHandle().isExposed()):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()
    screen.repaint()
    return screen, since(begun)


def close(screen):
    screen.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    jobs.finish()


def report(what, runs):
    """Each run is a pair: milliseconds on the clock, and of the processor. They part on a busy machine."""
    print(f"{what}, {len(runs)} runs")
    for kind, times in zip(("clock", "processor"), zip(*runs, strict=True), strict=True):
        tail = f", 99% {quantiles(times, n=100)[-1]:.1f}" if len(times) >= 100 else ""
        print(f"  {kind}: median {median(times):.1f} ms{tail}, worst {max(times):.1f}")


def measure_list():
    timelines = [played(Game(seats=2 + seed % 4), seed) for seed in range(20)]
    matches_folder().mkdir(parents=True)
    for number in range(1000):
        (matches_folder() / f"{number}.pacnet").write_bytes(
            write_log(as_match(timelines[number % 20], number))
        )
    print(f"1,000 matches of {sum(map(len, timelines)) // 20} events on average")

    def until(count):
        screen, took = time_until(MatchesScreen, lambda screen: len(screen.list.rows) >= count)
        close(screen)
        return took

    report("first rows, without an index", [until(1)])
    (home() / "cache" / "matches.index").unlink()
    report("all rows, without an index", [until(1000)])
    report("all rows", [until(1000) for _ in range(10)])


def measure_seek():
    match = as_match(played(Game(seats=5, options=Options(lives=99, turn_limit=2000)), 0, most=20_000))
    assert len(match.timeline) == 20_000
    home().mkdir(exist_ok=True)

    def opening(settings):
        screen = ReplayScreen(settings)
        screen.open(home() / "long")
        return screen

    for name, write in (("JSON Lines", write_jsonl), ("log", write_log)):
        (home() / "long").write_bytes(write(match))
        times = []
        for _ in range(5):
            screen, took = time_until(opening, lambda screen: screen.studio)
            times.append(took)
            close(screen)
        report(f"open 20,000 events, {name}", times)
    screen, _ = time_until(opening, lambda screen: screen.studio)
    for when in ("while the analysis runs", "without it"):
        times = []
        for place in Random(0).sample(range(20_001), 1000):
            begun = now()
            screen.studio.track.setValue(place)
            QApplication.processEvents()
            QApplication.processEvents()
            times.append(since(begun))
        report(f"seek, {when}", times)
        jobs.finish()
    close(screen)


def measure_gif():
    sizes, times = [], []
    for seed in range(10):
        match = as_match(played(Game(), seed))
        for round_ in range(2):
            begun = now()
            sizes.append(len(pictures.gif(match, *Outline(match.timeline).span(round_))) / 1e6)
            times.append(since(begun))
    print(f"a round between normal bots: median {median(sizes):.2f} MB, largest {max(sizes):.2f}")
    report("making it", times)


def main():
    measures = {"list": measure_list, "seek": measure_seek, "gif": measure_gif}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=measures)
    what = parser.parse_args().what
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    theme.install(QApplication([]))
    i18n.install("en")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PACNET_HOME"] = str(Path(folder))
        measures[what]()


if __name__ == "__main__":
    main()
