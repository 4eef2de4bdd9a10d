"""A made-up clock and network for computers that run the real Peer. One seed fixes a run."""

import heapq
from functools import partial
from itertools import count
from random import Random

from pacnet.match.packing import pack, unpack
from pacnet.protocol import inputs
from pacnet.protocol.wire.messages import FEATURES, AnyMessage
from pacnet.rules.position import decision
from pacnet.table.orders import Play
from tests.simulator.checker import Checker
from tests.simulator.computer import Computer
from tests.support import random_event

TICK = 0.1
DIAL_TIMEOUT = 3.5


class End:
    """One computer's end of a connection."""

    relayed = False

    def __init__(self, computer):
        self.computer, self.world = computer, computer.world
        self.number = next(self.world.numbers)
        self.other = None
        self.open, self.severed = True, False
        #: What has been sent to this end and not yet read. None is the close.
        self.queue = []

    def send(self, message):
        world = self.world
        if world.sent is not None:
            world.sent.append((self.computer.name, self.other.computer.name, message))
        if not world.drops(self.computer.name, self.other.computer.name, message):
            self.other.post(world.over_the_wire(message))

    def close(self, silently=False):
        self.open = False
        self.computer.ends.pop(self.number, None)
        if not silently:
            self.other.post(None)

    def sever(self):
        """Nothing more gets through, and neither end is told."""
        self.severed = self.other.severed = True

    def reset(self):
        """Both ends are told, and what was on its way is lost."""
        for end in (self, self.other):
            end.queue.clear()
            end.post(None)

    def post(self, message):
        if not self.queue:
            self.world.at(self.world.latency(), self._deliver)
        self.queue.append(message)

    def _deliver(self):
        world, computer = self.world, self.computer
        if not self.open or not self.queue or self.severed:
            return
        if computer.frozen or (self.other.computer.name, computer.name) in world.cut:
            world.at(0.3, self._deliver)
            return
        arrived = self.queue[: world.random.randint(1, len(self.queue))]
        for message in arrived:
            if message is None:
                self.close(silently=True)
            computer.take(
                inputs.LinkDown(self.number) if message is None else inputs.Received(self.number, message)
            )
            if not self.open:
                return
        del self.queue[: len(arrived)]
        if self.queue:
            world.at(world.latency(), self._deliver)


class TunnelEnd:
    """One end of a connection through a third computer. As with TLS, a gap in its bytes ends it."""

    relayed = True

    def __init__(self, computer, key, dialled):
        self.computer, self.key, self.dialled = computer, key, dialled
        self.number = next(computer.world.numbers)
        self.linked = False
        self._sent = self._received = 0
        computer.tunnels[key] = self

    def send(self, message):
        self._sent += 1
        self._output(self._sent.to_bytes(4) + pack(message))

    def receive(self, data):
        computer, (via, peer, _) = self.computer, self.key
        self._received += 1
        if int.from_bytes(data[:4]) != self._received:
            self.reset()
        elif self.linked:
            computer.take(inputs.Received(self.number, unpack(data[4:], AnyMessage)))
        elif self.dialled or computer.admits(computer.world.computers[peer]):
            if not self.dialled:
                self.send("welcome")
            self.linked, computer.ends[self.number] = True, self
            table = computer.admission.table
            computer.take(inputs.LinkUp(self.number, peer, FEATURES, table, "relayed", self.dialled, via))
            if self.dialled:
                computer.take(inputs.DialEnded(peer, "relayed"))
        else:
            self.reset()

    def close(self, silently=False):
        if self.computer.tunnels.pop(self.key, None):
            self.computer.ends.pop(self.number, None)
            if not silently:
                self._output(b"")

    def reset(self):
        if self.computer.tunnels.get(self.key) is self:
            self.close()
            self.computer.take(
                inputs.LinkDown(self.number) if self.linked else inputs.DialEnded(self.key[1], "relayed")
            )

    def sever(self):
        pass

    def _output(self, data):
        self.computer.take(inputs.TunnelOutput(*self.key, data))


