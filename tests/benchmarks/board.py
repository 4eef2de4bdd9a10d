"""How long the table takes for a frame, and for the route under the pointer.

    python -m tests.benchmarks.board

With a display of at least 3840×2160 the frames include the copy to the screen. The baseline is a widget
of the same size that only fills itself. Times are the UI thread's own, so other load hardly counts.
"""

import time
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QEventLoop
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


class TimedApplication(QApplication):
    """A frame is all the work since the one before: the animation's step, painting, and the flush."""

    def __init__(self):
        super().__init__([])
        self.frames, self.window, self._mark = [], None, 0

    def watch(self, window, size):
        self.window = window
        window.resize(*size)
        window.show()
        QTest.qWait(500)
        self.frames, self._mark = [], time.thread_time()

    def notify(self, receiver, event):
        painting = receiver is self.window and event.type() == QEvent.Type.UpdateRequest
        handled = super().notify(receiver, event)
        if painting:
            self.frames.append(1000 * ((now := time.thread_time()) - self._mark))
            self._mark = now
        return handled


def report(what, times):
    print(
        f"{what:48} median {median(times):5.1f} ms   p99 {quantiles(times, n=100, method='inclusive')[98]:5.1f} ms   n {len(times)}"
    )


def table_of(game, events=(), **more):
    return FedTable(TableBridge(), Settings(Choices(muted=True)), events, game, **more)


def bare_frames(app, size):
    app.watch(window := QWidget(), size)
    for _ in range(100):
        window.update()
        app.processEvents()
    window.hide()
    return app.frames


def moving_frames(app, size):
    match = sample("classic-five-players")
    table = table_of(match.header.game, mine=())
    app.watch(table.screen, size)
    for event in match.timeline.events[:70]:
        table.play(event)
        while table.top.playback.busy:
            app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    table.screen.hide()
    return app.frames


def pointing(app, size, game):
    table, times = table_of(game, [Roll((6, 6, 6))], hints=True), []
    app.watch(table.screen, size)
    QTest.qWait(2000)
    walked = table.top.turn.picker.walked
    near = [space for space, steps in game.maze.distances(walked.space).items() if steps <= 19]
    for space in (near * 2)[:: max(len(near) // 150, 1)]:
        began = time.thread_time()
        point_at(table.board, space)
        app.processEvents()
        times.append(1000 * (time.thread_time() - began))
    table.screen.hide()
    return times


def main():
    theme.install(app := TimedApplication())
    print(f"platform {app.platformName()}")
    for name, size in SIZES.items():
        report(f"{name}: bare widget, whole window", bare_frames(app, size))
        report(f"{name}: a frame while pieces move", moving_frames(app, size))
        report(f"{name}: pointing, 18 steps, classic maze", pointing(app, size, Game()))
        report(f"{name}: pointing, 18 steps, open 64×64 maze", pointing(app, size, Game(maze=OPEN_MAZE)))


if __name__ == "__main__":
    main()
