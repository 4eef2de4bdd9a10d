"""A machine's match file, which notices when the disk fails, and catches up when it works again."""

import asyncio
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from pacnet import limits
from pacnet.match.errors import MatchError
from pacnet.match.log_file import BEGINNING, HardState, LogFile, read_log, record
from pacnet.runtime.storage.files import FileError, cause_of, make_folder, read_whole, write_whole
from pacnet.runtime.storage.home import matches_folder
from pacnet.text import Text, say

_RETRY = 1.0
#: Seconds by which two readings of the time of switching on may differ.
_SAME_BOOT = 3


class Reopened(NamedTuple):
    path: Path
    copy: LogFile
    #: The file's whole records.
    content: bytes


def reopen(path: Path) -> Reopened:
    """Read a file that this machine wrote, to go on with it. Raises FileError."""
    data = read_whole(path, limits.MATCH_FILE)
    try:
        log, standing, whole = read_log(data)
    except MatchError as error:
        raise FileError(path, error.text) from None
    # A killed process loses no writes. Only a computer that went down with the file open may have.
    if standing.boot and abs(standing.boot - _boot()) > _SAME_BOOT:
        standing = replace(standing, doubtful=True)
    return Reopened(path, LogFile(log, standing, whole), data[:whole])


def library_suffix(match: str, machine: str) -> str:
    """How the name of a machine's copy of a match ends. Two windows on one computer have one each."""
    return f"{match[:8]}-{machine[:4]}.pacnet"


class MatchFile:
    """With no path, the file goes into the library. It is made with the first write."""

    def __init__(self, match: str, machine: str, path: Path | None, reopened: Reopened | None = None) -> None:
        self.match = match
        self.path = path or (reopened.path if reopened else _library_path(match, machine))
        self.problem: Text | None = None
        #: All that the file should hold, and the last hard state in it.
        self._content = bytearray(reopened.content if reopened else BEGINNING)
        self._hard_state = reopened.copy.standing if reopened else HardState()
        #: Whether the path holds this match. Whatever else is there is moved aside, never overwritten.
        self._made = bool(reopened and self.path.resolve() == reopened.path.resolve())
        self._file: FileIO | None = None
        self._unsynced = False
        self._syncing: asyncio.Future[None] | None = None
        self._tried = 0.0
        if reopened:
            self._write_out()

    def write(self, records: Sequence[bytes | HardState], sync: bool) -> None:
        data = b"".join(record(each if isinstance(each, bytes) else self._stamped(each)) for each in records)
        self._content += data
        if self._file:
            self._append(data, sync)
        elif not self.problem:
            self._write_out()

    def check(self) -> None:
        """Call this at least twice a second."""
        if self.problem and time.monotonic() - self._tried > _RETRY:
            self._write_out()
        if self._file and self._unsynced and (not self._syncing or self._syncing.done()):
            self._unsynced = False
            self._syncing = asyncio.get_running_loop().run_in_executor(
                None, _sync, os.dup(self._file.fileno())
            )
            self._syncing.add_done_callback(self._synced)

    def close(self, cleanly: bool = True) -> None:
        if self._file and cleanly:
            self._append(b"", sync=True)
            self._append(record(replace(self._hard_state, boot=0)), sync=True)
        if file := self._file:
            self._file = None
            with suppress(OSError):
                file.close()

    def _stamped(self, hard_state: HardState) -> HardState:
        self._hard_state = replace(hard_state, boot=_boot())
        return self._hard_state

    def _write_out(self) -> None:
        """Put a whole new file in place. A frozen copy that wakes up then writes to one that is gone."""
        self._tried = time.monotonic()
        try:
            make_folder(self.path.parent)
            if not self._made:
                _move_aside(self.path)
            write_whole(self.path, bytes(self._content) + record(self._stamped(self._hard_state)))
            self._made = True
            self._file = FileIO(self.path, "a")
            self.problem = None
        except FileError as error:
            self._fail(error.cause)
        except OSError as error:
            self._fail(cause_of(error))

    def _append(self, data: bytes, sync: bool) -> None:
        if not (file := self._file):
            return
        try:
            while data:
                data = data[file.write(data) :]
            if sync:
                os.fsync(file.fileno())
            self._unsynced = not sync
        except OSError as error:
            self._fail(cause_of(error))

    def _synced(self, syncing: asyncio.Future[None]) -> None:
        if not syncing.cancelled() and isinstance(error := syncing.exception(), OSError):
            self._fail(cause_of(error))

    def _fail(self, cause: Text) -> None:
        self.close(cleanly=False)
        self.problem = say("{file}: {cause}", file=str(self.path), cause=cause)


def _sync(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _boot() -> int:
    """When this computer was switched on. Sleep or a clock change moves it, which errs on the safe side."""
    return round(time.time() - time.monotonic())


def _library_path(match: str, machine: str) -> Path:
    return matches_folder() / f"{datetime.now():%Y-%m-%d-%H%M}-{library_suffix(match, machine)}"


def _move_aside(path: Path) -> None:
    """Copy, so that the path is never without a match."""
    if path.is_file() and (data := read_whole(path, limits.MATCH_FILE)):
        names = (path.with_name(f"{path.stem}-earlier-{number}{path.suffix}") for number in range(1, 10**6))
        write_whole(next(name for name in names if not os.path.lexists(name)), data)
