"""The menu entry and the file type for Linux desktops."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pacnet.match.log_file import MAGIC

LINUX = Path(__file__).parents[2] / "packaging" / "linux"


def test_the_file_type_is_told_by_the_magic_that_pacnet_writes():
    magic = ElementTree.parse(LINUX / "pacnet.xml").find(".//{*}match").get("value")
    assert magic.encode().decode("unicode_escape").encode("latin-1") == MAGIC


@pytest.mark.skipif(sys.platform != "linux", reason="the entry is for Linux")
def test_the_entry_starts_the_given_program_and_can_be_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    program = tmp_path / "100% $fun"
    program.touch(0o755)
    subprocess.run([LINUX / "add-to-menu.sh", program], check=True)
    entry = tmp_path / "applications" / "pacnet.desktop"
    assert rf'Exec="{tmp_path}/100%% \\$fun" --desktop %u' in entry.read_text("utf-8").splitlines()
    assert list(tmp_path.rglob("pacnet.svg"))
    subprocess.run([LINUX / "add-to-menu.sh", "--remove"], check=True)
    assert not list(tmp_path.rglob("pacnet.*"))
