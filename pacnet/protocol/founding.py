"""The lobby that each new match starts from: a fresh table, a resumed file, a branch or a rematch."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from pacnet.match.header import ANCESTORS, Header, Table, check_title
from pacnet.match.record import Match
from pacnet.match.seating import Level, Seat
from pacnet.match.summary import identity
from pacnet.protocol.lobby import Lobby
from pacnet.protocol.seats import (
    STAND_IN,
    SeatError,
    Seats,
    first_open,
    owners,
    with_bot,
    with_player,
    with_stand_ins,
)
from pacnet.table.visit import NewTable, Resume, Visitor
from pacnet.text import clean_name, printable


class Founder(NamedTuple):
    machine: str
    #: The new match's ids, start time and seeded mark.
    table: Table


def new_table(visit: NewTable, visitor: Visitor, founder: Founder) -> Lobby:
    hosting = visit.hosting
    seats: Seats = (Seat(),) * visit.game.seats
    if hosting.plays + len(hosting.bots) > len(seats):
        raise SeatError("there are more players and bots than the table's {count} seats", count=len(seats))
    if hosting.plays:
        seats = with_player(seats, founder.machine, visitor.name, visit.seat)
    for level in hosting.bots:
        seats = with_bot(seats, level, None, ())
    table = replace(founder.table, options=visit.options, ancestors=(visit.parent,) if visit.parent else ())
    title = _title(visit.title) or printable(visitor.name)
    header = Header(game=visit.game, players=(), title=title, table=table)
    return Lobby(header, seats, visit.events, hosting.start_when_full)


def resumed(match: Match, visit: Resume, visitor: Visitor, founder: Founder) -> Lobby:
    """Known owners keep their seats. The others go to the visitor, the bots and newcomers, in seat order."""
    if match.finished:
        raise SeatError("this match is over, so there is nothing to resume")
    hosting = visit.hosting
    seats = match.seating.seats if match.seating else tuple(Seat(name) for name in match.header.players)
    # A stand-in of last time does not mean that the owner will not come today.
    seats = tuple(replace(seat, bot=None) if seat.owner else seat for seat in seats)
    # The bots that the match already has count among those asked for: the same command resumes it.
    bots: list[Level] = list(hosting.bots[sum(bool(seat.bot) for seat in seats) :])
    if hosting.plays and founder.machine not in owners(seats):
        if first_open(seats) is not None:
            seats = with_player(seats, founder.machine, visitor.name)
        elif visitor.autopilot:
            bots.insert(0, visitor.autopilot if isinstance(visitor.autopilot, str) else STAND_IN)
    for level in bots:
        unplayed = [
            number for number, seat in enumerate(seats) if not seat.bot and seat.owner != founder.machine
        ]
        if unplayed:
            seats = with_bot(seats, level, min(unplayed, key=lambda number: not seats[number].open), ())
    header = _continuation(match, founder)
    header = replace(header, title=_title(visit.title) or header.title or printable(visitor.name))
    return Lobby(header, seats, match.timeline.events, hosting.start_when_full)


def branch(match: Match, in_touch: Collection[str], founder: Founder) -> Lobby:
    assert match.seating
    seats = with_stand_ins(match.seating.seats, in_touch)
    return Lobby(_continuation(match, founder), seats, match.timeline.events)


def rematch(match: Match, founder: Founder) -> Lobby:
    assert match.seating
    table = replace(founder.table, options=match.header.table.options)
    return Lobby(replace(match.header, players=(), table=table), match.seating.seats, start_when_full=True)


def _continuation(parent: Match, founder: Founder) -> Header:
    old = parent.header.table
    ancestors = (identity(parent), *old.ancestors)[:ANCESTORS]
    seeded = old.seeded or founder.table.seeded
    return replace(
        parent.header, table=replace(founder.table, ancestors=ancestors, seeded=seeded, options=old.options)
    )


def _title(typed: str) -> str:
    return check_title(clean_name(typed))
