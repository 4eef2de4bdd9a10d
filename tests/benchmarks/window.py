"""What the app costs beside a bare Qt window. It needs a display.

python -m tests.benchmarks.window start
python -m tests.benchmarks.window instructions
python -m tests.benchmarks.window matches
python -m tests.benchmarks.window waiting

`start` times whole processes up to their first frame, in turns, and reads their memory then and after
three seconds. `instructions` counts them under valgrind instead, which no load on the machine changes.
`matches` lets bots play twenty matches through every screen of a table, in one window.
"""

import argparse
import inspect
import os
import re
import subprocess
import sys
import tempfile
import time
from statistics import median

import psutil

MIB = 2**20
BARE = """
import time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Bare(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: print(time.process_time(), flush=True))
app = QApplication([])
window = Bare()
window.resize(1280, 820)
window.show()
app.exec()
"""
#: The real command. The hook is set when the app enables the garbage collector, which it does on waking.
PACNET = """
import gc, time, pacnet.cli
enable = gc.enable
gc.enable = lambda: (print(time.process_time(), flush=True), enable())
pacnet.cli.main()
"""


WAITING = """
from pacnet.table.visit import Hosting, NewTable
from pacnet.cli.window import open_window
open_window(visit=NewTable(hosting=Hosting(port=0, start_when_full=True, bots=("easy",))))
"""


def launch(program, settle):
    began = time.perf_counter()
    with psutil.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
        processor = float(process.stdout.readline())
        figures = [time.perf_counter() - began, processor, process.memory_info().rss / MIB]
        time.sleep(settle)
        figures.append(process.memory_info().rss / MIB)
        process.terminate()
    return figures


def start(runs=9):
    # The first start of each compiles its modules, as an installation does.
    launch(BARE, 0), launch(PACNET, 3)
    rows = [(launch(BARE, 0.5), launch(PACNET, 3)) for _ in range(runs)]
    for index, name in enumerate(("first frame, s", "processor, s", "MiB then", "MiB settled")):
        bare, ours = (median(row[side][index] for row in rows) for side in (0, 1))
        print(f"{name:16} bare {bare:7.3f}   pacnet {ours:7.3f}   ×{ours / bare:.2f}")


def instructions():
    def count(program):
        ended = program.replace("flush=True)", "flush=True) or __import__('os')._exit(0)")
        valgrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={os.devnull}"]
        # The first start compiles the modules.
        for tool in ([], valgrind):
            done = subprocess.run([*tool, sys.executable, "-c", ended], capture_output=True, text=True)
        return max(int(refs.replace(",", "")) for refs in re.findall(r"I +refs: +([\d,]+)", done.stderr))

    # The jobs that start once the frame is shown would be counted for as long as they happened to run.
    no_jobs = """
import threading
start = threading.Thread.start
threading.Thread.start = lambda thread: thread.name == "pacnet job" or start(thread)
"""
    bare, ours = count(BARE), count(no_jobs + PACNET)
    print(f"millions of instructions: bare {bare / 1e6:.0f}   pacnet {ours / 1e6:.0f}   ×{ours / bare:.2f}")


def matches(count=20):
    from pacnet.cli.window import open_window
    from pacnet.rules import Game, Options
    from pacnet.table.visit import Hosting, NewTable, Visitor

    def table(seed):
        hosting = Hosting(port=0, seed=seed, start_when_full=True, bots=("easy",))
        game = Game(options=Options(turn_limit=8))
        return NewTable(game=game, hosting=hosting), Visitor(autopilot="easy", pace=0)

    def evening():
        from PySide6.QtWidgets import QApplication

        app, after = QApplication.instance(), []
        app.window.settings.animation_speed = 4
        for number in range(1, count + 1):
            most = 0
            while type(app.window.page).__name__ != "ResultsScreen":
                most = max(most, memory())
                yield 100
            app.window.navigator.home()
            yield 1000
            after.append(memory())
            print(f"match {number:2}: {most:.1f} MiB at most, {after[-1]:.1f} after it", flush=True)
            app.window.connector.enter(*table(number))
        half = count // 2
        print(f"over the last {half} matches: {(after[-1] - after[-1 - half]) / half:+.2f} MiB a match")
        app.exit()

    def go_on():
        from PySide6.QtCore import QTimer

        if pause := next(steps, None):
            QTimer.singleShot(pause, go_on)

    def begin(update):
        if inspect.getgeneratorstate(steps) == inspect.GEN_CREATED:
            go_on()

    steps, (visit, visitor) = evening(), table(0)
    open_window(visit=visit, visitor=visitor, on_update=begin)


def waiting():
    with psutil.Popen([sys.executable, "-c", WAITING]) as process:
        time.sleep(8)
        process.cpu_percent()
        time.sleep(10)
        print(f"a hosting window that waits for its player's move: {process.cpu_percent():.1f} % of a core")
        process.terminate()


def memory():
    return psutil.Process().memory_info().rss / MIB


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("start", "instructions", "matches", "waiting"))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PACNET_HOME=home, PACNET_INTERFACE="127.0.0.1", PYTHONPYCACHEPREFIX=home)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        {"start": start, "instructions": instructions, "matches": matches, "waiting": waiting}[
            parser.parse_args().what
        ]()
