"""One copy's stay at one table, through its branches and rematches, from arrival to goodbye."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from time import monotonic

from msgspec.structs import replace

from pacnet.match.header import check_name
from pacnet.protocol import founding
from pacnet.protocol.host import Host
from pacnet.protocol.lobby import Lobby
from pacnet.protocol.messages import Dismissal, MovedOn
from pacnet.protocol.obeying import obey
from pacnet.protocol.orders import AskHint, ContinueWithout, Order, Rematch, SetPace, Start, TakeOffer
from pacnet.protocol.patience import Patience
from pacnet.protocol.view import Stage, TableView, Update
from pacnet.protocol.visit import Hosting, Join, NewTable, Resume, Visit, Visitor
from pacnet.rules import Move
from pacnet.rules.position import decision
from pacnet.runtime.arrival import Arrival, Place, arrive, founder, place_at
from pacnet.runtime.channel import Channel, LinkError
from pacnet.runtime.dialling import dial
from pacnet.runtime.door import Door
from pacnet.runtime.handshake import Credentials, RefusedError, answer
from pacnet.runtime.interfaces import chosen_interface
from pacnet.runtime.keys import Key
from pacnet.runtime.pilot import Pilot
from pacnet.runtime.presence import Presence
from pacnet.runtime.redial import Redial, come_in
from pacnet.runtime.sitting import Sitting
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
        interface = chosen_interface(interface)
        session = Session(visit, visitor, interface, on_update, await arrive(visit, visitor, interface))
        await session.run(orders)
    except PacnetError as error:
        remedy = error.remedy if isinstance(error, RefusedError) else ""
        on_update(Update(view=TableView(stage=Stage.CLOSED, closed=error.text, remedy=remedy)))


class Session:
    _sitting: Sitting
    _redial: Redial

    def __init__(
        self,
        visit: Visit,
        visitor: Visitor,
        interface: str | None,
        on_update: Callable[[Update], None],
        arrival: Arrival,
    ) -> None:
        self._visit, self._visitor, self._interface = visit, visitor, interface
        self._on_update = on_update
        self._holding, self._first_place = arrival
        self._hosting = visit.hosting if isinstance(visit, NewTable | Resume) else Hosting(port=None)
        ticket = self._holding.ticket
        ticket.name, ticket.state = ticket.name or visitor.name, "seated"
        ticket.passcode = visitor.passcode.strip() or ticket.passcode
        self._key = Key(ticket.secret)
        self._pilot = Pilot(visitor, self._hosting.seed, self._notice)
        self._patience = None if visitor.continue_after is None else Patience(visitor.continue_after)
        self._presence: Presence | None = None
        #: The part of the view that the protocol does not know.
        self._base = TableView(passcode=bool(ticket.passcode))
        self._wants_rematch = False
        self._moving = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._closers: set[asyncio.Task[None]] = set()

    async def run(self, orders: asyncio.Queue[Order]) -> None:
        seated = False
        try:
            await self._open_door()
            sit = self._visitor.name if isinstance(self._visit, Join) and not self._visit.watch else None
            await self._enter(self._first_place)
            self._sit(self._first_place, sit)
            seated = True
            del self._first_place
            if self._presence:
                await self._presence.door.open()
            self._spawn(self._take_orders(orders))
            await self._stay()
        finally:
            await self._close(seated)

    async def _stay(self) -> None:
        over_since = None
        while not self._sitting.node.ended:
            self._tick()
            if self._visitor.unattended and self._sitting.reporter.view.stage is Stage.OVER:
                over_since = over_since or monotonic()
                if self._sitting.machine.everyone_has_the_end or monotonic() - over_since > _LAST_CALL:
                    return
            await asyncio.sleep(TICK)

    def _tick(self) -> None:
        sitting, machine = self._sitting, self._sitting.machine
        if not self._holding.keep():
            sitting.journal.close(cleanly=False)
            sitting.node.ended = Dismissal(say("another window on this computer has taken over this seat"))
        if self._presence:
            self._presence.tick(sitting.reporter.view)
            sitting.node.addresses = self._presence.addresses
        if self._patience and self._patience.runs_out(sitting.reporter.view, monotonic()):
            self._do(Start() if sitting.reporter.view.stage is Stage.LOBBY else ContinueWithout())
        self._redial.tick()
        self._note_surroundings()
        sitting.tick()
        if machine.branch_wanted:
            self._branch()
        elif self._base.offer:
            # Those who were in touch with the one who branched go along without being asked.
            along = machine.moved_on and not sitting.node.replica.over
            if along or self._wants_rematch or (self._visitor.unattended and not sitting.node.replica.over):
                self._do(TakeOffer())

    def _do(self, order: Order) -> None:
        sitting = self._sitting
        match order:
            case SetPace():
                self._pilot.set_pace(order)
            case AskHint():
                self._spawn(self._hint(sitting))
            case ContinueWithout():
                sitting.machine.go_on()
                sitting.machine.settle(monotonic())
            case Rematch():
                self._rematch()
            case TakeOffer():
                if not self._moving and self._offer():
                    self._moving = True
                    self._spawn(self._move(self._offer()))
            case _:
                obey(sitting.machine, order, monotonic())
        sitting.flush()

    async def _take_orders(self, orders: asyncio.Queue[Order]) -> None:
        while True:
            self._do(await orders.get())

    async def _hint(self, sitting: Sitting) -> None:
        replica = sitting.node.replica
        played = replica.committed.played
        if (
            replica.commit
            and replica.log.header.table.options.hints
            and decision(replica.log.timeline.position(played))
        ):
            move = await self._pilot.think(sitting, played, "hard")
            if sitting is self._sitting and replica.committed.played == played:
                self._report(move)

    # From one match to the next

    async def _enter(self, place: Place) -> None:
        """Finish the handshake that leads to a place, if one does."""
        if place.call:
            known = (
                place.origin.log.tip.seating if place.origin and not isinstance(place.origin, Lobby) else None
            )
            own = Credentials(
                self._key, self._holding.ticket.passcode, lambda key: bool(known and key in known.roster)
            )
            await come_in(place.call, own)

    def _sit(self, place: Place, sit: str | None = None) -> None:
        addresses = self._presence.addresses if self._presence else ()
        sitting = self._sitting = Sitting(
            place.table,
            self._key.id,
            addresses,
            place.origin,
            self._visitor.save,
            self._hosting.seed,
            self._report,
        )
        self._redial = Redial(sitting, self._credentials(), self._interface)
        self._wants_rematch = False
        sitting.machine.sit, sitting.machine.earlier = sit, place.earlier
        self._note_surroundings()
        if call := place.call:
            sitting.node.heard_of[call.greeting.key] = (call.address,)
            self._redial.reached[call.greeting.key] = call.address
            sitting.link(call.channel, call.greeting.key, dialled=True)

    def _stand_up(self) -> None:
        self._sitting.end()
        for closing in (self._sitting.drained(), self._redial.close()):
            self._closers.add(task := asyncio.create_task(closing))
            task.add_done_callback(self._closers.discard)

    def _host_next(self, lobby: Lobby) -> Host:
        self._sitting.node.broadcast(MovedOn())
        self._sitting.flush()
        self._stand_up()
        self._sit(Place(lobby.header.table, lobby))
        assert isinstance(self._sitting.machine.role, Host)
        return self._sitting.machine.role

    def _branch(self) -> None:
        node = self._sitting.node
        lobby = founding.branch(
            node.replica.log.match(), node.in_touch(), founder(self._holding, self._hosting.seed)
        )
        self._host_next(lobby).usher.start(stand_ins=False)
        self._sitting.tick()

    def _rematch(self) -> None:
        sitting = self._sitting
        if not sitting.node.replica.over:
            return
        if isinstance(sitting.machine.role, Host):
            self._host_next(
                founding.rematch(sitting.node.replica.log.match(), founder(self._holding, self._hosting.seed))
            )
        elif sitting.machine.role or self._offer():
            self._wants_rematch = True
        else:
            self._notice(say("The host has left, so there can be no rematch at this table."))

    def _offer(self) -> tuple[str, ...]:
        machine = self._sitting.machine
        if machine.moved_on:
            return self._redial.addresses_of(machine.moved_on)
        return () if machine.steady else self._redial.branch

    async def _move(self, addresses: tuple[str, ...]) -> None:
        old = self._sitting
        try:
            call = await dial(
                addresses,
                lambda to: (
                    to.table == old.table.id and to.match != old.table.match and old.node.trusts(to.key)
                ),
            )
            place = place_at(call, self._holding, None)
            await come_in(call, self._credentials())
        except PacnetError as error:
            old.machine.moved_on, self._redial.branch, self._wants_rematch = None, (), False
            self._notice(error.text)
        else:
            self._stand_up()
            self._sit(place)
        finally:
            self._moving = False

    # The door

    async def _open_door(self) -> None:
        ticket, place = self._holding.ticket, self._first_place
        if not ticket.lan or (isinstance(self._visit, Join) and self._visit.watch):
            return
        founding_one = isinstance(place.origin, Lobby)
        # The default port is left to hosts, so that a bare address finds the table and not one of its guests.
        preferred = ticket.port or (None if founding_one else 0)
        try:
            door = Door(
                self._interface,
                self._hosting.port or (0 if self._hosting.port == 0 and founding_one else None),
                preferred,
                self._admit,
            )
        except (LinkError, OSError):
            if founding_one:
                raise
            return
        ticket.port = door.port
        self._presence = Presence(door, self._interface, self._notice)

    async def _admit(self, channel: Channel) -> None:
        assert self._presence
        sitting, door = self._sitting, self._presence.door
        peer = await answer(channel, door.fingerprint, sitting.table, self._credentials(), door.guesses)
        sitting.link(channel, peer, dialled=False)

    def _credentials(self) -> Credentials:
        return Credentials(self._key, self._holding.ticket.passcode, self._sitting.machine.knows)

    # Telling the screen

    def _note_surroundings(self) -> None:
        journal = self._sitting.journal
        self._base = replace(
            self._base,
            addresses=self._sitting.node.addresses,
            file=str(journal.path) if journal.made else None,
            not_saving=journal.problem,
            offer=bool(self._offer()),
        )

    def _notice(self, text: Text) -> None:
        self._sitting.node.notices.append(text)

    def _report(self, hint: Move | None = None) -> None:
        sitting = self._sitting
        if sitting.journal.made != bool(self._base.file):
            self._note_surroundings()
        before = sitting.reporter.view
        update = sitting.reporter.report(self._base, hint)
        if sitting.reporter.view != before:
            self._note_in_ticket(sitting.reporter.view)
        if update:
            self._on_update(update)
        self._pilot.look(sitting)

    def _note_in_ticket(self, view: TableView) -> None:
        ticket = self._holding.ticket
        if view.header and view.file and (path := self._sitting.journal.path):
            ticket.file, ticket.title = str(path.resolve()), view.header.title
            ticket.players = tuple(seat.name for seat in view.seats)
            ticket.state = "finished" if self._sitting.node.replica.over else "seated"
        self._holding.store()

    # Leaving

    def _spawn(self, work: Coroutine[object, object, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _close(self, seated: bool) -> None:
        for task in self._tasks:
            task.cancel()
        if seated:
            await self._say_goodbye()
            self._stand_up()
            if self._holding.ticket.state == "seated":
                self._holding.ticket.state = "left"
            self._holding.store()
        elif call := self._first_place.call:
            call.channel.abort()
        self._holding.release()
        closing = [self._presence.close()] if self._presence else []
        await asyncio.gather(
            self._pilot.close(), *closing, *self._closers, *self._tasks, return_exceptions=True
        )

    async def _say_goodbye(self) -> None:
        sitting = self._sitting
        if not sitting.node.ended and not sitting.machine.everyone_has_the_end:
            sitting.machine.leave()
            with suppress(TimeoutError):
                async with asyncio.timeout(_GOODBYE):
                    sitting.tick()
                    while not sitting.machine.may_go:
                        await asyncio.sleep(0.01)
