"""A Peer's sockets: it listens, dials and announces as the Peer says, and tells it what comes in."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from itertools import count

from pacnet.match.header import Table
from pacnet.protocol import actions, inputs
from pacnet.protocol.wire.frames import frame
from pacnet.protocol.wire.handshake import Greeting
from pacnet.runtime.net.announcer import Announcer
from pacnet.runtime.net.connection import Connection, LinkError
from pacnet.runtime.net.dialling import Call, come_in, dial, greeted
from pacnet.runtime.net.finding import sightings
from pacnet.runtime.net.handshake import Credentials, answer
from pacnet.runtime.net.listener import Listener
from pacnet.runtime.net.punching import Puncher
from pacnet.runtime.net.tls import client_context
from pacnet.runtime.net.tunnels import Tunnels
from pacnet.runtime.session.arrival import Arrived
from pacnet.table.visit import DEFAULT_PORT
from pacnet.text import PacnetError


class Connections:
    """Raises LinkError if a computer that opens a lobby cannot listen."""

    def __init__(self, arrived: Arrived, interface: str | None, tell: Callable[[inputs.Input], None]) -> None:
        self._tell = tell
        self._key = arrived.seat.signer
        self._interface = interface
        self._admission = actions.Admit(arrived.arrival.table, arrived.arrival.passcode, frozenset())
        self._open: dict[int, Connection] = {}
        self._closing: set[Connection] = set()
        self._numbers = count()
        self._tasks: set[asyncio.Task[None]] = set()
        self._packed: tuple[object, bytes] = None, b""
        self._tunnels = Tunnels(tell)
        self._listener = self._listen(arrived)
        self._puncher: Puncher | None = None
        self._announcer: Announcer | None = None
        if self._listener:
            key = arrived.seat.key
            self._puncher = puncher = Puncher(interface, key.punch_port)
            key.port, key.punch_port = self._listener.port, puncher.port
            self._announcer = Announcer(
                interface,
                key.port,
                lambda addresses: tell(inputs.Listening(addresses, puncher.port)),
                lambda text: tell(inputs.Problem(text)),
            )
        if arrived.call:
            self._called(arrived.call, "direct")

    def tick(self) -> None:
        if self._announcer:
            self._announcer.tick()

    def do(self, action: actions.NetworkAction) -> None:
        match action:
            case actions.Send(link, message):
                if connection := self._open.get(link):
                    if message is not self._packed[0]:
                        self._packed = message, frame(message)
                    connection.send_frame(self._packed[1])
            case actions.Close(link):
                self._close(link)
            case actions.TunnelInput():
                self._tunnels.receive(action, self._listener)
            case actions.Dial():
                self._spawn(self._dial(action))
            case actions.Search():
                self._spawn(self._search())
            case actions.Admit():
                self._admission = action
            case actions.Announce(record) if self._announcer:
                self._announcer.announce(record)

    async def close(self) -> None:
        """Wait a moment for the last messages to get out. Nothing stays open, even if that is cut short."""
        for task in self._tasks:
            task.cancel()
        for link in list(self._open):
            self._close(link)
        self._tunnels.close()
        if self._puncher:
            self._puncher.close()
        ending = [*self._tasks, *(self._listener.close() if self._listener else ())]
        try:
            if self._announcer:
                await self._announcer.close()
            await asyncio.gather(*ending, return_exceptions=True)
            if self._closing:
                await asyncio.wait([connection.gone for connection in self._closing], timeout=0.3)
        finally:
            for connection in self._closing:
                connection.abort()
        await asyncio.sleep(0)

    def _listen(self, arrived: Arrived) -> Listener | None:
        arrival, last_port = arrived.arrival, arrived.seat.key.port
        asked, opens = arrival.hosting.port, arrival.opens is not None
        if not arrival.hosting.lan or (arrival.visitor.unattended and arrived.watches):
            return None
        # The others look for it where it was. The default port is left to hosts, so that an address with
        # no port leads to the table and not to one of its guests.
        usual = (asked or last_port or (DEFAULT_PORT if opens else 0), 0)
        try:
            return Listener(self._interface, (asked,) if opens and asked is not None else usual, self._admit)
        except LinkError:
            if opens:
                raise
            return None

    def _credentials(self) -> Credentials:
        return Credentials(self._key, self._admission.passcode, lambda peer: peer in self._admission.known)

    async def _admit(self, connection: Connection) -> None:
        assert self._listener
        listener, table = self._listener, self._admission.table
        claim = await answer(connection, listener.fingerprint, table, self._credentials(), listener.guesses)
        number = next(self._numbers)
        self._link(
            connection,
            inputs.LinkUp(number, claim.key, claim.features, table, connection.route, False, connection.via),
        )

    async def _dial(self, order: actions.Dial) -> None:
        def suits(greeting: Greeting) -> bool:
            expected = greeting.key == order.peer if order.peer else greeting.key in self._admission.known
            return greeting.table == self._admission.table.id and expected and greeting.key != self._key.id

        try:
            with suppress(PacnetError, OSError):
                if call := await self._reach(order, suits):
                    await come_in(call, self._credentials())
                    self._called(call, order.route)
        finally:
            self._tell(inputs.DialEnded(order.peer, order.route))

    async def _reach(self, order: actions.Dial, suits: Callable[[Greeting], bool]) -> Call | None:
        if order.route == "direct":
            return await dial(order.addresses, suits)
        if order.route == "relayed":
            self._tunnels.open(order.via, order.peer, connection := Connection(client_context()))
            call = Call(connection, await greeted(connection), order.via)
            if suits(call.greeting):
                return call
            connection.abort()
        elif self._puncher and self._listener:
            # Both have dialled, so the lesser key takes the caller's part in the handshake.
            if self._key.id < order.peer:
                return await dial(order.addresses, suits, self._puncher.connect)
            await self._puncher.answer(order.addresses, self._listener)
        return None

    async def _search(self) -> None:
        table = self._admission.table.id
        for sighting in await sightings(self._interface, lambda record: record.table == table, 3, settle=1.3):
            self._tell(inputs.Sighted(sighting.addresses))

    def _called(self, call: Call, route: inputs.Route) -> None:
        greeting = call.greeting
        table = Table(id=greeting.table, match=greeting.match, ancestors=greeting.ancestors)
        number = next(self._numbers)
        self._link(
            call.connection,
            inputs.LinkUp(number, greeting.key, greeting.features, table, route, True, call.address),
        )

    def _link(self, connection: Connection, up: inputs.LinkUp) -> None:
        number, tell = up.link, self._tell
        self._open[number] = connection
        tell(up)
        connection.attach(lambda message: tell(inputs.Received(number, message)), partial(self._lost, number))

    def _lost(self, link: int) -> None:
        if link in self._open:
            self._close(link)
            self._tell(inputs.LinkDown(link))

    def _close(self, link: int) -> None:
        if connection := self._open.pop(link, None):
            connection.close()
            self._closing.add(connection)
            connection.gone.add_done_callback(lambda _: self._closing.discard(connection))

    def _spawn(self, work: Coroutine[object, object, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
