"""A seat's key and what is needed to get back to it, kept where only this user can read it.

A running copy holds a lock on its ticket, which is how two windows on one computer stay two players.
"""

import asyncio
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self

import msgspec
from filelock import FileLock, Timeout
from msgspec import Meta, Struct

from pacnet import limits
from pacnet.runtime.storage.files import FileError, make_folder, read_whole, write_whole
from pacnet.runtime.storage.home import home
from pacnet.table.visit import Unfinished

#: A copy touches its lock every second. One that has not for this long is frozen.
FROZEN = 3.0


class SeatKey(Struct, kw_only=True):
    version: Literal[1] = 1
    table: str
    secret: Annotated[bytes, Meta(min_length=32, max_length=32)] = msgspec.field(
        default_factory=secrets.token_bytes
    )
    name: str = ""
    passcode: str = ""
    #: This machine's copy of the table's newest match.
    file: str = ""
    title: str = ""
    players: tuple[str, ...] = ()
    #: The words of the `join` that led here, and the port that this machine listened on.
    where: tuple[str, ...] = ()
    port: int | None = None
    lan: bool = True
    #: "seated" in a ticket that nobody holds means a crash.
    state: Literal["seated", "left", "finished"] = "seated"
    #: The port that this computer dials from, to get through firewalls.
    punch_port: int = 0
    #: What it last knew of the table, as msgpack. Release 1 skips these two.
    memory: bytes = b""


class SeatLock:
    """A ticket in this copy's hands. A watcher's has no path, and is never stored."""

    def __init__(self, ticket: SeatKey, path: Path | None = None) -> None:
        self.ticket = ticket
        self._path = path
        self._lock = FileLock(path.with_suffix(".lock"), thread_local=False, mode=0o600) if path else None
        self._inode: int | None = None
        self._stored = b""

    @classmethod
    def new(cls, table: str, stored: bool = True) -> Self:
        holding = cls(
            SeatKey(table=table), _folder() / f"{table}-{secrets.token_hex(4)}.json" if stored else None
        )
        if stored:
            # Play goes on without a stored key. The banner about the match file tells of a bad folder.
            with suppress(FileError):
                make_folder(_folder(), private=True)
                holding.take()
        return holding

    def take(self) -> bool:
        """False if another running copy has it."""
        assert self._lock
        try:
            self._lock.acquire(blocking=False)
            self._inode = Path(self._lock.lock_file).stat().st_ino
        except Timeout:
            return False
        except OSError:
            pass
        return True

    async def take_from_frozen(self) -> bool:
        """Take it if its holder shows no sign of life. That copy finds out when it wakes."""
        assert self._lock
        lock = Path(self._lock.lock_file)
        try:
            touched = lock.stat().st_mtime
            for _ in range(int(FROZEN * 10)):
                if self.take():
                    return True
                if lock.stat().st_mtime != touched:
                    return False
                if time.time() - touched > FROZEN:
                    break
                await asyncio.sleep(0.1)
            lock.unlink()
        except OSError:
            return False
        return self.take()

    def keep(self) -> bool:
        """Show a sign of life. False if another copy has taken the ticket over."""
        if self._lock and self._inode is not None:
            with suppress(OSError):
                if Path(self._lock.lock_file).stat().st_ino != self._inode:
                    self._path = None
                    return False
                os.utime(self._lock.lock_file)
        return True

    def store(self) -> None:
        if self._path and (data := msgspec.json.encode(self.ticket)) != self._stored:
            with suppress(FileError):
                write_whole(self._path, data, private=True)
                self._stored = data

    def release(self) -> None:
        if self._lock:
            with suppress(OSError):
                self._lock.release()
        # A key that never got as far as a match opens nothing.
        if self._path and not self.ticket.file:
            with suppress(OSError):
                self._path.with_suffix(".lock").unlink(missing_ok=True)
                self._path.unlink()

    @property
    def age(self) -> float:
        """Seconds since a running copy last had it."""
        assert self._lock
        try:
            return time.time() - Path(self._lock.lock_file).stat().st_mtime
        except OSError:
            return float("inf")


def stored_seat_keys(table: str = "*") -> Iterator[SeatLock]:
    """Newest first, and not yet taken. One that cannot be read is passed over, and left as it is."""
    try:
        paths = sorted(_folder().glob(f"{table}-*.json"), key=lambda path: -path.stat().st_mtime)
    except OSError:
        return
    for path in paths:
        with suppress(FileError, msgspec.DecodeError):
            yield SeatLock(msgspec.json.decode(read_whole(path, limits.MIB), type=SeatKey), path)


def unfinished() -> list[Unfinished]:
    found = []
    for holding in stored_seat_keys():
        ticket = holding.ticket
        if ticket.state != "finished" and ticket.file and os.path.isfile(ticket.file) and holding.take():  # noqa: PTH113
            holding.release()
            found.append(Unfinished(file=Path(ticket.file), title=ticket.title, players=ticket.players))
    return found


def _folder() -> Path:
    return home() / "seats"
