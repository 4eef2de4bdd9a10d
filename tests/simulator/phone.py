"""A phone as its page behaves: it keeps dialling the table's computers, and its person plays."""

from pacnet.protocol import actions, inputs
from pacnet.protocol.wire.phones import Caller
from pacnet.rules.position import decision
from pacnet.table.orders import Play, TellTeam
from pacnet.table.view import Plan, Stage, TableView
from tests.support import random_event


class Phone:
    def __init__(self, world, name, secret=None, plays=True, **asks):
        self.world, self.name, self.id = world, name, secret or f"secret of {name}"
        self.plays, self._asks = plays, asks
        self.invitation, self.known = "", []
        self.locked = False
        self.computer = self._peer = self.admission = None
        self.view, self.moments, self.updates = TableView(), [], []
        self._moved = None, 0
        world.phones.append(self)
        world.at(0.3, self._tick)

    def __repr__(self):
        return f"<phone {self.name} at {self.computer and self.computer.name}: {self.admission}>"

    @property
    def connected(self):
        return bool(self.computer and self.computer.running and self.computer.peer is self._peer)

    @property
    def stage(self):
        return self.admission and self.admission.stage

    @property
    def notices(self):
        return [str(notice) for update in self.updates for notice in update.notices]

    def scan(self, computer):
        self.invitation = computer.view.phone_links[0].partition("#")[2]
        return self.dial(computer)

    def dial(self, computer):
        """The computer that it leaves may not notice for a while."""
        self._hang_up(after=self.world.random.choice([0, 6]))
        self.computer, self._peer, self.admission = computer, computer.peer, None
        self.known = self.known or [computer.name]
        caller = Caller(self.id, self.name, dialled=int(self.world.now * 1000), **self._asks)
        computer.take(inputs.PhoneCame(caller, self.invitation))
        return self

    def lock(self):
        self.locked = True
        self._hang_up(after=0)

    def leave(self):
        self.computer.take(inputs.PhoneWent(self.id, leaving=True))
        self.locked, self.computer = True, None

    def order(self, order):
        if self.connected:
            self.computer.take(inputs.FromPhone(self.id, order))

    def take(self, action):
        if isinstance(action, actions.AdmitPhone):
            self.admission = action.admission
            self.known = [address[0] for address in action.admission.gateways] or self.known
            return
        update, old = action.update, self.view.header
        if not update.view.header or not old or update.view.header.table.match != old.table.match:
            self.moments = []
        assert update.played <= len(self.moments), f"{self.name} skipped events"
        self.moments[update.played :] = update.moments
        self.view = update.view
        self.updates.append(update)
        own = [number for number, seat in enumerate(self.view.seats) if seat.mine]
        assert all(self.view.seats[number].name == self.admission.name for number in own)
        for whisper in update.whispers:
            assert own and (whisper.seat in own or self.moments[-1].after.round not in own), "Pac-Man heard"

    def _hang_up(self, after):
        computer, peer, self.computer = self.computer, self._peer, None

        def notice():
            if computer.peer is peer and self.computer is not computer:
                computer.take(inputs.PhoneWent(self.id))

        if computer:
            self.world.at(after, notice)

    def _tick(self):
        self.world.at(0.3, self._tick)
        if self.connected:
            self._play()
        elif not self.locked:
            open_ones = [each for name in self.known if (each := self.world.computers[name]).serves_phones]
            if open_ones:
                self.dial(self.world.random.choice(open_ones))

    def _play(self):
        if not (self.plays and self.stage == "in" and self.view.stage is Stage.PLAYING and self.moments):
            return
        position, place = self.moments[-1].after, (self.view.header.table.match, len(self.moments))
        due, (last, when) = decision(position), self._moved
        if due and self.view.seats[due.seat].mine and (place != last or self.world.now - when > 3):
            self._moved, move = (place, self.world.now), random_event(position, self.world.random)
            if move.piece != "pacman":
                self.order(TellTeam(Plan(move.piece, move.path)))
            self.order(Play(place[1], move))
