"""The host's say over seats and roster: who is let in, who stands in, and who votes."""

from pacnet import limits
from pacnet.match.header import Header
from pacnet.match.seating import Addresses, Level, Seating
from pacnet.protocol import seats as seat_changes
from pacnet.protocol.followers import Followers
from pacnet.protocol.lobby import Lobby
from pacnet.protocol.node import Link, Node
from pacnet.protocol.seats import Seats, first_open, owners
from pacnet.protocol.wire.messages import Dismissal, Follow
from pacnet.text import say

_REMOVED = Dismissal(say("the host has taken you off this table"))


class Usher:
    """Seats change at once. The roster follows them one machine at a time, each change committed in turn."""

    def __init__(self, node: Node, followers: Followers, lobby: Lobby | None) -> None:
        self._node = node
        self._followers = followers
        self.lobby = lobby
        #: Machines that have said goodbye, this one perhaps among them.
        self.leaving: set[str] = set()
        self._banned: set[str] = set()

    @property
    def header(self) -> Header:
        return self.lobby.header if self.lobby else self._node.replica.log.header

    @property
    def seats(self) -> Seats:
        if self.lobby:
            return self.lobby.seats
        assert self._node.replica.seating
        return self._node.replica.seating.seats

    def present(self) -> set[str]:
        return {self._node.me, *self._followers.present()}

    def admit(self, link: Link, follow: Follow) -> None:
        if refusal := self._refusal(link.peer, follow):
            self._node.close(link, refusal)
            return
        # One who has lost their seat is let in even to a full table, since their vote may still be needed.
        if (
            follow.sit is not None
            and link.peer not in owners(self.seats)
            and first_open(self.seats) is not None
        ):
            self.seat_player(link.peer, follow.sit)
        self.leaving.discard(link.peer)
        self._followers.add(
            link, follow, link.peer in owners(self.seats) or link.peer in self._node.replica.roster
        )
        if self.lobby:
            self.lobby.catch_up(link.peer, follow)
            self.lobby.seats = seat_changes.without_stand_ins(self.seats, link.peer)

    def seat_player(self, owner: str, name: str) -> None:
        self._set(seat_changes.with_player(self.seats, owner, name))

    def seat_bot(self, level: Level, number: int | None) -> None:
        self._set(seat_changes.with_bot(self.seats, level, number, self.present()))

    def seat_stand_ins(self) -> None:
        self._set(seat_changes.with_stand_ins(self.seats, self.present()))

    def free(self, number: int, by: str) -> None:
        before = self.seats
        seats = seat_changes.freed(before, number, keep_name=not self.lobby)
        owner = before[number].owner
        if by not in (self._node.me, owner):
            raise seat_changes.SeatError("only the host can free another player's seat")
        self._set(seats)
        if by != owner and owner in self._followers.present().keys() - owners(seats):
            self._banned.add(owner)
            while link := self._node.link_to(owner):
                self._node.close(link, _REMOVED)

    def start(self, stand_ins: bool = True) -> None:
        """End the lobby, and write the log's first entries."""
        lobby, node = self.lobby, self._node
        if lobby:
            lobby.drop_open_seats()
            if stand_ins:
                self.seat_stand_ins()
            roster = {node.me: node.addresses}
            present = self._followers.present()
            roster |= {
                peer: follower.addresses for peer, follower in present.items() if peer in owners(lobby.seats)
            }
            for body in lobby.first_entries(roster):
                node.replica.append(body)
            self.lobby = None

    def adjust_roster(self) -> None:
        replica = self._node.replica
        seating = replica.seating
        assert seating
        if replica.committed.seating is seating and (changed := self._next_seating(seating)) != seating:
            replica.append(changed)

    def _next_seating(self, seating: Seating) -> Seating:
        node, present = self._node, self._followers.present()
        playing = {seat.owner for seat in seating.seats if not seat.bot or seat.owner in present}
        quitting = node.me in self.leaving
        if node.me not in seating.roster:
            # Elected after a goodbye that never counted, it gets back on before it takes anyone off.
            return seating if quitting else Seating(seating.seats, seating.roster | {node.me: node.addresses})
        for machine in seating.roster:
            # A host who quits leaves behind a roster that can do without those who are away.
            gone = machine in self.leaving or (quitting and machine not in present)
            if machine != node.me and (gone or machine not in playing):
                return Seating(seating.seats, _without(seating.roster, machine))
        if quitting:
            return Seating(seating.seats, _without(seating.roster, node.me) or seating.roster)
        here = {node.me: node.addresses} | {
            peer: follower.addresses
            for peer, follower in present.items()
            if peer in playing and peer not in self.leaving and follower.acked >= node.replica.commit
        }
        for machine, addresses in here.items():
            seats = seat_changes.without_stand_ins(seating.seats, machine)
            if seats != seating.seats or seating.roster.get(machine) != addresses:
                return Seating(seats, seating.roster | {machine: addresses})
        return seating

    def _set(self, seats: Seats) -> None:
        if self.lobby:
            self.lobby.seats = seats
        elif seats != self.seats:
            self._node.replica.append(Seating(seats, self._node.replica.roster))

    def _refusal(self, peer: str, follow: Follow) -> Dismissal | None:
        if peer in owners(self.seats) or (peer in self._node.replica.roster and peer not in self._banned):
            return None
        watchable = self.header.table.options.watchers
        if peer in self._banned:
            return _REMOVED
        if follow.sit is None and not watchable:
            return Dismissal(say("this table allows no watchers"))
        if follow.sit is None and len(self._followers.watchers) >= limits.WATCHERS:
            return Dismissal(say("this table has reached its limit of {most} watchers", most=limits.WATCHERS))
        if follow.sit is not None and first_open(self.seats) is None:
            if watchable:
                return Dismissal(say("the table is full, but it can be watched"), "watch")
            return Dismissal(say("the table is full, and allows no watchers"))
        return None


def _without(roster: dict[str, Addresses], machine: str) -> dict[str, Addresses]:
    return {other: addresses for other, addresses in roster.items() if other != machine}
