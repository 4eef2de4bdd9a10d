"""Getting back in touch: dial every missing machine again and again, and notice one that has moved on."""

import asyncio
from collections.abc import Callable, Iterable
from time import monotonic

from pacnet import limits
from pacnet.protocol.greetings import Greeting
from pacnet.protocol.reporter import DIALLING
from pacnet.runtime.dialling import Call, dial
from pacnet.runtime.handshake import Credentials, claim
from pacnet.runtime.sitting import Sitting
from pacnet.text import PacnetError

_PAUSE = 0.5
_SEARCH = "search"


async def come_in(call: Call, own: Credentials) -> None:
    """Finish the handshake, or close the connection. Raises PacnetError."""
    try:
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            await claim(call.channel, call.greeting, own)
    except BaseException as error:
        call.channel.abort()
        if isinstance(error, TimeoutError):
            raise PacnetError("{address} has stopped answering", address=call.address) from None
        raise


class Redial:
    def __init__(self, sitting: Sitting, own: Credentials, interface: str | None) -> None:
        self._sitting = sitting
        self._own = own
        self._interface = interface
        self._tasks: dict[str, asyncio.Task[None]] = {}
        #: Where each machine was last reached, which may be an address that it does not know of itself.
        self.reached: dict[str, str] = {}
        #: Where a machine of this table was last seen at a branch of this match.
        self.branch: tuple[str, ...] = ()

    def tick(self) -> None:
        machine = self._sitting.machine
        wanted = set(machine.wanted())
        if wanted and machine.adrift_since is not None and monotonic() - machine.adrift_since > DIALLING:
            wanted.add(_SEARCH)
        # One that is in the middle of its handshake is left to finish: the other side counts on it.
        if _SEARCH in self._tasks and _SEARCH not in wanted:
            self._tasks.pop(_SEARCH).cancel()
        for peer in wanted:
            if peer not in self._tasks or self._tasks[peer].done():
                self._tasks[peer] = asyncio.create_task(
                    self._search() if peer == _SEARCH else self._dial(peer)
                )

    def addresses_of(self, peer: str) -> tuple[str, ...]:
        reached = (self.reached[peer],) if peer in self.reached else ()
        return (*reached, *self._sitting.node.contacts().get(peer, ()))

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _dial(self, peer: str) -> None:
        await self._try(self.addresses_of(peer), lambda key: key == peer)
        await asyncio.sleep(_PAUSE)

    async def _search(self) -> None:
        """The others may all have new addresses. Those that wait announce themselves, as a host does."""
        from pacnet.runtime.finding import sightings

        node, table = self._sitting.node, self._sitting.table.id
        try:
            seen = await sightings(self._interface, lambda each: each.poster.table == table, 3, settle=1.3)
        except PacnetError:
            seen = []
        for sighting in seen:
            await self._try(sighting.addresses, lambda key: node.trusts(key) and key not in node.in_touch())
        await asyncio.sleep(2)

    async def _try(self, addresses: Iterable[str], expected: Callable[[str], bool]) -> None:
        table = self._sitting.table

        def suits(greeting: Greeting) -> bool:
            return expected(greeting.key) and greeting.continues(table.match)

        try:
            call = await dial(addresses, suits)
        except PacnetError:
            return
        if call.greeting.match != table.match:
            self.branch = (call.address,)
            call.channel.abort()
            return
        try:
            await come_in(call, self._own)
            self._sitting.link(call.channel, call.greeting.key, dialled=True)
        except PacnetError:
            call.channel.abort()
        else:
            self.reached[call.greeting.key] = call.address
