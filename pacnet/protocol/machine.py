"""One machine at one match. It is handed the time and what happened, and lists what to send and store.

It is the host, a guest, or between hosts. This module decides which; the roles do the rest.
"""

from collections.abc import Sequence
from contextlib import suppress

from pacnet import limits
from pacnet.match.seating import Addresses
from pacnet.protocol.election import GRACE, Election
from pacnet.protocol.guest import Guest
from pacnet.protocol.host import Dice, Host
from pacnet.protocol.lobby import Lobby
from pacnet.protocol.node import HEARTBEAT, SILENCE, Link, Node
from pacnet.protocol.seats import owners
from pacnet.protocol.team import TeamLine
from pacnet.protocol.wire.messages import (
    RECENT_EVENTS,
    AnyMessage,
    Contacts,
    Copying,
    Dismissal,
    Follow,
    ForGuest,
    ForHost,
    Goodbye,
    GoOn,
    Intent,
    MovedOn,
    MoveRefused,
    RequestVote,
    Status,
    Team,
    Vote,
)
from pacnet.rules import Event, RuleError
from pacnet.rules.chance import Chance
from pacnet.text import say

_FLOOD = Dismissal(
    say("more than {most} messages a second were sent", most=limits.UNASKED_PER_SECOND), final=False
)


