"""One machine at one match, wired to real connections, a file and the clock."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from time import monotonic

from pacnet import limits
from pacnet.match.log import Log
from pacnet.match.log_file import HardState
from pacnet.match.seating import Addresses
from pacnet.protocol.actions import Close, Send, Store
from pacnet.protocol.lobby import Lobby
from pacnet.protocol.machine import Machine
from pacnet.protocol.node import Node
from pacnet.protocol.reporter import Reporter
from pacnet.protocol.wire.frames import frame
from pacnet.protocol.wire.messages import AnyMessage, Copying
from pacnet.rules.chance import Chance
from pacnet.runtime.attendee import Attendee
from pacnet.runtime.net.connection import Connection, LinkError
from pacnet.runtime.place import Place
from pacnet.runtime.storage.match_file import MatchFile, Reopened

#: Room for every watcher, and for those who are about to be seated or told that there is no room.
_STRANGERS = limits.WATCHERS + 16


class Sitting:
    """Whoever calls the machine calls `flush` afterwards."""

    def __init__(
        self, me: Attendee, place: Place, addresses: Addresses, changed: Callable[["Sitting"], None]
    ) -> None:
        reopened = place.origin if isinstance(place.origin, Reopened) else None
        lobby = place.origin if isinstance(place.origin, Lobby) else None
        # A machine with no file may once have had one, so it is doubtful until it has caught up.
        log, standing = (
            (reopened.log, reopened.standing) if reopened else (Log(), HardState(doubtful=not lobby))
        )
        self.table = place.table
        self.node = Node(me.key.id, addresses, log, standing, monotonic())
        self.machine = Machine(self.node, partial(_dice, me.hosting.seed), secrets.randbelow, lobby)
        self.machine.sit, self.machine.earlier = place.sit, place.earlier
        self.reporter = Reporter(self.machine)
        self.journal = MatchFile(self.node.replica, me.key.id, me.visitor.save, reopened)
        self._changed = changed
        self._channels: dict[int, Connection] = {}
        self._closing: set[Connection] = set()
        self._numbers = count()
        self._closed = False

    def link(self, connection: Connection, peer: str, dialled: bool) -> None:
        """Take over a connection whose handshake is done."""
        knows = self.machine.knows
        if self._closed or self.node.ended:
            connection.abort()
            return
        if not knows(peer) and sum(not knows(link.peer) for link in self.node.links.values()) >= _STRANGERS:
            raise LinkError("this table has reached its limit of {most} watchers", most=limits.WATCHERS)
        number = next(self._numbers)
        self._channels[number] = connection
        self.machine.connected(number, peer, dialled, monotonic())
        self.flush()
        connection.attach(partial(self._received, number), partial(self._lost, number))

    def tick(self) -> None:
        self.machine.tick(monotonic())
        self.journal.tick()
        self.flush()

    def flush(self) -> None:
        """Do what the machine has asked for: first store, then send, then tell the screen."""
        if not self._closed:
            self._act()
            self._changed(self)

    def _act(self) -> None:
        actions = self.node.actions[:]
        self.node.actions.clear()
        if stores := [action for action in actions if isinstance(action, Store)]:
            self.journal.store(stores)
        packed: tuple[AnyMessage | None, bytes] = None, b""
        for action in actions:
            if isinstance(action, Send) and (connection := self._channels.get(action.link)):
                if action.message is not packed[0]:
                    packed = action.message, frame(action.message)
                connection.send_frame(packed[1])
            elif isinstance(action, Close):
                self._close(action.link)

    def end(self) -> None:
        self._closed = True
        self.journal.close()
        for number in list(self._channels):
            self._close(number)

    async def drained(self) -> None:
        """After `end`, wait a moment for the last messages to get out."""
        if self._closing:
            await asyncio.wait([connection.gone for connection in self._closing], timeout=0.3)
        for connection in list(self._closing):
            connection.abort()
        await asyncio.sleep(0)

    def _close(self, number: int) -> None:
        if connection := self._channels.pop(number, None):
            connection.close()
            self._closing.add(connection)
            connection.gone.add_done_callback(lambda _: self._closing.discard(connection))

    def _received(self, number: int, message: AnyMessage) -> None:
        if self._closed:
            return
        commit = self.node.replica.commit
        self.machine.received(number, message, monotonic())
        self._act()
        # A screen is shown nothing of the log's copying until that commits something.
        if not isinstance(message, Copying) or self.node.replica.commit != commit:
            self._changed(self)

    def _lost(self, number: int) -> None:
        if number in self._channels:
            self._close(number)
            self.machine.disconnected(number, monotonic())
            self.flush()


def _dice(seed: int | None, played: int) -> Chance:
    # A seeded draw depends only on its place in the match, so a resumed match draws the same.
    return secrets.randbelow if seed is None else Random(f"dice {seed} {played}").randrange
