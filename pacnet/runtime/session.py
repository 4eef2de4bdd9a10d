"""One copy's stay at one table, through its branches and rematches, from arrival to goodbye."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from time import monotonic

from msgspec.structs import replace

from pacnet.match.header import check_name
from pacnet.protocol import founding
from pacnet.protocol.host import Host
from pacnet.protocol.lobby import Lobby
from pacnet.protocol.obeying import obey
from pacnet.protocol.patience import Patience
from pacnet.protocol.wire.messages import Dismissal, MovedOn
from pacnet.rules import Move
from pacnet.runtime.arrival import arrive
from pacnet.runtime.attendee import Attendee
from pacnet.runtime.net.announcer import Presence, open_door
from pacnet.runtime.net.connection import Connection
from pacnet.runtime.net.handshake import RefusedError, answer
from pacnet.runtime.net.interfaces import chosen_interface
from pacnet.runtime.pilot import Pilot
from pacnet.runtime.place import Place
from pacnet.runtime.redial import Redial
from pacnet.runtime.sitting import Sitting
from pacnet.table.orders import AskHint, ContinueWithout, Order, Rematch, SetPace, Start, TakeOffer
from pacnet.table.view import Stage, TableView, Update
from pacnet.table.visit import Visit, Visitor
from pacnet.text import PacnetError, Text, printable, say

TICK = 0.1
#: Seconds to wait for the others to take note of a goodbye, and to get the end of the match.
_GOODBYE, _LAST_CALL = 1.0, 5.0


async def attend(
    visit: Visit,
    visitor: Visitor,
    interface: str | None,
    on_update: Callable[[Update], None],
    orders: asyncio.Queue[Order],
) -> None:
    """Stay at a table until this is cancelled. If the stay ends otherwise, the last update says why."""
    try:
        visitor = replace(visitor, name=printable(check_name(visitor.name)))
        session = Session(*await arrive(visit, visitor, chosen_interface(interface)), on_update)
        await session.run(orders)
    except PacnetError as error:
        remedy = error.remedy if isinstance(error, RefusedError) else ""
        on_update(Update(view=TableView(stage=Stage.CLOSED, closed=error.text, remedy=remedy)))


class Session:
    def __init__(self, me: Attendee, place: Place, on_update: Callable[[Update], None]) -> None:
        self._me = me
        self._on_update = on_update
        self._pilot = Pilot(me.visitor, me.hosting.seed, self._notice)
        self._patience = Patience(me.visitor.continue_after)
        #: Work that ends with the stay, and work that is waited for when it ends.
        self._errands: set[asyncio.Task[None]] = set()
        self._closing: set[asyncio.Task[None]] = set()
        try:
            self._presence: Presence | None = open_door(me, place, self._admit, self._notice)
        except PacnetError:
            me.holding.release()
            raise
        self._sit(place)

    async def run(self, orders: asyncio.Queue[Order]) -> None:
        _spawn(self._errands, self._take_orders(orders))
        over_since = None
        try:
            while not self._sitting.node.ended:
                self._tick()
                if self._me.visitor.unattended and self._sitting.reporter.view.stage is Stage.OVER:
                    over_since = over_since or monotonic()
                    if self._sitting.machine.everyone_has_the_end or monotonic() - over_since > _LAST_CALL:
                        return
                await asyncio.sleep(TICK)
        finally:
            await self._leave()

    def _tick(self) -> None:
        sitting, view = self._sitting, self._sitting.reporter.view
        if not self._me.holding.keep():
            sitting.journal.close(cleanly=False)
            sitting.node.ended = Dismissal(say("another window on this computer has taken over this seat"))
        if self._presence:
            self._presence.tick(view)
            sitting.node.addresses = self._presence.addresses
        if self._patience.runs_out(view, monotonic()):
            self._do(Start() if view.stage is Stage.LOBBY else ContinueWithout())
        self._redial.tick()
        sitting.tick()
        # Those who were in touch with the one who branched go along without being asked.
        goes_along = not sitting.node.replica.over and (
            sitting.machine.moved_on or self._me.visitor.unattended
        )
        if sitting.machine.branch_wanted:
            self._branch()
        elif view.offer and (goes_along or self._wants_rematch):
            self._do(TakeOffer())

    async def _take_orders(self, orders: asyncio.Queue[Order]) -> None:
        while True:
            # As a callback of its own, so that a fault in one order is logged and does not stop the next.
            asyncio.get_running_loop().call_soon(self._do, await orders.get())

    def _do(self, order: Order) -> None:
        sitting = self._sitting
        match order:
            case SetPace():
                self._pilot.set_pace(order)
            case AskHint():
                _spawn(self._errands, self._pilot.hint(sitting, partial(self._report, sitting)))
            case Rematch():
                self._rematch()
            case TakeOffer():
                _spawn(self._errands, self._take_offer())
            case _:
                obey(sitting.machine, order, monotonic())
        self._sitting.flush()

    async def _admit(self, connection: Connection) -> None:
        assert self._presence
        sitting, door = self._sitting, self._presence.door
        own = self._me.credentials(sitting.machine.knows)
        sitting.link(
            connection, await answer(connection, door.fingerprint, sitting.table, own, door.guesses), False
        )

    def _sit(self, place: Place) -> None:
        addresses = self._presence.addresses if self._presence else ()
        self._sitting = Sitting(self._me, place, addresses, self._report)
        self._redial = Redial(self._me, self._sitting)
        self._wants_rematch = False
        if place.call:
            self._sitting.node.heard_of[place.call.greeting.key] = (place.call.address,)
            self._redial.link(place.call)

    def _stand_up(self) -> None:
        self._sitting.end()
        _spawn(self._closing, self._sitting.drained())
        _spawn(self._closing, self._redial.close())

    def _host_next(self, lobby: Lobby) -> Host:
        self._sitting.node.broadcast(MovedOn())
        self._sitting.flush()
        self._stand_up()
        self._sit(Place(lobby.header.table, lobby))
        assert isinstance(self._sitting.machine.role, Host)
        return self._sitting.machine.role

    def _branch(self) -> None:
        node = self._sitting.node
        lobby = founding.branch(node.replica.log.match(), node.in_touch(), self._me.founder())
        self._host_next(lobby).usher.start(stand_ins=False)
        self._sitting.tick()

    def _rematch(self) -> None:
        role, replica = self._sitting.machine.role, self._sitting.node.replica
        if not replica.over:
            return
        if isinstance(role, Host):
            self._host_next(founding.rematch(replica.log.match(), self._me.founder()))
        elif role or self._redial.offer:
            self._wants_rematch = True
        else:
            self._notice(say("The host has left, so there can be no rematch at this table."))

    async def _take_offer(self) -> None:
        try:
            place = await self._redial.reach_offer()
        except PacnetError as error:
            self._wants_rematch = False
            self._notice(error.text)
        else:
            if place:
                self._stand_up()
                self._sit(place)

    def _notice(self, text: Text) -> None:
        self._sitting.node.notices.append(text)

    def _report(self, sitting: Sitting, hint: Move | None = None) -> None:
        if sitting is not self._sitting:
            return
        journal, before = sitting.journal, sitting.reporter.view
        surroundings = TableView(
            addresses=sitting.node.addresses,
            passcode=bool(self._me.passcode),
            file=journal.file,
            not_saving=journal.problem,
            offer=bool(self._redial.offer),
        )
        if update := sitting.reporter.report(surroundings, hint):
            if update.view != before:
                self._me.note(update.view, sitting.node.replica.over)
            self._on_update(update)
        self._pilot.look(sitting)

    async def _leave(self) -> None:
        for errand in self._errands:
            errand.cancel()
        sitting = self._sitting
        if not sitting.node.ended and not sitting.machine.everyone_has_the_end:
            sitting.machine.leave()
            sitting.tick()
            with suppress(TimeoutError):
                async with asyncio.timeout(_GOODBYE):
                    while not sitting.machine.may_go:
                        await asyncio.sleep(0.01)
        self._stand_up()
        self._me.sign_off()
        if self._presence:
            _spawn(self._closing, self._presence.close())
        await asyncio.gather(self._pilot.close(), *self._closing, *self._errands, return_exceptions=True)


def _spawn(group: set[asyncio.Task[None]], work: Coroutine[object, object, None]) -> None:
    group.add(task := asyncio.create_task(work))
    task.add_done_callback(group.discard)
