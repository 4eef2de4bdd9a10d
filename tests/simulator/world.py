"""Machines that run the real protocol code on a made-up clock, network and disk. One seed fixes a run."""

import heapq
from dataclasses import dataclass, field
from itertools import count
from random import Random

from msgspec.structs import replace

from pacnet.match.header import Table
from pacnet.match.log import Log
from pacnet.match.log_file import BEGINNING, HardState, read_log, record
from pacnet.match.packing import pack, unpack
from pacnet.protocol import founding
from pacnet.protocol.actions import Close, Send, Store
from pacnet.protocol.host import Host
from pacnet.protocol.machine import Machine
from pacnet.protocol.node import Node
from pacnet.protocol.obeying import obey, stand_in
from pacnet.protocol.reporter import Reporter
from pacnet.protocol.wire.messages import AnyMessage, MovedOn
from pacnet.rules import Move, best_routes
from pacnet.rules.position import decision
from pacnet.table.orders import Play
from pacnet.table.view import TableView

TICK = 0.1


@dataclass
class Disk:
    """One match file: its records, and how many of them would outlive a power cut."""

    records: list = field(default_factory=list)
    synced: int = 0

    def read(self):
        return read_log(BEGINNING + b"".join(map(record, self.records)))

    def has_entries(self):
        return any(isinstance(content, bytes) for content in self.records)


@dataclass(eq=False)
class End:
    """One computer's end of a connection."""

    computer: "Computer"
    machine: Machine
    number: int
    other: "End" = None
    open: bool = True
    #: What has been sent to this end and not yet read. None is the close.
    queue: list = field(default_factory=list)


class Computer:
    def __init__(self, world, name, watcher=False):
        self.world, self.name, self.watcher = world, name, watcher
        self.machine = self.reporter = self.table = None
        self.disks = {}
        self.ends = {}
        self.frozen = self.lost_power = self.dismissed = False
        #: Whether it makes its moves by itself.
        self.plays = True
        self.leaving_until = None
        self.updates = []
        self._thought = None

    @property
    def running(self):
        return self.machine is not None and not self.frozen

    @property
    def view(self):
        return self.reporter.view

    @property
    def replica(self):
        return self.machine.node.replica

    @property
    def hosting(self):
        return self.running and isinstance(self.machine.role, Host) and self.machine.steady

    def boot(self, table, lobby=None):
        world = self.world
        self.kill()
        self.table = table
        disk = self.disks.setdefault(table.match, Disk())
        if disk.has_entries():
            log, standing, _ = disk.read()
            standing = replace(standing, doubtful=standing.doubtful or self.lost_power)
            disk.records.append(standing)
        else:
            disk.records.clear()
            log, standing = Log(), HardState(doubtful=not lobby)
        disk.synced, self.lost_power = len(disk.records), False
        node = Node(self.name, (self.name,), log, standing, world.now)
        self.machine = Machine(node, lambda _: world.random.randrange, world.random.randrange, lobby)
        self.reporter = Reporter(self.machine)
        self._thought = None

    def join(self, other):
        """As a player does who is told an address. True if the other answered."""
        if not self.world.reachable(self, other):
            return False
        earlier = self.machine and self.replica.log and self.replica.log.timeline.events
        self.boot(other.table)
        self.machine.sit = None if self.watcher else self.name
        self.machine.earlier = earlier or ()
        self.machine.node.heard_of[other.name] = (other.name,)
        self.world.connect(self, other)
        return True

    def kill(self, silently=False):
        for end in list(self.ends.values()):
            self.world.hang_up(end, silently)
        self.machine, self.frozen, self.leaving_until = None, False, None

    def cut_power(self):
        disk = self.disks[self.table.match]
        del disk.records[self.world.random.randint(disk.synced, len(disk.records)) :]
        self.lost_power = True
        self.kill(silently=True)

    def leave(self):
        self.machine.leave()
        self.leaving_until = self.world.now + 1

    def order(self, order):
        obey(self.machine, order, self.world.now)
        self.flush()

    def go_on(self):
        self.machine.go_on()
        self.flush()

    def tick(self):
        world, machine = self.world, self.machine
        machine.tick(world.now)
        self.flush()
        if machine.node.ended or (self.leaving_until and (machine.may_go or world.now > self.leaving_until)):
            self.dismissed = bool(machine.node.ended and self.replica.seating)
            world.checker.ended(self, machine.node.ended)
            self.kill()
            return
        if machine.branch_wanted:
            self._branch()
        elif machine.moved_on and self.join(world.computers[machine.moved_on]):
            pass
        else:
            if world.random.random() < 0.1:
                disk = self.disks[self.table.match]
                disk.synced = len(disk.records)
            self._redial()
            self._think()

    def flush(self):
        node, disk = self.machine.node, self.disks[self.table.match]
        actions, node.actions[:] = node.actions[:], []
        for action in actions:
            if isinstance(action, Store):
                first = isinstance(action.content, bytes) and not disk.has_entries()
                disk.records.append(action.content)
                disk.synced = len(disk.records) if action.sync or first else disk.synced
            elif isinstance(action, Send) and action.link in self.ends:
                self.world.send(self.ends[action.link], action.message)
            elif isinstance(action, Close) and action.link in self.ends:
                self.world.hang_up(self.ends[action.link])
        if update := self.reporter.report(TableView()):
            self.updates.append(update)
            self.world.checker.shown(self, update)

    def _branch(self):
        node = self.machine.node
        table = Table(id="a", match=f"{next(self.world.numbers):x}")
        lobby = founding.branch(node.replica.log.match(), node.in_touch(), founding.Founder(self.name, table))
        self.world.checker.branched(self, lobby)
        node.broadcast(MovedOn())
        self.flush()
        self.boot(lobby.header.table, lobby)
        self.machine.role.usher.start(stand_ins=False)
        self.flush()

    def _redial(self):
        world = self.world
        for peer in self.machine.wanted():
            other = world.computers.get(peer)
            if other and world.random.random() < 0.3 and world.reachable(self, other):
                if other.table.match == self.table.match:
                    world.connect(self, other)
                elif self.table.match in other.table.ancestors and not self.machine.steady:
                    self.join(other)
                    return

    def _think(self):
        machine, committed = self.machine, self.replica.committed
        if not (self.plays and machine.steady and committed.seating) or self.world.random.random() < 0.5:
            return
        position = self.replica.log.timeline.position(committed.played)
        thought = (committed.played, self.replica.term, committed.seating)
        if not (due := decision(position)) or thought == self._thought:
            return
        seat = committed.seating.seats[due.seat]
        if seat.owner == self.name or (seat.bot and self.hosting):
            self._thought = thought
            route = self.world.random.choice(list(best_routes(position, breadth=1).values()))
            play = Play(committed.played, Move(due.piece, route.path))
            (obey if seat.owner == self.name else stand_in)(machine, play, self.world.now)
            self.flush()


