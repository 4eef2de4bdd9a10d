"""Pictures of every screen and dialog in both languages, on a small screen, at 1080p and at 4K.

python -m tests.ui.tour FOLDER [--screen 900x440] [--language cs] [--route lobby]

It needs no display, and prints what it finds cut off or out of reach.
"""

import argparse
import json
import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from pacnet_ui import i18n, theme, zoom
from pacnet_ui.bridge import jobs
from tests.ui.tour.guide import guided
from tests.ui.tour.inspection import faults
from tests.ui.tour.stops import ROUTES

SCREENS = ("900x440", "1920x1080", "3840x2160")


def application(screen):
    """With a screen of this size, so that the window chooses its scale as it would on a real one."""
    width, height = map(int, screen.split("x"))
    with TemporaryDirectory() as folder, chdir(folder):
        Path("screens.json").write_text(json.dumps({"screens": [{"width": width, "height": height}]}))
        return QApplication(["tour", "-platform", "offscreen:configfile=screens.json"])


def photograph(folder, screen, languages, routes):
    app = application(screen)
    size = app.primaryScreen().availableSize()
    theme.install(app, scale=zoom.scale_for(size, 100))
    for language in languages:
        i18n.install(language)
        for route in routes:
            with TemporaryDirectory() as home:
                os.environ.update(PACNET_HOME=home, PACNET_INTERFACE="127.0.0.1")
                with guided(size, language) as guide:
                    for stop in route(guide):
                        guide.settle()
                        name = f"{screen}-{language}-{route.__name__}-{stop}"
                        guide.in_front.grab().save(str(folder / f"{name}.png"))
                        for fault in faults(guide.in_front):
                            print(f"{name}: {fault}")
                jobs.finish()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--screen")
    parser.add_argument("--language", choices=("en", "cs"))
    parser.add_argument("--route", action="append", choices=[route.__name__ for route in ROUTES])
    wanted = parser.parse_args()
    wanted.folder.mkdir(parents=True, exist_ok=True)
    if wanted.screen:
        routes = [route for route in ROUTES if not wanted.route or route.__name__ in wanted.route]
        photograph(
            wanted.folder, wanted.screen, [wanted.language] if wanted.language else ["en", "cs"], routes
        )
    else:
        for screen in SCREENS:
            subprocess.check_call([sys.executable, "-m", __package__, *sys.argv[1:], "--screen", screen])


if __name__ == "__main__":
    main()