class Machine:
    def __init__(self, node: Node, dice: Dice, chance: Chance, lobby: Lobby | None = None) -> None:
        self.node = node
        self.team = TeamLine(node)
        self.role: Host | Guest | None = None
        #: The name under which to ask for a seat, until this machine has one.
        self.sit: str | None = None
        #: What this machine knows of the match that this one branches from.
        self.earlier: Sequence[Event] = ()
        #: This machine's move, until it is committed or refused. A new host is sent it again.
        self.intent: Intent | None = None
        #: Since when there has been no host with a majority.
        self.adrift_since: float | None = node.now
        #: A player has asked this machine to start a branch.
        self.branch_wanted = False
        #: The machine that has said that it now hosts a branch or a rematch.
        self.moved_on: str | None = None
        self._dice = dice
        self._election = Election(node, chance)
        self._status: Status | None = None
        self._next_beat = node.now
        self._watchers = 0
        if lobby:
            node.replica.promise(1, node.me)
            self.role = Host(node, dice, lobby)

    @property
    def steady(self) -> bool:
        """Whether there is a host with a majority."""
        return bool(self.role and self.role.majority)

    @property
    def everyone_has_the_end(self) -> bool:
        return self.node.replica.over and all(
            link.status and link.status.over for link in self.node.links.values()
        )

    def knows(self, peer: str) -> bool:
        """Whether a machine's key is enough to let it in, with no passcode."""
        return self.node.trusts(peer) or (
            isinstance(self.role, Host) and peer in owners(self.role.usher.seats)
        )

    def wanted(self) -> dict[str, Addresses]:
        """The machines to dial. The roster keeps all its links up, so an election needs no dialling."""
        node = self.node
        if node.ended or self.everyone_has_the_end or (self.steady and node.me not in node.replica.roster):
            return {}
        known, in_touch = node.contacts(), node.in_touch()
        return {
            peer: known[peer]
            for peer in (node.replica.roster if self.steady else known)
            if peer not in in_touch
        }

    def connected(self, link_id: int, peer: str, dialled: bool, now: float) -> None:
        node = self.node
        node.now = now
        link = node.open(link_id, peer, dialled)
        if not self.steady and node.trusts(peer):
            node.broadcast(Contacts(node.contacts()))
        else:
            node.send(link, Contacts(node.contacts()))
        if self._status:
            node.send(link, self._status)
        self.settle(now)

    def disconnected(self, link_id: int, now: float) -> None:
        self.node.links.pop(link_id, None)
        self.settle(now, ticked=True)

    def received(self, link_id: int, message: AnyMessage, now: float) -> None:
        node = self.node
        node.now = now
        if (link := node.links.get(link_id)) and not node.ended:
            link.heard = now
            if not self._receive(link, message) and not link.allowance.spend(now):
                node.close(link, _FLOOD)
            # Most messages only copy the log. Little can follow from those, and the next tick does the rest.
            if not isinstance(message, Copying):
                self.settle(now)
            elif isinstance(self.role, Host) and not self.role.usher.lobby:
                self.role.followers.commit()
                self.role.followers.serve(watchers_too=False)

    def tick(self, now: float) -> None:
        """Call this about ten times a second."""
        node = self.node
        node.now = now
        for link in list(node.links.values()):
            if now - link.heard > SILENCE or (
                now - link.opened > limits.HANDSHAKE_SECONDS and self._idle(link)
            ):
                node.close(link)
        if now >= self._next_beat:
            self._next_beat = now + HEARTBEAT
            self._status = None
            self._watchers = len(self.role.followers.watchers) if isinstance(self.role, Host) else 0
            node.replica.store_standing()
            self.team.repeat()
        self.team.flush()
        self.settle(now, ticked=True)

    def settle(self, now: float, ticked: bool = False) -> None:
        """Do all that follows from what has just happened."""
        node = self.node
        node.now = now
        if node.ended:
            return
        self._check_host()
        if self.steady:
            self._election.call_off()
        elif not isinstance(self.role, Host) and not self.everyone_has_the_end and self._election.stand():
            self._win()
        if isinstance(self.role, Host):
            self.role.settle(ticked)
        if self.intent and node.replica.committed.played > self.intent.played:
            self.intent = None
        self._note_drift()
        if (status := self._current_status()) != self._status:
            self._status = status
            node.broadcast(status)

    def go_on(self) -> None:
        """Continue without those who are away, here or at the machine whose place that is."""
        node = self.node
        if isinstance(self.role, Host) and self.steady:
            self.role.usher.seat_stand_ins()
        elif isinstance(self.role, Guest) and self.steady:
            node.send(self.role.link, GoOn())
        elif node.replica.seating:
            # The machine that holds the most starts the branch, so nothing that was shown is rolled again.
            held = {
                link.peer: link.status.progress
                for link in node.links.values()
                if link.status and link.peer in node.replica.roster
            }
            held[node.me] = node.replica.progress
            best = max(held, key=lambda peer: (held[peer], peer))
            self.branch_wanted = best == node.me
            node.tell(best, GoOn())

    def leave(self) -> None:
        """Begin to get off the roster, so that the others keep their majority. See `may_go`."""
        if isinstance(self.role, Guest):
            self.node.send(self.role.link, Goodbye())
        elif self.role and self.role.usher.lobby:
            self.node.broadcast(Dismissal(say("the host has closed the table")))
        elif self.role:
            self.role.usher.leaving.add(self.node.me)

    @property
    def may_go(self) -> bool:
        replica = self.node.replica
        seating = replica.committed.seating
        needed = seating and self.node.me in seating.roster and len(seating.roster) > 1
        return not needed or not self.steady or self.everyone_has_the_end or bool(self.node.ended)

    def _receive(self, link: Link, message: AnyMessage) -> bool:
        """True if the message was asked for."""
        role = self.role
        from_host = isinstance(role, Guest) and link is role.link
        if isinstance(message, ForHost):
            return isinstance(role, Host) and role.receive(link, message)
        if isinstance(message, ForGuest):
            if from_host and isinstance(role, Guest):
                role.receive(message)
                if isinstance(message, MoveRefused) and self.intent and self.intent.played == message.played:
                    self.intent = None
        elif isinstance(message, Team):
            self.team.receive(link, message.whisper)
        else:
            if isinstance(message, Status):
                link.status = message
            if from_host or self.node.trusts(link.peer):
                self._heed(link, message, from_host)
        return from_host

    def _heed(
        self,
        link: Link,
        message: Status | Contacts | RequestVote | Vote | GoOn | MovedOn | Dismissal,
        from_host: bool,
    ) -> None:
        node = self.node
        match message:
            case Status():
                self._observe(message.term)
                self._consider(link, message)
            case Contacts(machines):
                self._learn(link.peer, machines)
            case RequestVote():
                if not message.trial:
                    self._observe(message.term)
                self._election.answer(link, message, self.steady)
            case Vote():
                if self._election.count(link, message):
                    self._win()
            case GoOn() if not isinstance(self.role, Guest) or not self.steady:
                self.go_on()
            case MovedOn() if from_host or not self.steady:
                self.moved_on = link.peer
            case Dismissal() if from_host and message.final:
                node.ended = message
            case Dismissal():
                node.close(link)

    def _observe(self, term: int) -> None:
        if term > self.node.replica.term:
            self.node.replica.promise(term, None)
            self.role = None
            self._election.call_off(GRACE / 4)

    def _consider(self, link: Link, status: Status) -> None:
        """Follow a machine that hosts, and stop following one that no longer does."""
        node, replica = self.node, self.node.replica
        if status.term != replica.term:
            return
        if isinstance(self.role, Guest) and self.role.link.peer == link.peer and not status.hosting:
            self.role = None
        elif self.role is None and status.hosting:
            self.role = Guest(node, link)
            self._election.call_off(GRACE)
            if replica.seating and node.me in owners(replica.seating.seats):
                self.sit = None
            skipped = max(0, len(self.earlier) - RECENT_EVENTS)
            recent = () if replica.log else tuple(self.earlier[skipped:])
            have = replica.commit
            node.send(
                link,
                Follow(
                    replica.term, have, replica.log.digest(have), node.addresses, self.sit, recent, skipped
                ),
            )
            if self.intent:
                node.send(link, self.intent)

    def _learn(self, sender: str, machines: dict[str, Addresses]) -> None:
        node = self.node
        if not self.steady:
            for peer, addresses in machines.items():
                # One that is in touch says itself where it listens, but may be new to this machine's log.
                better_known = peer != sender and peer in node.in_touch() and node.trusts(peer)
                if peer != node.me and not better_known:
                    node.heard_of[peer] = addresses

    def _win(self) -> None:
        self.node.replica.doubtful = False
        self.role = Host(self.node, self._dice)
        if self.intent:
            with suppress(RuleError):
                self.role.play(self.intent, self.node.me)

    def _check_host(self) -> None:
        node, role = self.node, self.role
        if isinstance(role, Guest) and (role.link.id not in node.links or role.term != node.replica.term):
            self.role = None
        if self.role or node.replica.seating:
            return
        if not node.links:
            node.ended = Dismissal(say("the connection to the host is lost"))
        elif node.now - (self.adrift_since or node.now) > SILENCE and any(
            link.status and link.status.over for link in node.links.values()
        ):
            node.ended = Dismissal(say("the match is over, and its host has left"))

    def _note_drift(self) -> None:
        node = self.node
        steady = self.steady
        if steady != (self.adrift_since is None):
            self.adrift_since = None if steady else node.now
            # A machine with an old log may know nothing of the others, or of the new host.
            node.broadcast(Contacts(node.contacts()))
        if steady and node.heard_of and (not isinstance(self.role, Guest) or self.role.caught_up):
            # The log now says who belongs, and hearsay must not keep a removed machine trusted.
            node.heard_of.clear()

    def _idle(self, link: Link) -> bool:
        """Whether a link is held open by a machine that neither follows this one nor shares its roster."""
        role, roster = self.role, self.node.replica.roster
        if not self.steady and self.node.trusts(link.peer):
            return False
        if isinstance(role, Host) and role.followers.get(link):
            return False
        return not (isinstance(role, Guest) and link is role.link) and not (
            link.peer in roster and self.node.me in roster
        )

    def _current_status(self) -> Status:
        replica, role = self.node.replica, self.role
        progress = (0, 0) if self.steady else replica.progress
        if not isinstance(role, Host):
            return Status(replica.term, progress=progress, over=replica.over)
        here = role.usher.present()
        seats = enumerate(role.usher.seats)
        away = tuple(number for number, seat in seats if seat.owner and seat.owner not in here)
        return Status(replica.term, True, role.majority, away, self._watchers, progress, replica.over)
