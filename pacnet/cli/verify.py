"""`pacnet verify`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pacnet.match.record import Match
from pacnet.runtime.storage.files import FileError, load_match
from pacnet.text import printable

EXAMPLE = "pacnet verify friday.pacnet saturday.jsonl"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a match in either format")


def run(arguments: Namespace) -> int:
    code = 0
    for path in arguments.files:
        try:
            verdict = f"ok, {_summary(load_match(path))}"
        except FileError as error:
            verdict, code = f"bad, {error.cause}", 1
        print(printable(f"{path}: {verdict}"), flush=True)
    return code


def _summary(match: Match) -> str:
    state = "finished" if match.finished else "unfinished"
    events = "1 event" if len(match.timeline) == 1 else f"{len(match.timeline)} events"
    scores = ", ".join(map(str, match.timeline.last.scores))
    return f"{state}, {events}, scores {scores}" + (
        "; the file is cut off after that" if match.cut_off else ""
    )
