"""`pacnet replay`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pacnet.cli.window import open_window
from pacnet.runtime.storage.files import load_match

EXAMPLE = "pacnet replay friday.pacnet"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a match in either format, finished or not")


def run(arguments: Namespace) -> int:
    return replay(arguments.file)


def replay(file: Path, interface: str | None = None) -> int:
    """A bad file is refused before any window opens, so that a script sees the failure."""
    load_match(file)
    return open_window(file=file, interface=interface)
