"""From a visit to all that a Peer starts with: whose key, which file, and who has answered."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from pacnet.match.header import Table
from pacnet.match.packing import MalformedError, unpack
from pacnet.match.record import Match
from pacnet.protocol.hosting.founding import refuse_changes
from pacnet.protocol.peer import Arrival
from pacnet.protocol.wire.handshake import Greeting
from pacnet.protocol.wire.memory import Memory
from pacnet.runtime.net.connection import LinkError
from pacnet.runtime.net.dialling import Call, come_in
from pacnet.runtime.net.finding import find, find_again
from pacnet.runtime.net.handshake import Credentials
from pacnet.runtime.net.keys import Key
from pacnet.runtime.storage.files import FileError, load_match
from pacnet.runtime.storage.home import matches_folder
from pacnet.runtime.storage.match_file import Reopened, library_suffix, reopen
from pacnet.runtime.storage.seat_keys import SeatLock, stored_seat_keys
from pacnet.table.visit import Hosting, Join, NewTable, Rejoin, Resume, Visit, Visitor
from pacnet.text import say

#: How long a search for a table goes on, and how long when a crash has left a way back to fall on.
_PATIENCE, _HASTE = 8.0, 2.0
#: An older crash is not what today's `join` means.
_RECENT_CRASH = 3600


class Arrived(NamedTuple):
    arrival: Arrival
    seat: SeatLock
    key: Key
    #: This computer's own file of the match that it goes to.
    reopened: Reopened | None = None
    #: A computer of the table that has let this one in, if the way leads through one.
    call: Call | None = None
    watches: bool = False


async def arrive(visit: Visit, visitor: Visitor, interface: str | None) -> Arrived:
    """Raises PacnetError."""
    match visit:
        case NewTable():
            _check_save(visitor.save, None)
            seat = SeatLock.new(secrets.token_hex(16))
            seat.ticket.lan = visit.hosting.lan
            return _arrived(seat, visitor, visit.hosting, opens=visit)
        case Join():
            return await _join(visit, visitor, interface)
        case Resume():
            return await _resume(visit, visitor, interface)
        case Rejoin():
            reopened = reopen(visit.file)
            if not (own := _free_ticket(reopened.copy.log.header.table.id, visitor, visit.file)):
                cause = say("this computer has no seat in this match, or has it open already")
                raise FileError(visit.file, cause)
            return _back(own, visitor, reopened)


def own_copy(seat: SeatLock, me: str, visitor: Visitor, match: str | None) -> Reopened | None:
    """This computer's file of a match, or with None of the last one that it was at."""
    paths = [Path(seat.ticket.file)] if seat.ticket.file else [visitor.save] if visitor.save else []
    with suppress(OSError):
        paths += matches_folder().glob(f"*{library_suffix(match, me)}") if match else ()
    for path in paths:
        with suppress(FileError):
            table = (reopened := reopen(path)).copy.log.header.table
            if table.id == seat.ticket.table and match in (None, table.match):
                return reopened
    return None


def _arrived(
    seat: SeatLock,
    visitor: Visitor,
    hosting: Hosting,
    table: Table | None = None,
    opens: NewTable | tuple[Resume, Match] | None = None,
    copy: Reopened | None = None,
) -> Arrived:
    key, memory = Key(seat.ticket.secret), _memory(seat)
    passcode = visitor.passcode.strip() or seat.ticket.passcode
    table = table or Table(id=seat.ticket.table)
    arrival = Arrival(
        key.id, visitor, hosting, table, opens, passcode, hosting.plays, copy and copy.copy, memory
    )
    same = copy and copy.copy.log.header.table.match == table.match
    return Arrived(arrival, seat, key, copy if same else None)


def _memory(seat: SeatLock) -> Memory | None:
    with suppress(MalformedError):
        memory: Memory = unpack(seat.ticket.memory, Memory)
        return memory
    return None


def _back(seat: SeatLock, visitor: Visitor, reopened: Reopened) -> Arrived:
    """With nobody to ask. The Peer looks for the others, and goes where they are."""
    memory = _memory(seat)
    table = memory.table if memory and memory.lobby else reopened.copy.log.header.table
    arrived = _arrived(seat, visitor, Hosting(lan=seat.ticket.lan), table, copy=reopened)
    return arrived._replace(arrival=arrived.arrival._replace(passcode=seat.ticket.passcode))


async def _join(visit: Join, visitor: Visitor, interface: str | None) -> Arrived:
    crashed = [] if visit.watch else list(_crashed(visit, visitor))
    try:
        call = await find(visit.where, interface, _HASTE if crashed else _PATIENCE)
    except LinkError:
        # The host that the command names may be gone, while its table plays on elsewhere.
        for seat in crashed:
            with suppress(FileError):
                reopened = reopen(Path(seat.ticket.file))
                if seat.take():
                    return _back(seat, visitor, reopened)
        raise
    try:
        table = call.greeting.table
        _check_save(visitor.save, table)
        own = None if visit.watch else _free_ticket(table, visitor) or await _frozen_ticket(table, visitor)
    except BaseException:
        call.connection.abort()
        raise
    # A person who watches may yet take a seat.
    with _released_on_failure(
        own or SeatLock.new(table, stored=not (visit.watch and visitor.unattended))
    ) as seat:
        seat.ticket.where = visit.where
        return (await _enter(call, seat, visitor, Hosting(plays=not visit.watch)))._replace(
            watches=visit.watch
        )


