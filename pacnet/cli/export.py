"""`pacnet export`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pacnet.cli import UsageError
from pacnet.cli.preflight import check_libraries
from pacnet.match.outline import Outline
from pacnet.match.record import Match
from pacnet.runtime.storage.exporting import SUFFIXES, TEXT_WRITERS, Format, check_target, write_export
from pacnet.runtime.storage.files import cause_of, load_match
from pacnet.text import PacnetError

EXAMPLE = "pacnet export friday.pacnet --format gif --round 2 -o round2.gif"

#: The options that choose a part of the match, and the formats that take each.
_CHOOSERS = {"at": ("png",), "round": ("gif",), "from": ("gif",), "to": ("gif",)}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a match in either format")
    parser.add_argument("--format", choices=list(SUFFIXES), help="by default, what the name of OUT says")
    parser.add_argument(
        "-o",
        "--output",
        type=_output,
        metavar="OUT",
        help="the file to write; without it, stdout",
    )
    pictures = parser.add_argument_group(
        "pictures", "Events have the numbers that text, csv and the replay show."
    )
    pictures.add_argument(
        "--at", type=int, metavar="N", help="png: the position after event N (default: the last)"
    )
    pictures.add_argument("--round", type=int, metavar="N", help="gif: this round (default: 1)")
    pictures.add_argument("--from", type=int, metavar="N", help="gif: start with the position after event N")
    pictures.add_argument("--to", type=int, metavar="N", help="gif: end with the position after event N")


def run(arguments: Namespace) -> int:
    format_ = _checked_format(arguments)
    source, target = arguments.file, arguments.output
    match = load_match(source)
    if target:
        check_target(target, source)
    data = TEXT_WRITERS[format_](match) if format_ in TEXT_WRITERS else _picture(match, format_, arguments)
    if target:
        write_export(target, format_, data, source)
    else:
        _print(data, source)
    if match.cut_off:
        print(f"pacnet: the file is cut off after event {len(match.timeline)}", file=sys.stderr)
    return 0


def _output(word: str) -> Path | None:
    return None if word == "-" else Path(word)


def _checked_format(arguments: Namespace) -> Format:
    suffix = arguments.output.suffix.lower() if arguments.output else ""
    named = (format_ for format_, usual in SUFFIXES.items() if suffix in (usual, f".{format_}"))
    format_: Format | None = arguments.format or next(named, None)
    if format_ is None:
        raise UsageError("say which format to write: --format {formats}", formats="|".join(SUFFIXES))
    if format_ not in TEXT_WRITERS and not arguments.output:
        raise UsageError("a picture needs a file: add -o match{suffix}", suffix=SUFFIXES[format_])
    given = [option for option in _CHOOSERS if vars(arguments)[option] is not None]
    for option in given:
        if format_ not in _CHOOSERS[option]:
            raise UsageError("--{option} is for {format} only", option=option, format=_CHOOSERS[option][0])
    if "round" in given and len(given) > 1:
        raise UsageError("give either --round, or --from and --to")
    return format_


def _picture(match: Match, format_: Format, arguments: Namespace) -> bytes:
    length = len(match.timeline)
    start, end = _span(match, arguments) if format_ == "gif" else (0, _event(arguments, "at", length, length))
    check_libraries()
    from tqdm import tqdm

    from pacnet_ui import pictures

    pictures.start_without_display()
    if format_ == "png":
        return pictures.png(match, end)
    with tqdm(total=end - start, unit="event", disable=None, leave=False) as bar:
        return pictures.gif(match, start, end, lambda done: bar.update(done - bar.n))


def _span(match: Match, arguments: Namespace) -> tuple[int, int]:
    length = len(match.timeline)
    if vars(arguments)["from"] is not None or arguments.to is not None:
        start, end = _event(arguments, "from", 0, length), _event(arguments, "to", length, length)
        if start > end:
            raise UsageError("--from {start} comes after --to {end}", start=start, end=end)
        return start, end
    outline = Outline(match.timeline)
    number = 1 if arguments.round is None else arguments.round
    if not 1 <= number <= len(outline.rounds):
        raise UsageError("--round must be 1 to {last} in this match", last=len(outline.rounds))
    return outline.span(number - 1)


def _event(arguments: Namespace, option: str, default: int, length: int) -> int:
    given: int | None = vars(arguments)[option]
    if given is not None and not 0 <= given <= length:
        raise UsageError("--{option} must be 0 to {last} in this match", option=option, last=length)
    return default if given is None else given


def _print(data: bytes, source: Path) -> None:
    if _is_stdout(source):
        raise PacnetError("the output goes to the match that is being exported; send it elsewhere")
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        # Python would try again at exit, and complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise PacnetError("the output cannot be written: {cause}", cause=cause_of(error)) from None


def _is_stdout(path: Path) -> bool:
    """As after `>> path`."""
    try:
        return path.is_file() and os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    except OSError:
        return False
