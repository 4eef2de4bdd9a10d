"""Keeping links to the table's other computers: by dialling, through two firewalls, or through a third."""

from pacnet.match.seating import Addresses
from pacnet.protocol.actions import Dial, Search
from pacnet.protocol.context import Context
from pacnet.protocol.inputs import DialEnded, LinkUp, Route

#: Seconds between tries: for a computer that play needs, for one that it does not, and for one that is in
#: touch already. That last try shows whether it can be dialled, and so whether it would make a good host.
URGENT, IDLE, PROBE = 0.5, 3.0, 15.0
#: Seconds for an ordinary dial to work, before other ways are tried.
HEAD_START = 0.5
#: Seconds that a computer is missing before the LAN is searched for it, and between searches.
SEARCH_AFTER, SEARCH_EVERY = 2.0, 5.0
PUNCH_PORTS = 4


class Dialler:
    def __init__(self, context: Context) -> None:
        self._context = context
        #: When each way to each computer was last tried. None while a try is under way.
        self._tried: dict[tuple[str, Route], float | None] = {}
        self._unlinked_since: dict[str, float] = {}
        #: Where each computer was last reached or seen, which may be an address that it does not know of.
        self._seen: dict[str, Addresses] = {}
        self._searched = context.now - SEARCH_EVERY

    def tick(self, hosting: bool) -> None:
        context = self._context
        wanted = self._wanted()
        self._unlinked_since = {
            peer: self._unlinked_since.get(peer, context.now)
            for peer in wanted
            if not context.links.direct_to(peer)
        }
        for peer, urgent in wanted.items():
            self._connect(peer, URGENT if urgent else IDLE)
        missing = [
            peer
            for peer, since in self._unlinked_since.items()
            if context.now - since > SEARCH_AFTER and not context.links.to(peer)
        ]
        needed = not context.replica.over and set(missing) & set(context.trusted())
        pause = SEARCH_EVERY if needed else PROBE
        searches = (hosting or not context.steady) and (context.stays or not context.replica.over)
        if missing and searches and context.now - self._searched > pause:
            self._searched = context.now
            context.actions.append(Search())

    def linked(self, up: LinkUp) -> None:
        if up.route == "direct" and up.dialled:
            self._seen[up.peer] = (up.through,)

    def ended(self, ended: DialEnded) -> None:
        self._tried[ended.peer, ended.route] = self._context.now

    def sighted(self, addresses: Addresses) -> None:
        """An announcement does not say whose it is, but a computer keeps its port at a new address."""
        context = self._context
        contacts, ports = context.contacts(), _ports(addresses)
        if set(addresses) & {*context.addresses, *self._addresses_in_touch()}:
            return
        for peer in self._unlinked_since:
            if ports & _ports(contacts.get(peer, ())):
                self._seen[peer] = addresses
        context.actions.append(Dial("", "direct", addresses))

    def hurry(self) -> None:
        """Try everyone again at once."""
        self._tried = {way: when for way, when in self._tried.items() if when is None}

    def _addresses_in_touch(self) -> list[str]:
        return [
            each
            for peer, known in self._context.contacts().items()
            if self._context.links.to(peer)
            for each in known
        ]

    def _wanted(self) -> dict[str, bool]:
        """Whom to keep a link to, and whether play waits for it. So an election needs no dialling."""
        context = self._context
        if not context.hosting.lan or (context.steady and context.me not in context.members()):
            return {}
        roster, adrift = context.replica.roster, not context.steady
        return {
            peer: not context.replica.over and (adrift or peer in roster or context.in_lobby)
            for peer in context.members()
            if peer != context.me
        }

    def _connect(self, peer: str, pause: float) -> None:
        context = self._context
        links, member = context.links.to(peer), context.member(peer)
        known = context.contacts().get(peer) or member.addresses
        addresses = tuple(dict.fromkeys((*self._seen.get(peer, ()), *known)))
        direct = [link for link in links if link.route != "relayed"]
        if addresses and not any(
            link.release_1 or (link.route == "direct" and link.dialled) for link in links
        ):
            self._try(Dial(peer, "direct", addresses), PROBE if direct else pause)
        if direct:
            for link in links:
                if link.route == "relayed" and link.dialled:
                    context.links.close(link)
        elif context.now - self._unlinked_since[peer] >= HEAD_START and not member.release_1:
            if member.punch_port and context.punch_port:
                self._try(Dial(peer, "punched", _at_ports(addresses, punch_ports(member.punch_port))), pause)
            if not links and (via := self._relay_for(peer)):
                self._try(Dial(peer, "relayed", via=via), pause)

    def _relay_for(self, peer: str) -> str | None:
        context = self._context
        relays = [
            link.peer
            for link in context.links.to(*context.trusted())
            if link.route != "relayed" and (presence := link.presence) and peer in presence.direct
        ]
        return relays[context.chance(len(relays))] if relays else None

    def _try(self, dial: Dial, pause: float) -> None:
        last = self._tried.get((dial.peer, dial.route), float("-inf"))
        if last is not None and self._context.now - last >= pause:
            self._tried[dial.peer, dial.route] = None
            self._context.actions.append(dial)


def _ports(addresses: Addresses) -> set[str]:
    return {address.rpartition(":")[2] for address in addresses}


def punch_ports(port: int) -> range:
    """All that a computer holds. After each restart it dials from the next, so the others dial them all."""
    first = port - port % PUNCH_PORTS
    return range(first, first + PUNCH_PORTS)


def _at_ports(addresses: Addresses, ports: range) -> Addresses:
    hosts = dict.fromkeys(address.rpartition(":")[0] for address in addresses)
    return tuple(f"{host}:{port}" for host in hosts for port in ports)
