"""Who votes. Seats change at once; the roster follows them one computer at a time."""

from collections.abc import Collection, Mapping

from pacnet.match.seating import Addresses, Seating
from pacnet.protocol.context import Context
from pacnet.protocol.hosting.seats import Seats, without_stand_ins
from pacnet.protocol.raft.followers import Follower

Roster = dict[str, Addresses]


def first_roster(context: Context, seats: Seats, present: Collection[str]) -> Roster:
    """The host and the players who are present, but only those whose disks work, if any does."""
    known = context.contacts()
    players = [seat.owner for seat in seats if seat.owner in present]
    savers = [link.peer for link in context.links.to(*filter(None, players)) if link.saving]
    voters = [context.me, *savers] if context.replica.saving or not savers else savers
    return {peer: known.get(peer, ()) for peer in voters}


def next_seating(
    context: Context, seating: Seating, present: Mapping[str, Follower], leaving: Collection[str]
) -> Seating:
    """With the most urgent change made, if there is one."""
    me, roster, replica = context.me, seating.roster, context.replica
    playing = {seat.owner for seat in seating.seats if not seat.bot or seat.owner in present}
    quitting = me in leaving
    if me not in roster and (quitting or replica.saving):
        # Elected after a goodbye that never counted, it gets back on before it takes anyone off.
        return seating if quitting else Seating(seating.seats, roster | {me: context.addresses})
    for computer in roster:
        # A host who quits leaves behind a roster that can do without those who are away.
        gone = computer in leaving or (quitting and computer not in present)
        if computer != me and (gone or computer not in playing) and len(roster) > 1:
            return Seating(seating.seats, _without(roster, computer))
    if quitting:
        return Seating(seating.seats, _without(roster, me) or roster)
    here = {me: context.addresses} | {
        peer: follower.follow.addresses
        for peer, follower in present.items()
        if peer in playing and peer not in leaving and follower.received >= replica.commit
    }
    savers = context.savers()
    for computer, addresses in here.items():
        joined = roster | {computer: addresses}
        # One who cannot store would only make a majority harder to get.
        votes = computer in roster or (computer in savers and 2 * len(savers & joined.keys()) > len(joined))
        seats = without_stand_ins(seating.seats, computer, context.state.phones.names)
        changed = Seating(seats, joined if votes else roster)
        if changed != seating:
            return changed
    return seating


def _without(roster: Roster, computer: str) -> Roster:
    return {other: addresses for other, addresses in roster.items() if other != computer}
