"""Which of the seat keys in the data folder is this player's. Several people may share one folder."""

import os
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from unicodedata import normalize

from msgspec.structs import replace

from pacnet.match.packing import pack
from pacnet.runtime.storage.own_copies import identify, writer_of
from pacnet.runtime.storage.seat_keys import SeatKey, SeatLock, stored_seat_keys
from pacnet.table.visit import NewTable, Visitor
from pacnet.text import clean_name


def own_seat(table: str, name: str, file: Path | None, or_any: bool = False) -> SeatLock | None:
    """Take the seat at a table that has this name or wrote this file, unless a running copy has it."""
    seats = list(stored_seat_keys(table)) if table else []
    named = [seat for seat in seats if _same_name(seat.key.name, name)]
    writers = [seat for seat in seats if file and _wrote(seat, file)]
    # If the one that fits in both ways is in use, another is no substitute for it.
    fitting = [seat for seat in named if seat in writers] or named + writers or (seats if or_any else [])
    return next((seat for seat in fitting if seat.take()), None)


def writers_seat(table: str, name: str, file: Path) -> SeatLock | None:
    """Take the seat that wrote this file. Only if the file does not tell is the name asked."""
    writers = [seat for seat in stored_seat_keys(table) if _wrote(seat, file)]
    if not writers:
        return own_seat(table, name, None, or_any=True)
    return next((seat for seat in writers if seat.take()), None)


async def frozen_seat(table: str, name: str) -> SeatLock | None:
    for seat in stored_seat_keys(table):
        if _same_name(seat.key.name, name) and seat.crashed and await seat.take_from_frozen():
            return seat
    return None


def crashed_seat(name: str, fits: Callable[[SeatKey], bool]) -> SeatLock | None:
    """Take the newest seat that this player has lately lost in a crash."""
    recent = stored_seat_keys(recent=True)
    seats = (seat for seat in recent if _same_name(seat.key.name, name) and fits(seat.key))
    return next((seat for seat in seats if seat.crashed and seat.take()), None)


def digest_of(visit: NewTable, visitor: Visitor) -> str:
    """The same for the same `host` command, and for no other."""
    game = visit.game.to_header(("",) * visit.game.seats)
    rest = repr((replace(visit, game=None), visitor.passcode))
    return sha256(pack(game) + rest.encode(errors="replace")).hexdigest()[:32]


def _wrote(seat: SeatLock, file: Path) -> bool:
    if (identity := identify(file)) and (writer := writer_of(file, identity)):
        return seat.signer.id.startswith(writer)
    return bool(seat.key.file) and os.path.realpath(seat.key.file) == os.path.realpath(file)


def _same_name(one: str, other: str) -> bool:
    return len({normalize("NFC", clean_name(name)).casefold() for name in (one, other)}) == 1
