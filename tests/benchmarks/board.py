"""How long the table takes for a frame, also in each kind of moment, and for the route under the pointer.

    python -m tests.benchmarks.board

With a display of at least 3840×2160 the frames include the copy to the screen. The baseline is a widget
of the same size that only fills itself. Times are the UI thread's own, so other load hardly counts.
"""

import time
from functools import partial
from statistics import median, quantiles

from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from pacnet.present.beats import beats_of
from pacnet.present.inputs import Finished
from pacnet.present.language import ENGLISH
from pacnet.rules import Game, Maze, Roll
from pacnet_ui import theme, zoom
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.screens.big_screen.window import HINT_MS, BigScreenWindow
from pacnet_ui.settings import Choices, Settings
from tests.positions import NAMES, Fed
from tests.support import sample
from tests.ui.scenes import FedTable, point_at

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
EXAMPLES = 2
OPEN_MAZE = Maze(["G=" + "." * 62] + ["." * 64] * 31 + ["." * 32 + "S" + "." * 31] + ["." * 64] * 31)


def put_up(window, size):
    window.resize(*size)
    window.show()
    QTest.qWait(500)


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


def frames_of(table, event):
    times = [timed(partial(table.play, event))]
    while act := table.top.scene.act:
        if not act.moment:
            # A held board paints nothing until it goes on.
            times.append(timed(partial(table.top.handle, Finished(act.number))))
            continue
        # Asleep until the next frame is due, so that each turn of the loop is one frame.
        time.sleep(1 / 60)
        times.append(timed(QApplication.processEvents))
    # The list of moves follows a little later.
    time.sleep(2 / 60)
    return [*times, timed(QApplication.processEvents)]


def moving_frames(size):
    match = sample("classic-five-players")
    table, times = table_of(match.header.game, mine=()), []
    put_up(table.screen, size)
    for event in match.timeline.events[:40]:
        times += frames_of(table, event)
    table.screen.hide()
    return times


def moment_frames(size):
    """For the dice, the card and each kind of beat: every frame, from its first to the scene after it."""
    match, found = sample("arcade-three-players"), {}
    for played, moment in enumerate(match.timeline.moments):
        kinds = [beat.kind for beat in beats_of(moment, ENGLISH, NAMES)] or [
            type(moment.event).__name__.lower()
        ]
        kind = "round's end" if moment.after.round != moment.before.round else kinds[-1]
        found.setdefault(kind, []).append(played)
    for kind in sorted(found.keys() - {"move"}):
        times = []
        for played in found[kind][:EXAMPLES]:
            table = table_of(match.header.game, match.timeline.events[:played], mine=())
            put_up(table.screen, size)
            times += frames_of(table, match.timeline.events[played])
            table.screen.hide()
        yield kind, times


def big_screen_frames(size):
    """Of the events around the first catch."""
    match, bridge, times = sample("arcade-three-players"), TableBridge(), []
    fed = Fed(match.header.game, mine=())
    fed.receive = bridge.receive
    caught = next(n for n, each in enumerate(match.timeline.moments) if each.after.lives < each.before.lives)
    fed.play(*match.timeline.events[: caught - 10])
    put_up(window := BigScreenWindow(bridge, Settings()), size)
    QTest.qWait(HINT_MS)
    for event in match.timeline.events[caught - 10 : caught + 4]:
        times.append(timed(partial(fed.play, event)))
        while window.page.scene.act:
            time.sleep(1 / 60)
            moving, spent = window.board.animating, timed(QApplication.processEvents)
            times += [spent] * moving
    window.close()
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
        theme.install(app, scale=zoom.scale_for(QSize(*size), 100))
        report(f"{name}: bare widget, whole window", bare_frames(size))
        report(f"{name}: a frame while pieces move", moving_frames(size))
        every = []
        for kind, times in moment_frames(size):
            report(f"{name}: a frame of a moment: {kind}", times)
            every += times
        report(f"{name}: a frame of any moment", every)
        report(f"{name}: a frame of the big screen", big_screen_frames(size))
        report(f"{name}: pointing, 18 steps, classic maze", pointing(size, Game()))
        report(f"{name}: pointing, 18 steps, open 64×64 maze", pointing(size, Game(maze=OPEN_MAZE)))


if __name__ == "__main__":
    main()