class World:
    def __init__(self, seed, checker):
        self.random = Random(seed)
        self.checker = checker
        self.now = 0.0
        self.computers = {}
        self.numbers = count(1)
        #: (from, to) for each direction in which nothing gets through.
        self.cut = set()
        self.delay = 0.005
        self.sent = []
        self._due = []

    def add(self, name, watcher=False):
        computer = self.computers[name] = Computer(self, name, watcher)
        self._at(self.random.random() * TICK, self._tick, computer)
        return computer

    def run(self, seconds, until=lambda: False):
        """True as soon as `until` holds."""
        end = self.now + seconds
        while self._due and self._due[0][0] <= end:
            self.now, _, action, subject = heapq.heappop(self._due)
            action(subject)
            if until():
                return True
        self.now = end
        return False

    def isolate(self, names):
        inside, outside = set(names), self.computers.keys() - set(names)
        self.cut |= {pair for one in inside for other in outside for pair in ((one, other), (other, one))}

    def reachable(self, one, other):
        return (
            other.running
            and not other.watcher
            and not {(one.name, other.name), (other.name, one.name)} & self.cut
        )

    def connect(self, caller, called):
        near, far = (End(each, each.machine, next(self.numbers)) for each in (caller, called))
        near.other, far.other = far, near
        for end in (near, far):
            end.computer.ends[end.number] = end
        for end in (far, near):
            end.machine.connected(end.number, end.other.computer.name, end is near, self.now)
            end.computer.flush()

    def send(self, end, message):
        if end.open:
            self.sent.append((end.computer.name, end.other.computer.name, message))
            self._post(end.other, pack(message))

    def hang_up(self, end, silently=False):
        end.open = False
        del end.computer.ends[end.number]
        if not silently:
            self._post(end.other, None)

    def break_connection(self, end):
        """Both ends are told, and what was on its way is lost."""
        for each in (end, end.other):
            each.queue.clear()
            self._post(each, None)

    def _post(self, end, payload):
        if not end.queue:
            self._at(self.random.expovariate(1 / self.delay), self._deliver, end)
        end.queue.append(payload)

    def _deliver(self, end):
        computer = end.computer
        if not end.open or not end.queue:
            return
        if computer.frozen or (end.other.computer.name, computer.name) in self.cut:
            self._at(0.3, self._deliver, end)
            return
        for _ in range(self.random.randint(1, len(end.queue))):
            payload = end.queue.pop(0)
            if payload is None:
                self.hang_up(end, silently=True)
                end.machine.disconnected(end.number, self.now)
            else:
                end.machine.received(end.number, unpack(payload, AnyMessage), self.now)
            computer.flush()
            if not end.open:
                return
        if end.queue:
            self._at(self.random.expovariate(1 / self.delay), self._deliver, end)

    def _tick(self, computer):
        if computer.running:
            computer.tick()
        self._at(TICK, self._tick, computer)

    def _at(self, delay, action, subject):
        heapq.heappush(self._due, (self.now + delay, next(self.numbers), action, subject))
