"""What the app costs beside a bare Qt window. It needs a display.

python tests/benchmarks/window.py start
python tests/benchmarks/window.py matches

`start` times whole processes up to their first frame, in turns, and reads their memory then and after
three seconds. `matches` lets bots play ten matches through every screen of a table, in one window.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

import psutil

MIB = 2**20
BARE = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Bare(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: print(flush=True))
app = QApplication([])
window = Bare()
window.resize(1280, 820)
window.show()
app.exec()
"""
PACNET = """
import pacnet.cli
from pacnet_ui.window import Window
show = Window.show
def show_and_tell(window):
    window.woke.connect(lambda: print(flush=True))
    show(window)
Window.show = show_and_tell
pacnet.cli.main()
"""


def launch(program, settle):
    began = time.perf_counter()
    with psutil.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline(), "the window did not open"
        figures = [time.perf_counter() - began, sum(process.cpu_times()[:2]), process.memory_info().rss / MIB]
        time.sleep(settle)
        figures.append(process.memory_info().rss / MIB)
        process.terminate()
    return figures


def start(runs=9):
    rows = [(launch(BARE, 0.5), launch(PACNET, 3)) for _ in range(runs)]
    for index, name in enumerate(("first frame, s", "processor, s", "MiB then", "MiB settled")):
        bare, ours = (median(row[side][index] for row in rows) for side in (0, 1))
        print(f"{name:16} bare {bare:7.3f}   pacnet {ours:7.3f}   ×{ours / bare:.2f}")


def matches(count=10):
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from pacnet.protocol.visit import Hosting, NewTable, Visitor
    from pacnet.rules import Game, Options
    from pacnet_ui import theme
    from pacnet_ui.bridge.table import TableBridge
    from pacnet_ui.settings import Choices, Settings
    from pacnet_ui.window import Window

    def wait_for(screen):
        loop = QEventLoop()
        while True:
            QTimer.singleShot(200, loop.quit)
            loop.exec()
            if type(window.page).__name__ == screen:
                return

    app = QApplication([])
    theme.install(app)
    window = Window(TableBridge(), Settings(Choices(animation_speed=4)))
    window.show()
    for number in range(1, count + 1):
        hosting = Hosting(port=0, seed=number, start_when_full=True, bots=("easy",))
        table = NewTable(game=Game(options=Options(turn_limit=15)), hosting=hosting)
        window.doorway.enter(table, Visitor(autopilot="easy", pace=0.02))
        wait_for("ResultsScreen")
        events = len(window.bridge.moments)
        window.navigator.home()
        wait_for("HomeScreen")
        memory = psutil.Process().memory_info().rss / MIB
        print(
            f"match {number:2}: {events:3} events, {memory:.1f} MiB, {len(app.allWidgets())} widgets",
            flush=True,
        )
    window.bridge.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("start", "matches"))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PACNET_HOME=home, PACNET_INTERFACE="127.0.0.1")
        {"start": start, "matches": matches}[parser.parse_args().what]()
