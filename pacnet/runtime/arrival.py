"""From a visit to a place at a match: whose key, which file, and who to talk to."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pacnet.match.record import Match
from pacnet.protocol import founding
from pacnet.protocol.wire.handshake import Greeting
from pacnet.runtime.attendee import Attendee
from pacnet.runtime.net.connection import LinkError
from pacnet.runtime.net.dialling import Call, come_in
from pacnet.runtime.net.finding import find, find_again
from pacnet.runtime.place import Place, place_at
from pacnet.runtime.storage.files import FileError, load_match
from pacnet.runtime.storage.match_file import Reopened, reopen
from pacnet.runtime.storage.seat_keys import SeatLock, stored_seat_keys
from pacnet.table.visit import Join, NewTable, Rejoin, Resume, Visit, Visitor
from pacnet.text import say

#: How long a search for a table goes on, and how long when a crash has left a way back to fall on.
_PATIENCE, _HASTE = 8.0, 2.0
#: An older crash is not what today's `join` means.
_RECENT_CRASH = 3600

Arrival = tuple[Attendee, Place]


async def arrive(visit: Visit, visitor: Visitor, interface: str | None) -> Arrival:
    """Raises PacnetError."""
    match visit:
        case NewTable():
            _check_save(visitor.save, None)
            with _released_on_failure(SeatLock.new(secrets.token_hex(16))) as holding:
                holding.ticket.lan = visit.hosting.lan
                me = Attendee(visit, visitor, interface, holding)
                lobby = founding.new_table(visit, visitor, me.founder())
                return me, Place(lobby.header.table, lobby)
        case Join():
            return await _join(visit, visitor, interface)
        case Resume():
            return await _resume(visit, visitor, interface)
        case Rejoin():
            reopened = reopen(visit.file)
            if not (own := _free_ticket(reopened.log.header.table.id, visitor, visit.file)):
                cause = say("this computer has no seat in this match, or has it open already")
                raise FileError(visit.file, cause)
            return Attendee(visit, visitor, interface, own), Place(reopened.log.header.table, reopened)


async def _join(visit: Join, visitor: Visitor, interface: str | None) -> Arrival:
    crashed = [] if visit.watch else list(_crashed(visit, visitor))
    try:
        call = await find(visit.where, interface, _HASTE if crashed else _PATIENCE)
    except LinkError:
        # The host that the command names may be gone, while its table plays on elsewhere.
        for holding in crashed:
            with suppress(FileError):
                reopened = reopen(Path(holding.ticket.file))
                if holding.take():
                    return Attendee(visit, visitor, interface, holding), Place(
                        reopened.log.header.table, reopened
                    )
        raise
    try:
        table = call.greeting.table
        _check_save(visitor.save, table)
        own = None if visit.watch else _free_ticket(table, visitor) or await _frozen_ticket(table, visitor)
    except BaseException:
        call.connection.abort()
        raise
    with _released_on_failure(own or SeatLock.new(table, stored=not visit.watch)) as holding:
        holding.ticket.where = visit.where
        me = Attendee(visit, visitor, interface, holding)
        return me, (await _enter(call, me))._replace(sit=None if visit.watch else visitor.name)


def _crashed(visit: Join, visitor: Visitor) -> Iterator[SeatLock]:
    for holding in stored_seat_keys():
        ticket = holding.ticket
        same_command = (ticket.where, ticket.name) == (visit.where, visitor.name)
        if same_command and ticket.state == "seated" and ticket.file and holding.age < _RECENT_CRASH:
            yield holding


async def _resume(visit: Resume, visitor: Visitor, interface: str | None) -> Arrival:
    match = load_match(visit.file)
    table = match.header.table
    if not (visitor.save and visitor.save.resolve() == visit.file.resolve()):
        _check_save(visitor.save, None)
    own = _free_ticket(table.id, visitor, visit.file)
    with _released_on_failure(own or SeatLock.new(table.id or secrets.token_hex(16))) as holding:
        me = Attendee(visit, visitor, interface, holding)
        if own and own.ticket.lan and visit.hosting.lan and (call := await _still_there(match, interface)):
            return me, await _enter(call, me)
        holding.ticket.lan = visit.hosting.lan
        lobby = founding.resumed(match, visit, visitor, me.founder())
        return me, Place(lobby.header.table, lobby)


async def _still_there(match: Match, interface: str | None) -> Call | None:
    table = match.header.table
    if not match.seating or match.finished:
        return None

    def suits(greeting: Greeting) -> bool:
        return greeting.table == table.id and greeting.continues(table.match)

    addresses = [address for each in match.seating.roster.values() for address in each]
    return await find_again(table.id, addresses, interface, suits)


async def _enter(call: Call, me: Attendee) -> Place:
    place = place_at(call, me)
    seating = place.origin.log.tip.seating if isinstance(place.origin, Reopened) else None
    known = bool(seating and call.greeting.key in seating.roster)
    if known:
        # The key opens the door, so nothing would catch a mistyped passcode before this machine asked for it.
        me.passcode = me.holding.ticket.passcode
    # Only a passcode that was typed just now says that the player expects the table to have one.
    await come_in(call, me.credentials(lambda _: known or not me.visitor.passcode.strip()))
    return place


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
