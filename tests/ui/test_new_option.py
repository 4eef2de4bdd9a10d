"""A new switch takes one row in the table of options. A copy of the source with such a row proves it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pacnet
from tests.support import DATA

ROW = """\
    mirror: Annotated[bool, Option(say("Mirror"), say("Left is right."), since=2)] = False

    def __post_init__"""

CHECKS = """
import json, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication, QWidget
from pacnet.match.formats import read_match
from pacnet.match.header import Header
from pacnet.rules import Game, Options
from pacnet.workshop.option_text import with_settings
from pacnet.workshop.presets_file import read_presets, write_presets
from pacnet_ui import theme
from pacnet_ui.bridge import jobs
from pacnet_ui.screens.house_rules import HouseRules
from pacnet_ui.screens.rules import RulesSheet
from tests.ui.hands import click, control, text_of

mirrored = Options(mirror=True)
assert with_settings(Options(), ["mirror=yes"]) == mirrored
assert read_presets(write_presets({"own": mirrored})) == {"own": mirrored}

old = Path(sys.argv[1]).read_bytes()
header = read_match(old).header
assert not header.game.options.mirror and header.game.playable_by_release_1
assert json.loads(json.dumps(header.to_plain()))["rules"] == json.loads(old.splitlines()[0])["rules"]
new = Game(options=mirrored).to_header(("Ada", "Bo"))
assert new["version"] == 2 and Header.from_plain(new).game.options == mirrored

app = QApplication([])
theme.install(app)
rules = HouseRules()
rules.show_game(Game(), True)
rules.resize(1024, 640)
rules.show()
click(rules, "Change…")
control(rules, "Mirror").click()
assert rules.game.options == mirrored and rules.gist.text() == "Classic rules, except:\\nMirror"
rules.details.withdraw()

sheet = RulesSheet(rules, rules.game)
sheet.open()
assert "Mirror\\nLeft is right." in text_of(sheet)
jobs.finish()
print("all read the row")
"""


def test_one_row_reaches_the_parser_the_files_the_form_the_summary_and_the_rules_page(tmp_path):
    source = Path(pacnet.__file__).parent
    table = shutil.copytree(source, tmp_path / "pacnet") / "rules" / "options.py"
    table.write_text(table.read_text("utf-8").replace("    def __post_init__", ROW), "utf-8")
    path = os.pathsep.join([str(tmp_path), str(source.parent), os.environ.get("PYTHONPATH", "")])
    done = subprocess.run(
        [sys.executable, "-P", "-X", "utf8", "-", DATA / "match-1.jsonl"],
        input=CHECKS,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONPATH": path},
    )
    assert done.stdout == "all read the row\n", done.stderr
