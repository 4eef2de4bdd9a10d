"""How long the table takes for a frame, and for the route under the pointer.

    python -m tests.benchmarks.board

With a display of at least 3840×2160 the frames include the copy to the screen. The baseline is a widget
of the same size that only fills itself. Times are the UI thread's own, so other load hardly counts.
"""

import time
from functools import partial
from statistics import median, quantiles

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from pacnet.rules import Game, Maze, Roll
from pacnet_ui import theme
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.settings import Choices, Settings
from tests.support import sample
from tests.ui.scenes import FedTable, point_at

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
OPEN_MAZE = Maze(["G=" + "." * 62] + ["." * 64] * 31 + ["." * 32 + "S" + "." * 31] + ["." * 64] * 31)


def put_up(window, size):
    window.resize(*size)
    window.show()
    QTest.qWait(1000)


def timed(work):
    """Milliseconds for the work and all that follows from it: layout, painting and the flush."""
    began = time.thread_time()
    work()
    # The scene tells the view, the view tells the window, and the window paints.
    for _ in range(3):
        QApplication.sendPostedEvents()
    return 1000 * (time.thread_time() - began)


def report(what, times):
    worst = quantiles(times, n=100, method="inclusive")[98]
    print(f"{what:46} median {median(times):5.1f} ms   p99 {worst:5.1f} ms   n {len(times)}")


def table_of(game, events=(), **more):
    return FedTable(TableBridge(), Settings(Choices(muted=True)), events, game, **more)


def bare_frames(size):
    put_up(window := QWidget(), size)
    times = [timed(window.update) for _ in range(100)]
    window.hide()
    return times


def moving_frames(size):
    match = sample("classic-five-players")
    table, times = table_of(match.header.game, mine=()), []
    put_up(table.screen, size)
    for event in match.timeline.events[:40]:
        times.append(timed(partial(table.play, event)))
        while table.board.animating or table.top.scene.act:
            # Asleep until the next frame is due, so that each turn of the loop is one frame.
            time.sleep(1 / 60)
            moving, spent = table.board.animating, timed(QApplication.processEvents)
            times += [spent] * moving
    table.screen.hide()
    return times


def pointing(size, game):
    table = table_of(game, [Roll((6, 6, 6))], hints=True)
    put_up(table.screen, size)
    near = [space for space, steps in game.maze.distances(game.maze.start).items() if steps <= 19]
    spaces = (near * 2)[:: max(len(near) // 150, 1)]
    times = [timed(partial(point_at, table.board, space)) for space in spaces]
    table.screen.hide()
    return times


def main():
    theme.install(app := QApplication([]))
    print(f"platform {app.platformName()}")
    for name, size in SIZES.items():
        report(f"{name}: bare widget, whole window", bare_frames(size))
        report(f"{name}: a frame while pieces move", moving_frames(size))
        report(f"{name}: pointing, 18 steps, classic maze", pointing(size, Game()))
        report(f"{name}: pointing, 18 steps, open 64×64 maze", pointing(size, Game(maze=OPEN_MAZE)))


if __name__ == "__main__":
    main()
