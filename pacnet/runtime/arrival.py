"""From a visit to a place at a match: whose key, which file, and who to talk to."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pacnet.match.header import Table
from pacnet.protocol import founding
from pacnet.protocol.greetings import Greeting
from pacnet.protocol.lobby import Lobby
from pacnet.protocol.visit import Hosting, Join, NewTable, Rejoin, Resume, Visit, Visitor
from pacnet.rules import Event
from pacnet.runtime.channel import LinkError
from pacnet.runtime.dialling import Call
from pacnet.runtime.files import FileError, load_match
from pacnet.runtime.home import matches_folder
from pacnet.runtime.journal import Reopened, library_suffix, reopen
from pacnet.runtime.keys import Key
from pacnet.runtime.tickets import Holding, stored_tickets
from pacnet.text import say

#: How long a search for a table goes on, and how long when a crash has left a way back to fall on.
_PATIENCE, _HASTE = 8.0, 2.0
#: An older crash is not what today's `join` means.
_RECENT_CRASH = 3600


class Place(NamedTuple):
    """Where a machine starts at one match."""

    table: Table
    origin: Lobby | Reopened | None
    #: A machine of the match that has answered, if the way in leads through one.
    call: Call | None = None
    #: This machine's events of the match that this one branches from.
    earlier: Sequence[Event] = ()


class Arrival(NamedTuple):
    holding: Holding
    place: Place


async def arrive(visit: Visit, visitor: Visitor, interface: str | None) -> Arrival:
    """Raises PacnetError."""
    match visit:
        case NewTable():
            _check_save(visitor.save, None)
            holding = Holding.new(secrets.token_hex(16))
            holding.ticket.lan = visit.hosting.lan
            try:
                lobby = founding.new_table(visit, visitor, founder(holding, visit.hosting.seed))
            except BaseException:
                holding.release()
                raise
            return Arrival(holding, Place(lobby.header.table, lobby))
        case Join():
            return await _join(visit, visitor, interface)
        case Resume():
            return await _resume(visit, visitor, interface)
        case Rejoin():
            reopened = reopen(visit.file)
            if not (own := _free_ticket(reopened.log.header.table.id, visitor, visit.file)):
                raise FileError(
                    visit.file, say("this computer has no seat in this match, or has it open already")
                )
            return Arrival(own, Place(reopened.log.header.table, reopened))


def founder(holding: Holding, seed: int | None) -> founding.Founder:
    table = Table(
        id=holding.ticket.table,
        match=secrets.token_hex(16),
        started=int(time.time()),
        seeded=seed is not None,
    )
    return founding.Founder(Key(holding.ticket.secret).id, table)


def place_at(call: Call, holding: Holding, save: Path | None) -> Place:
    """At the match that has answered, with this machine's own file of it if there is one."""
    greeting, ticket = call.greeting, holding.ticket
    table = Table(id=greeting.table, match=greeting.match, ancestors=greeting.ancestors)
    paths = [Path(ticket.file)] if ticket.file else [save] if save else []
    paths += matches_folder().glob(f"*{library_suffix(greeting.match, Key(ticket.secret).id)}")
    earlier: Sequence[Event] = ()
    for path in paths:
        with suppress(FileError):
            reopened = reopen(path)
            if reopened.log.header.table.match == greeting.match:
                return Place(table, reopened, call)
            if reopened.log.header.table.match in greeting.ancestors:
                earlier = reopened.log.timeline.events
    return Place(table, None, call, earlier)


async def _join(visit: Join, visitor: Visitor, interface: str | None) -> Arrival:
    from pacnet.runtime.finding import find  # zeroconf is slow to import, and solo play needs none of it.

    crashed = [
        holding
        for holding in (() if visit.watch else stored_tickets())
        if (holding.ticket.where, holding.ticket.name, holding.ticket.state)
        == (visit.where, visitor.name, "seated")
        and holding.ticket.file
        and holding.age < _RECENT_CRASH
    ]
    try:
        call = await find(visit.where, interface, _HASTE if crashed else _PATIENCE)
    except LinkError:
        # The host that the command names may be gone, while its table plays on elsewhere.
        for holding in crashed:
            with suppress(FileError):
                reopened = reopen(Path(holding.ticket.file))
                if holding.take():
                    return Arrival(holding, Place(reopened.log.header.table, reopened))
        raise
    try:
        table = call.greeting.table
        _check_save(visitor.save, table)
        own = None if visit.watch else _free_ticket(table, visitor) or await _frozen_ticket(table, visitor)
    except BaseException:
        call.channel.abort()
        raise
    holding = own or Holding.new(table, stored=not visit.watch)
    holding.ticket.where = visit.where
    return Arrival(holding, place_at(call, holding, visitor.save))


async def _resume(visit: Resume, visitor: Visitor, interface: str | None) -> Arrival:
    match = load_match(visit.file)
    table = match.header.table
    if not (visitor.save and visitor.save.resolve() == visit.file.resolve()):
        _check_save(visitor.save, None)
    own = _free_ticket(table.id, visitor, visit.file)
    holding = own or Holding.new(table.id or secrets.token_hex(16))
    try:
        if own and match.seating and not match.finished and _has_company(own, visit.hosting):
            from pacnet.runtime.finding import find_again

            def suits(greeting: Greeting) -> bool:
                return greeting.table == table.id and greeting.continues(table.match)

            addresses = [address for each in match.seating.roster.values() for address in each]
            if call := await find_again(table.id, addresses, interface, suits):
                return Arrival(own, place_at(call, own, visitor.save))
        holding.ticket.lan = visit.hosting.lan
        lobby = founding.resumed(match, visit, visitor, founder(holding, visit.hosting.seed))
    except BaseException:
        holding.release()
        raise
    return Arrival(holding, Place(lobby.header.table, lobby))


def _has_company(holding: Holding, hosting: Hosting) -> bool:
    return holding.ticket.lan and hosting.lan


def _free_ticket(table: str, visitor: Visitor, file: Path | None = None) -> Holding | None:
    """A seat at this table that no running copy has. Of several, the one with this file or name."""

    def unlikeness(holding: Holding) -> tuple[bool, bool]:
        ticket = holding.ticket
        own_file = file or visitor.save
        return not (own_file and Path(ticket.file) == own_file.resolve()), ticket.name != visitor.name

    holdings = sorted(stored_tickets(table), key=unlikeness) if table else []
    if holdings and unlikeness(holdings[0]) != (True, True):
        # If that one is in use, another player's seat is no substitute for it.
        holdings = [holding for holding in holdings if unlikeness(holding) == unlikeness(holdings[0])]
    return next((holding for holding in holdings if holding.take()), None)


async def _frozen_ticket(table: str, visitor: Visitor) -> Holding | None:
    for holding in stored_tickets(table):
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
