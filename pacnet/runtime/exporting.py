"""Putting an export on disk without harm to anything that is there."""

import os
from pathlib import Path

from pacnet.runtime.files import FileError, cause_of, write_whole
from pacnet.text import say


def check_target(target: Path, source: Path) -> None:
    """Raises FileError if writing to `target` would replace the match `source`, by any name or link."""
    try:
        same = os.path.samefile(os.path.realpath(target), source)  # noqa: PTH121
    except OSError:
        return
    if same:
        raise FileError(target, say("this is the match that is being exported; choose another name"))


def write_export(target: Path, data: bytes, source: Path) -> None:
    """Write all of the data or nothing. Raises FileError."""
    check_target(target, source)
    try:
        if target.exists() and not target.is_file():
            # A pipe or a device must be written to, not replaced.
            target.write_bytes(data)
            return
    except OSError as error:
        raise FileError(target, cause_of(error)) from None
    try:
        write_whole(Path(os.path.realpath(target)), data)
    except FileError as error:
        raise FileError(target, error.cause) from None
