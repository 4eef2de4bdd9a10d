"""How this copy can be reached: its door, its addresses, and its announcement on the LAN."""

import asyncio
from collections.abc import Callable
from time import monotonic

from pacnet.protocol.addresses import Address
from pacnet.protocol.poster import Poster
from pacnet.protocol.view import Contact, Stage, TableView
from pacnet.runtime.door import Door
from pacnet.runtime.interfaces import own_addresses
from pacnet.text import PacnetError, Text

#: Seconds between looks at the network adapters. A cable or Wi-Fi may bring a new address.
_RECHECK = 5.0


class Presence:
    def __init__(self, door: Door, interface: str | None, notice: Callable[[Text], None]) -> None:
        self.door = door
        self._interface = interface
        self._notice = notice
        self._hosts = own_addresses(interface)
        self._checked = monotonic()
        self._poster: Poster | None = None
        self._posters: asyncio.Queue[Poster] = asyncio.Queue()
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
        elif (poster := Poster.of(view)) != self._poster:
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

    async def _announce(self, posters: asyncio.Queue[Poster], hosting: bool) -> None:
        from pacnet.runtime import mdns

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