class World:
    def __init__(self, seed, record=True):
        self.random = Random(seed)
        self.checker = Checker(self)
        self.now = 0.0
        self.computers = {}
        self.phones = []
        self.numbers = count(1)
        #: (from, to) for each direction in which nothing gets through.
        self.cut = set()
        self.delay = 0.005
        #: Whether disks sync by themselves within a second or so, and whether two dials that cross connect.
        self.syncs = self.punching_works = True
        #: Says of a sender, a receiver and a message whether it is lost.
        self.drops = lambda *_: False
        #: Every message on a direct link, with its sender and its receiver.
        self.sent = [] if record else None
        self._punching = {}
        self._due = []
        self._moved = {}
        self._last_sent = None, None

    def __repr__(self):
        return f"{self.now:.1f} s: {list(self.computers.values())}"

    def add(self, name, **options):
        computer = self.computers[name] = Computer(self, name, **options)
        self.at(self.random.random() * TICK, partial(self._tick, computer))
        return computer

    def run(self, seconds, until=lambda: False):
        """True as soon as `until` holds."""
        end = self.now + seconds
        while self._due and self._due[0][0] <= end:
            self.now, _, action = heapq.heappop(self._due)
            action()
            if until():
                return True
        self.now = end
        return False

    def at(self, delay, action):
        heapq.heappush(self._due, (self.now + delay, next(self.numbers), action))

    def latency(self):
        return self.random.expovariate(1 / self.delay)

    def over_the_wire(self, message):
        if message is not self._last_sent[0]:
            self._last_sent = message, unpack(pack(message), AnyMessage)
        return self._last_sent[1]

    def isolate(self, names):
        self.separate(names, self.computers.keys() - set(names))

    def separate(self, some, others):
        self.cut |= {pair for one in some for other in others for pair in ((one, other), (other, one))}

    def connected(self, one, other):
        return not {(one.name, other.name), (other.name, one.name)} & self.cut

    def can_dial(self, one, other):
        return other.running and not other.firewalled and self.connected(one, other)

    def connect(self, caller, called, route):
        near, far = End(caller), End(called)
        near.other, far.other = far, near
        table = called.admission.table
        for end in (near, far):
            end.computer.ends[end.number] = end
        for end in (far, near):
            other = end.other.computer
            end.computer.take(
                inputs.LinkUp(end.number, other.name, FEATURES, table, route, end is near, other.address)
            )

    def dial(self, caller, dial):
        if dial.route == "relayed":
            end = TunnelEnd(caller, (dial.via, dial.peer, next(self.numbers)), dialled=True)
            end.send("hello")
            self.at(DIAL_TIMEOUT, lambda: end.linked or end.reset())
        else:
            self.at(3 * self.latency(), partial(self._answer, caller, caller.peer, dial))

    def tunnel_input(self, computer, piece):
        key = piece[:3]
        if end := computer.tunnels.get(key) or (piece.data and TunnelEnd(computer, key, dialled=False)):
            end.receive(piece.data)

    def search(self, searcher):
        for other in self.computers.values():
            if other.running and other.announced and self.connected(searcher, other):
                searcher.later(1.5, inputs.Sighted((other.address,)))

    def _answer(self, caller, peer, dial):
        if caller.peer is not peer:
            return
        hosts = {address.partition(":")[0] for address in dial.addresses}
        called = next(
            (each for each in self.computers.values() if each.address.partition(":")[0] in hosts), None
        )
        wait = DIAL_TIMEOUT
        if called and called is not caller and caller.running and self.connected(caller, called):
            if dial.route == "punched":
                self._punching[caller, called] = self.now + DIAL_TIMEOUT
                crossing = self.punching_works and self._punching.get((called, caller), 0) > self.now
                answers = crossing and called.running
            else:
                answers = self.can_dial(caller, called) and (
                    dial.peer or called.name in caller.admission.known
                )
            if answers and called.admits(caller):
                ends = (
                    sorted((caller, called), key=lambda each: each.name)
                    if dial.route == "punched"
                    else (caller, called)
                )
                self._punching.pop((called, caller), None)
                self._punching.pop((caller, called), None)
                self.connect(*ends, dial.route)
            if answers or not (called.peer or called.firewalled):
                wait = 0
        caller.later(wait, inputs.DialEnded(dial.peer, dial.route))

    def _tick(self, computer):
        if computer.running:
            computer.tick()
            self._play(computer)
        self.at(TICK, partial(self._tick, computer))

    def _play(self, computer):
        """The person at a window. Like a real one, they try again if nothing comes of a move."""
        view, moments = computer.view, computer.moments
        if not (computer.playing and computer.plays and moments) or computer.visitor.autopilot:
            return
        due, place = decision(moments[-1].after), (computer.match, len(moments))
        last, when = self._moved.get(computer, (None, 0))
        if (
            due
            and view.seats[due.seat].mine
            and (place != last or self.now - when > 3)
            and self.random.random() < 0.5
        ):
            self._moved[computer] = place, self.now
            computer.order(Play(len(moments), random_event(moments[-1].after, self.random)))
