import re
import shutil
import subprocess
from pathlib import Path

import pytest

from pacnet.runtime.phones import files
from tests.phones.browser import missing

CHECKS = Path(__file__).parent / "lint"
PAGE = Path(__file__).parents[2] / "resources" / "pacnet_resources" / "phone"
SCRIPTS = sorted(PAGE.glob("*.js"))


@pytest.mark.parametrize(
    ("tool", "words"),
    [("tsc", ["-p", "."]), ("biome", ["check", "--error-on-warnings", "--config-path", ".", *SCRIPTS])],
    ids=["types", "lint"],
)
def test_the_scripts_pass_their_checks(tool, words):
    if not (program := shutil.which(tool, path=CHECKS / "node_modules" / ".bin")):
        missing(f"{tool} (npm ci --prefix tests/phones/lint)")
    done = subprocess.run([program, *words], cwd=CHECKS, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_scripts_need_no_secure_context_and_never_parse_text_as_markup():
    """A browser treats loopback as secure, so the other tests would not notice the first."""
    banned = (
        r"\b(subtle|randomUUID|wakeLock|clipboard|serviceWorker|(inner|outer)HTML|insertAdjacentHTML|eval)\b"
    )
    assert SCRIPTS and not [script.name for script in SCRIPTS if re.search(banned, script.read_text("utf-8"))]


def test_the_whole_page_is_under_100_kb_even_unpacked():
    responses = [files.respond(f"/{file.name}", zipped=False) for file in PAGE.iterdir()]
    assert {response.status_code for response in responses} == {200}
    assert sum(len(response.body) for response in responses) < 100_000
