"""How this copy can be reached: its door, its addresses, and its announcement on the LAN."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

from pacnet.protocol.lobby import Lobby
from pacnet.protocol.wire.txt_record import TxtRecord
from pacnet.runtime.attendee import Attendee
from pacnet.runtime.net.connection import Connection, LinkError
from pacnet.runtime.net.interfaces import own_addresses
from pacnet.runtime.net.listener import Listener
from pacnet.runtime.place import Place
from pacnet.table.addresses import Address
from pacnet.table.view import Contact, Stage, TableView
from pacnet.table.visit import DEFAULT_PORT
from pacnet.text import PacnetError, Text

#: Seconds between looks at the network adapters. A cable or Wi-Fi may bring a new address.
_RECHECK = 5.0


class Presence:
    def __init__(self, door: Listener, interface: str | None, notice: Callable[[Text], None]) -> None:
        self.door = door
        self._interface = interface
        self._notice = notice
        self._hosts = own_addresses(interface)
        self._checked = monotonic()
        self._poster: TxtRecord | None = None
        self._posters: asyncio.Queue[TxtRecord] = asyncio.Queue()
        self._announcing: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._complained = False

    @property
    def addresses(self) -> tuple[str, ...]:
        return tuple(str(Address(host, self.door.port)) for host in self._hosts)

    def tick(self, view: TableView) -> None:
        if monotonic() - self._checked > _RECHECK:
            self._checked = monotonic()
            if (hosts := own_addresses(self._interface)) != self._hosts:
                self._hosts = hosts
                self._withdraw()
        if view.stage not in (Stage.LOBBY, Stage.PLAYING) or not (
            view.hosting or view.contact is Contact.WAITING
        ):
            self._withdraw()
        elif (poster := TxtRecord.of(view)) != self._poster:
            self._poster = poster
            self._posters.put_nowait(poster)
            if not self._announcing:
                self._announcing = asyncio.create_task(self._announce(self._posters, view.hosting))
                self._tasks.add(self._announcing)
                self._announcing.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        self._withdraw()
        await asyncio.gather(self.door.close(), *self._tasks, return_exceptions=True)

    def _withdraw(self) -> None:
        if self._announcing:
            self._announcing.cancel()
            self._announcing, self._poster, self._posters = None, None, asyncio.Queue()

    async def _announce(self, posters: asyncio.Queue[TxtRecord], hosting: bool) -> None:
        from pacnet.runtime.net import mdns

        if trouble := mdns.trouble(self._interface):
            self._complain(trouble, hosting)
        try:
            await mdns.announce(self._interface, self._hosts, self.door.port, posters)
        except PacnetError as error:
            self._complain(error.text, hosting)

    def _complain(self, text: Text, hosting: bool) -> None:
        if hosting and not self._complained:
            self._complained = True
            self._notice(text)


def open_door(
    me: Attendee, place: Place, admit: Callable[[Connection], Awaitable[None]], notice: Callable[[Text], None]
) -> Presence | None:
    """None for a copy that takes no callers. Raises LinkError if a new table's host cannot listen."""
    ticket, asked = me.holding.ticket, me.hosting.port
    if not ticket.lan or me.watches:
        return None
    founding = isinstance(place.origin, Lobby)
    if founding and asked is not None:
        ports: tuple[int, ...] = (asked,)
    else:
        # The others look for it where it was. The default port is left to hosts, so that an address with
        # no port leads to the table and not to one of its guests.
        ports = (asked or ticket.port or (DEFAULT_PORT if founding else 0), 0)
    try:
        door = Listener(me.interface, ports, admit)
    except LinkError:
        if founding:
            raise
        return None
    ticket.port = door.port
    return Presence(door, me.interface, notice)