def _crashed(visit: Join, visitor: Visitor) -> Iterator[SeatLock]:
    for holding in stored_seat_keys():
        ticket = holding.ticket
        same_command = (ticket.where, ticket.name) == (visit.where, visitor.name)
        if same_command and ticket.state == "seated" and ticket.file and holding.age < _RECENT_CRASH:
            yield holding


async def _resume(visit: Resume, visitor: Visitor, interface: str | None) -> Arrived:
    match = load_match(visit.file)
    table = match.header.table
    if not (visitor.save and visitor.save.resolve() == visit.file.resolve()):
        _check_save(visitor.save, None)
    own = _free_ticket(table.id, visitor, visit.file)
    with _released_on_failure(own or SeatLock.new(table.id or secrets.token_hex(16))) as seat:
        if own and own.ticket.lan and visit.hosting.lan and (call := await _still_there(match, interface)):
            try:
                refuse_changes(visit, visitor, match.header, own.ticket.passcode)
            except BaseException:
                call.connection.abort()
                raise
            return await _enter(call, seat, visitor, visit.hosting)
        seat.ticket.lan = visit.hosting.lan
        copy = own_copy(seat, Key(seat.ticket.secret).id, visitor, table.match or None)
        return _arrived(seat, visitor, visit.hosting, opens=(visit, match), copy=copy)


async def _still_there(match: Match, interface: str | None) -> Call | None:
    table = match.header.table
    if not match.seating or match.finished:
        return None

    def suits(greeting: Greeting) -> bool:
        return greeting.table == table.id and greeting.continues(table.match)

    addresses = [address for each in match.seating.roster.values() for address in each]
    return await find_again(table.id, addresses, interface, suits)


async def _enter(call: Call, seat: SeatLock, visitor: Visitor, hosting: Hosting) -> Arrived:
    greeting, me = call.greeting, Key(seat.ticket.secret).id
    table = Table(id=greeting.table, match=greeting.match, ancestors=greeting.ancestors)
    copy = own_copy(seat, me, visitor, greeting.match) or own_copy(seat, me, visitor, None)
    arrived = _arrived(seat, visitor, hosting, table, copy=copy)
    seating = arrived.reopened.copy.log.tip.seating if arrived.reopened else None
    known = bool(seating and greeting.key in seating.roster)
    # The key lets this computer in, so nothing would catch a mistyped passcode.
    passcode = seat.ticket.passcode if known else arrived.arrival.passcode
    # Only a passcode that was typed just now says that the player expects the table to have one.
    await come_in(call, Credentials(arrived.key, passcode, lambda _: known or not visitor.passcode.strip()))
    arrival = arrived.arrival._replace(passcode=passcode, contact=(greeting.key, (call.address,)))
    return arrived._replace(arrival=arrival, call=call)


@contextmanager
def _released_on_failure(holding: SeatLock) -> Iterator[SeatLock]:
    try:
        yield holding
    except BaseException:
        holding.release()
        raise


def _free_ticket(table: str, visitor: Visitor, file: Path | None = None) -> SeatLock | None:
    """A seat at this table that no running copy has. Of several, the one with this file or name."""

    def unlikeness(holding: SeatLock) -> tuple[bool, bool]:
        ticket = holding.ticket
        own_file = file or visitor.save
        return not (own_file and Path(ticket.file) == own_file.resolve()), ticket.name != visitor.name

    holdings = sorted(stored_seat_keys(table), key=unlikeness) if table else []
    if holdings and unlikeness(holdings[0]) != (True, True):
        # If that one is in use, another player's seat is no substitute for it.
        holdings = [holding for holding in holdings if unlikeness(holding) == unlikeness(holdings[0])]
    return next((holding for holding in holdings if holding.take()), None)


async def _frozen_ticket(table: str, visitor: Visitor) -> SeatLock | None:
    for holding in stored_seat_keys(table):
        if holding.ticket.name == visitor.name and holding.ticket.file and await holding.take_from_frozen():
            return holding
    return None


def _check_save(path: Path | None, table: str | None) -> None:
    """Refuse a file that holds anything but a match of this table."""
    if path is None:
        return
    with suppress(OSError):
        if path.is_dir():
            raise FileError(path, say("this is a folder, not a file"))
        if not path.is_file() or not path.stat().st_size:
            return
        with suppress(FileError):
            if table and load_match(path).header.table.id == table:
                return
        raise FileError(path, say("this file exists, and is never overwritten; choose another, or resume it"))
