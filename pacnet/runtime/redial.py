"""Getting back in touch: dial every missing machine again and again, and notice one that has moved on."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import monotonic

from pacnet.protocol.reporter import DIALLING
from pacnet.protocol.wire.handshake import Greeting
from pacnet.runtime.attendee import Attendee
from pacnet.runtime.net.dialling import Call, come_in, dial
from pacnet.runtime.net.finding import sightings
from pacnet.runtime.place import Place, place_at
from pacnet.runtime.sitting import Sitting
from pacnet.text import PacnetError

_PAUSE = 0.5
_SEARCH = "search"


class Redial:
    def __init__(self, me: Attendee, sitting: Sitting) -> None:
        self._me = me
        self._sitting = sitting
        self._own = me.credentials(sitting.machine.knows)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        #: Where each machine was last reached, which may be an address that it does not know of itself.
        self._reached: dict[str, str] = {}
        #: Where a machine of this table was last seen at a branch of this match.
        self._branch: tuple[str, ...] = ()
        self._moving = False

    @property
    def offer(self) -> tuple[str, ...]:
        """The addresses of a branch or a rematch that the others have gone to, if they have."""
        machine = self._sitting.machine
        if machine.moved_on:
            return self._addresses_of(machine.moved_on)
        return self._branch if self._branch and not machine.steady else ()

    def tick(self) -> None:
        machine = self._sitting.machine
        wanted = set(machine.wanted())
        if wanted and machine.adrift_since is not None and monotonic() - machine.adrift_since > DIALLING:
            wanted.add(_SEARCH)
        elif _SEARCH in self._tasks:
            self._tasks[_SEARCH].cancel()
        for peer in wanted:
            if peer not in self._tasks or self._tasks[peer].done():
                self._tasks[peer] = asyncio.create_task(
                    self._search() if peer == _SEARCH else self._dial(peer)
                )

    def link(self, call: Call) -> None:
        self._reached[call.greeting.key] = call.address
        self._sitting.link(call.connection, call.greeting.key, dialled=True)

    async def reach_offer(self) -> Place | None:
        """None if there is no offer, or it is being taken already. Raises PacnetError, and withdraws it."""
        if self._moving or not self.offer:
            return None
        self._moving = True
        sitting = self._sitting

        def suits(to: Greeting) -> bool:
            return (
                to.table == sitting.table.id
                and to.match != sitting.table.match
                and sitting.node.trusts(to.key)
            )

        try:
            await come_in(call := await dial(self.offer, suits), self._own)
        except PacnetError:
            sitting.machine.moved_on, self._branch, self._moving = None, (), False
            raise
        return place_at(call, self._me)

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _addresses_of(self, peer: str) -> tuple[str, ...]:
        reached = (self._reached[peer],) if peer in self._reached else ()
        return (*reached, *self._sitting.node.contacts().get(peer, ()))

    async def _dial(self, peer: str) -> None:
        await self._try(self._addresses_of(peer), lambda key: key == peer)
        await asyncio.sleep(_PAUSE)

    async def _search(self) -> None:
        """The others may all have new addresses. Those that wait announce themselves, as a host does."""
        node, table = self._sitting.node, self._sitting.table.id
        with suppress(PacnetError):
            seen = await sightings(self._me.interface, lambda poster: poster.table == table, 3, settle=1.3)
            for sighting in seen:
                await self._try(
                    sighting.addresses, lambda key: node.trusts(key) and key not in node.in_touch()
                )
        await asyncio.sleep(2)

    async def _try(self, addresses: Iterable[str], expected: Callable[[str], bool]) -> None:
        match = self._sitting.table.match
        with suppress(PacnetError):
            call = await dial(
                addresses, lambda greeting: expected(greeting.key) and greeting.continues(match)
            )
            if call.greeting.match == match:
                await come_in(call, self._own)
                self.link(call)
            else:
                self._branch = (call.address,)
                call.connection.abort()
