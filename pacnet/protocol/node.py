"""What a machine has in every role: its replica, its links, and things to do and to tell."""

from dataclasses import dataclass

from pacnet import limits
from pacnet.match.log import Log
from pacnet.match.log_file import HardState
from pacnet.match.seating import Addresses
from pacnet.protocol.actions import Action, Close, Send
from pacnet.protocol.rate_limit import RateLimit
from pacnet.protocol.replica import Replica
from pacnet.protocol.wire.messages import AnyMessage, Dismissal, Status
from pacnet.text import Text

HEARTBEAT = 1.0
SILENCE = 5.0


@dataclass(slots=True, eq=False)
class Link:
    """A connection to a machine that has proved its key. There may be one each way."""

    id: int
    peer: str
    dialled: bool
    opened: float
    heard: float
    allowance: RateLimit
    status: Status | None = None


class Node:
    def __init__(self, me: str, addresses: Addresses, log: Log, standing: HardState, now: float) -> None:
        self.me = me
        self.addresses = addresses
        self.now = now
        self.actions: list[Action] = []
        self.replica = Replica(log, standing, self.actions)
        self.links: dict[int, Link] = {}
        #: Machines that the player chose or a trusted machine named, with their newest addresses.
        self.heard_of: dict[str, Addresses] = {}
        self.notices: list[Text] = []
        #: Why this machine's last move was refused, until that is reported.
        self.refusal: Text | None = None
        #: Why this machine is out of the match.
        self.ended: Dismissal | None = None

    def trusts(self, peer: str) -> bool:
        """Whether a machine may vote, host or name others. A watcher or a stranger may not."""
        seating = self.replica.seating
        return peer in self.heard_of or bool(seating and (peer in seating.roster or seating.seats_of(peer)))

    def contacts(self) -> dict[str, Addresses]:
        return self.replica.roster | self.heard_of | {self.me: self.addresses}

    def in_touch(self) -> set[str]:
        return {self.me, *(link.peer for link in self.links.values())}

    def link_to(self, peer: str) -> Link | None:
        """The liveliest link to a machine."""
        links = [link for link in self.links.values() if link.peer == peer]
        return max(links, key=lambda link: link.heard, default=None)

    def open(self, link_id: int, peer: str, dialled: bool) -> Link:
        for old in [link for link in self.links.values() if (link.peer, link.dialled) == (peer, dialled)]:
            self.close(old)
        allowance = RateLimit(limits.UNASKED_PER_SECOND, limits.UNASKED_BURST, self.now)
        link = self.links[link_id] = Link(link_id, peer, dialled, self.now, self.now, allowance)
        return link

    def send(self, link: Link, message: AnyMessage) -> None:
        if link.id in self.links:
            self.actions.append(Send(link.id, message))

    def tell(self, peer: str, message: AnyMessage) -> None:
        if link := self.link_to(peer):
            self.send(link, message)

    def broadcast(self, message: AnyMessage) -> None:
        self.actions.extend(Send(link, message) for link in self.links)

    def close(self, link: Link, why: Dismissal | None = None) -> None:
        if why:
            self.send(link, why)
        if self.links.pop(link.id, None):
            self.actions.append(Close(link.id))
