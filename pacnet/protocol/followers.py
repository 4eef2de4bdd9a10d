"""The host's side of copying the log: who has how much, what to send next, and what is committed."""

from bisect import bisect_right
from dataclasses import dataclass

from pacnet import limits
from pacnet.match.packing import LONGEST_ARRAY
from pacnet.match.seating import Addresses
from pacnet.protocol.node import Link, Node
from pacnet.protocol.wire.messages import Ack, Entries, Follow

#: At most so many bytes of entries are on their way to one machine. They fit one frame.
WINDOW = 48 * limits.KIB


@dataclass(slots=True, eq=False)
class Follower:
    link: Link
    addresses: Addresses
    acked: int
    sent: int
    #: The commit that it was last told of, or None before the first piece.
    told: int | None = None


class Followers:
    """Players are served at once. Watchers wait for the next tick, so that they never slow a move."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self.players: dict[int, Follower] = {}
        self.watchers: dict[int, Follower] = {}

    def add(self, link: Link, follow: Follow, player: bool) -> None:
        log = self._node.replica.log
        have = follow.have if follow.have <= len(log) and follow.digest == log.digest(follow.have) else 0
        self.watchers.pop(link.id, None)
        self.players.pop(link.id, None)
        (self.players if player else self.watchers)[link.id] = Follower(link, follow.addresses, have, have)

    def get(self, link: Link) -> Follower | None:
        return self.players.get(link.id) or self.watchers.get(link.id)

    def forget_closed(self, watchers_too: bool) -> None:
        for group in (self.players, self.watchers) if watchers_too else (self.players,):
            for link in group.keys() - self._node.links.keys():
                del group[link]

    def present(self) -> dict[str, Follower]:
        return {follower.link.peer: follower for follower in self.players.values()}

    def acknowledge(self, follower: Follower, ack: Ack) -> bool:
        """False if the acknowledgement says nothing new."""
        if ack.term != self._node.replica.term or not follower.acked < ack.count <= follower.sent:
            return False
        follower.acked = ack.count
        return True

    def commit(self) -> None:
        replica = self._node.replica
        held = dict.fromkeys(replica.roster, 0)
        if self._node.me in held:
            held[self._node.me] = len(replica.log)
        for follower in self.players.values():
            if follower.link.peer in held:
                held[follower.link.peer] = max(held[follower.link.peer], follower.acked)
        count = sorted(held.values())[(len(held) - 1) // 2]
        # An older term's entry may still be replaced, until one of this term stands on it (Raft, 5.4.2).
        if count > replica.commit and replica.log.after(count).term == replica.term:
            replica.commit = count

    def serve(self, watchers_too: bool) -> None:
        replica = self._node.replica
        roster = replica.roster
        pieces: dict[tuple[int, int], Entries] = {}
        for follower in (*self.players.values(), *(self.watchers.values() if watchers_too else ())):
            # Whoever has no vote gets only what is committed.
            end = len(replica.log) if follower.link.peer in roster else replica.commit
            if follower.sent < end or follower.told != replica.commit:
                self._send_piece(follower, end, pieces)

    def _send_piece(self, follower: Follower, end: int, pieces: dict[tuple[int, int], Entries]) -> None:
        replica, first = self._node.replica, follower.sent
        log = replica.log
        end = max(end, first)
        room = log.after(follower.acked).size + WINDOW
        if log.after(end).size > room or end - first > LONGEST_ARRAY:
            if follower.acked < first:
                return
            fitting = bisect_right(log.entries, room, first, end, key=lambda kept: kept.size)
            end = max(first + 1, min(fitting, first + LONGEST_ARRAY))
        if (first, end) not in pieces:
            raws = tuple(kept.raw for kept in log.entries[first:end])
            pieces[first, end] = Entries(replica.term, first, raws, replica.commit, end == len(log))
        self._node.send(follower.link, pieces[first, end])
        follower.sent, follower.told = end, replica.commit
