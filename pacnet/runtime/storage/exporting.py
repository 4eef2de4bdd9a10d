"""Putting an export on disk without harm to anything that is there."""

import codecs
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from time import localtime, strftime
from typing import Literal

from pacnet.match.credits import round_players
from pacnet.match.jsonl import write_jsonl
from pacnet.match.log_file import MAGIC
from pacnet.match.record import Match
from pacnet.present.spreadsheet import write_csv
from pacnet.present.transcript import write_transcript
from pacnet.runtime.storage.files import FileError, cause_of, make_folder, write_whole
from pacnet.text import say

Format = Literal["json", "text", "csv", "png", "gif"]

SUFFIXES: Mapping[Format, str] = {
    "json": ".jsonl",
    "text": ".txt",
    "csv": ".csv",
    "png": ".png",
    "gif": ".gif",
}
TEXT_WRITERS: Mapping[Format, Callable[[Match], bytes]] = {
    "json": write_jsonl,
    "text": write_transcript,
    "csv": write_csv,
}
_STEM_BYTES = 120


def suggested_name(match: Match, format_: Format, detail: str = "") -> str:
    """A file name that is valid on every system, whatever the title and the players are called."""
    header, players = match.header, (player.name for player in round_players(match))
    day = strftime("%Y-%m-%d", localtime(min(header.table.started, 2**32))) if header.table.started else ""
    words = re.findall(r"[^\W_]+", f"pacnet {day} {header.title or ' '.join(players)}")
    stem = "-".join(words).encode()[:_STEM_BYTES].decode(errors="ignore")
    return stem + (f"-{detail}" if detail else "") + SUFFIXES[format_]


def check_target(target: Path, source: Path) -> None:
    """Raises FileError if `target` is the match `source`, by any name or link, or another match's log."""
    with suppress(OSError):
        if _followed(target).samefile(source):
            raise FileError(target, say("this is the match that is being exported; choose another name"))
        if target.is_file():
            with target.open("rb") as file:
                if file.read(len(MAGIC)) == MAGIC:
                    raise FileError(target, say("this file is a saved match; choose another name"))


def write_export(target: Path, format_: Format, data: bytes, source: Path) -> None:
    """Write all of the data or nothing. Raises FileError."""
    check_target(target, source)
    try:
        if target.exists() and not target.is_file():
            # A pipe or a device must be written to, not replaced.
            target.write_bytes(data)
            return
    except OSError as error:
        raise FileError(target, cause_of(error)) from None
    # Without the mark, Excel reads Bedřich as BedÅ™ich.
    mark = codecs.BOM_UTF8 if format_ == "csv" and not data.isascii() else b""
    try:
        write_whole(_followed(target), mark + data)
    except FileError as error:
        raise FileError(target, error.cause) from None


def write_beside_others(wanted: Path, data: bytes) -> Path:
    """Under this name, or numbered if another file has it. The same data is kept once. Raises FileError."""
    make_folder(wanted.parent)
    target, number = wanted, 1
    while os.path.lexists(target):
        with suppress(OSError):
            if target.is_file() and target.stat().st_size == len(data) and target.read_bytes() == data:
                return target
        number += 1
        target = wanted.with_stem(f"{wanted.stem}-{number}")
    write_whole(target, data)
    return target


def _followed(path: Path) -> Path:
    """Unlike Path.resolve, this does not raise for a loop of links."""
    return Path(os.path.realpath(path))
