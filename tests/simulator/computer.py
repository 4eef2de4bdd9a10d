"""A computer that runs the real Peer. Like the runtime, it does the Peer's actions and decides nothing."""

from collections import deque

from pacnet.match.header import Table
from pacnet.match.packing import pack, unpack
from pacnet.protocol import actions, inputs
from pacnet.protocol.arrival import Arrival
from pacnet.protocol.peer import Peer
from pacnet.protocol.wire.memory import Memory
from pacnet.rules import start
from pacnet.table.view import Contact, Stage, TableView, Update
from pacnet.table.visit import Hosting, Resume, Visitor
from pacnet.text import say
from tests.simulator.disk import Disk
from tests.support import random_event

TABLE = "a"


class Computer:
    """`watcher` comes to watch. `visitor` has the fields of a Visitor."""

    def __init__(self, world, name, watcher=False, **visitor):
        self.world, self.name, self.watcher = world, name, watcher
        self.visitor = Visitor(name=name, pace=0.1, **visitor)
        self.passcode = self.visitor.passcode
        self.disk = Disk()
        self.peer = self.admission = self.announced = self._gateway = None
        self.frozen = self.firewalled = False
        #: Its address changes with this.
        self.network = 0
        #: Whether its person makes their moves. Bots always do.
        self.plays = True
        self.view, self.updates, self.moments = TableView(), [], []
        self.ends, self.tunnels = {}, {}
        self._inputs, self._busy, self._jobs = deque(), False, set()

    def __repr__(self):
        view = self.view
        if not self.peer:
            return f"<{self.name} off: {view.closed}>"
        seats = " ".join(seat.name + "?" * seat.away + "*" * bool(seat.bot) for seat in view.seats)
        where = f"{self.match[:4]} #{view.header.table.number}" if view.header else self.match[:4]
        return (
            f"<{self.name} {where} {view.stage.name} {view.contact.name}{' host' * view.hosting} [{seats}]>"
        )

    @property
    def running(self):
        return self.peer is not None and not self.frozen

    @property
    def hosting(self):
        return self.running and self.view.hosting and self.view.contact is Contact.GOOD

    @property
    def serves_phones(self):
        return self.running and self._gateway is self.peer

    @property
    def match(self):
        return self.admission.table.match

    @property
    def port(self):
        return 2 * ord(self.name)

    @property
    def address(self):
        return f"{self.name}{self.network}:{self.port}"

    @property
    def log(self):
        """What is in the file of its present match."""
        return self.disk.files[self.match].read().log

    @property
    def notices(self):
        return [str(notice) for update in self.updates for notice in update.notices]

    def host(self, visit):
        self._boot(Table(id=TABLE), visit.hosting, opens=visit)

    def resume(self, **hosting):
        """As `host --resume` does when it cannot dial anyone."""
        visit = Resume(file=None, hosting=Hosting(**hosting))
        self._boot(Table(id=TABLE), visit.hosting, opens=(visit, self.disk.copy(self.disk.last).log.match()))

    def join(self, other):
        """As a player does who is told an address. True if the other has let them in."""
        if not self.world.can_dial(self, other) or not other.admits(self):
            return False
        self._boot(other.admission.table, contact=(other.name, (other.address,)))
        self.world.connect(self, other, "direct")
        return True

    def rejoin(self):
        """As Rejoin does. False if this computer has nothing to go back to."""
        memory = self.disk.memory and unpack(self.disk.memory, Memory)
        if memory and memory.lobby:
            self._boot(memory.table)
        elif self.disk.last:
            self._boot(self.disk.copy(self.disk.last).log.header.table)
        return self.peer is not None

    def admits(self, caller):
        admission = self.admission
        return caller.name in admission.known or admission.passcode in ("", caller.passcode)

    def kill(self, silently=False):
        for end in list(self.ends.values()):
            end.close(silently or end.relayed)
        self.peer, self.frozen, self.announced = None, False, None
        self.tunnels.clear()
        self.disk.crash()

    def cut_power(self, keep=None):
        self.kill(silently=True)
        self.disk.lose_power(keep or self.world.random.randint)

    def move_to_another_network(self):
        self.network += 1
        for end in self.ends.values():
            end.sever()
        self.take(inputs.Listening((self.address,), self.port + 1))

    def leave(self):
        self.take(inputs.Quit())

    def tick(self):
        disk = self.disk
        if self.world.random.random() < 0.1 and self.world.syncs:
            disk.sync()
        disk.catch_up()
        if disk.match and self._outcome() != self._told:
            self._inputs.append(self._tell_outcome())
        self.take(inputs.Tick(self.world.now))

    def take(self, event):
        self._inputs.append(event)
        if not self._busy:
            self._busy = True
            for _ in range(10_000):
                if not (self._inputs and self.running):
                    break
                self._do(self.peer.handle(self._inputs.popleft(), self.world.now))
            else:
                raise AssertionError(f"{self.name} goes round in circles")
            self._busy = False

    order = take

    def later(self, seconds, event):
        """An input for this run of the program, and not for one that is started meanwhile."""
        peer = self.peer
        self.world.at(seconds, lambda: self.peer is peer and self.take(event))

    def _boot(self, table, hosting=None, opens=None, contact=None):
        world, disk = self.world, self.disk
        self.kill()
        own = disk.copy(table.match)
        memory = disk.memory and unpack(disk.memory, Memory)
        self.passcode = self.visitor.passcode or (memory.state.passcode if memory else "")
        arrival = Arrival(
            self.name,
            self.visitor,
            hosting or Hosting(),
            table,
            opens,
            self.passcode,
            hosting.plays if hosting else not self.watcher,
            own or disk.copy(disk.last),
            memory,
            contact,
        )
        self.peer = Peer(
            arrival, world.random.randrange, lambda *_: world.random.randrange, world.now, world.now
        )
        self.view, self.moments, self._told = TableView(), [], None
        self._inputs.clear()
        self._open(table.match, own)
        self.take(inputs.Listening((self.address,), self.port + 1))

    def _open(self, match, copy):
        self.world.checker.opened(self, match, copy)
        self.disk.close()
        if copy:
            self.disk.open(match, copy)
            self.disk.catch_up()
            self._told = None

    def _outcome(self):
        return inputs.Stored(self.disk.match) if self.disk.whole else inputs.StoreFailed(say("full"))

    def _tell_outcome(self):
        self._told = self._outcome()
        return self._told

    def _do(self, todo):
        world, answer = self.world, None
        for action in todo:
            match action:
                case actions.Send(link, message) if link in self.ends:
                    self.ends[link].send(message)
                case actions.Close(link) if link in self.ends:
                    self.ends[link].close()
                case Update():
                    self._show(action)
                case actions.Store():
                    answer = self._store(action)
                case actions.Load(match):
                    self._open(match, copy := self.disk.copy(match))
                    answer = inputs.Loaded(copy)
                case actions.Think(job, _, header, moments, pause):
                    position = moments[-1].after if moments else start(header.game)
                    self.later(pause + 0.01, inputs.Thought(job, random_event(position, world.random)))
                case actions.Exit():
                    self.disk.close()
                    world.checker.left(self)
                    self.kill()
                case _:
                    self._do_quietly(action)
        world.checker.acted(self, todo)
        if answer is not None:
            self._inputs.appendleft(answer)

    def _do_quietly(self, action):
        match action:
            case actions.Dial():
                self.world.dial(self, action)
            case actions.TunnelInput():
                self.world.tunnel_input(self, action)
            case actions.Search():
                self.world.search(self)
            case actions.Admit():
                self.admission = action
                self.passcode = action.passcode
            case actions.ServePhones():
                self._gateway = self.peer
                self._inputs.append(inputs.ServingPhones((f"{self.name}:80",), 80))
            case actions.AdmitPhone(secret) | actions.ShowPhone(secret):
                for phone in self.world.phones:
                    if phone.id == secret and phone.computer is self and phone.connected:
                        phone.take(action)
            case actions.Announce(record):
                self.announced = record
            case actions.Remember(memory):
                self.disk.remember(pack(memory))

    def _store(self, store):
        if self.disk.match != store.header.table.match:
            self.disk.open(store.header.table.match)
        self.disk.write(store.records, store.sync)
        return self._tell_outcome()

    def _show(self, update):
        self.world.checker.shown(self, update)
        header, old = update.view.header, self.view.header
        if not header or not old or header.table.match != old.table.match:
            self.moments = []
        self.moments[update.played :] = update.moments
        self.view = update.view
        self.updates.append(update)

    @property
    def playing(self):
        return self.running and self.view.stage is Stage.PLAYING
