"""Copies of the runtime in this process, each on its own thread, and a caller who keeps to no rules."""

import socket
import ssl
from hashlib import sha256
from secrets import token_bytes

from pacnet.match.packing import unpack
from pacnet.protocol.wire.frames import FrameReader, frame
from pacnet.protocol.wire.handshake import Claim, Greeting, Hello, Proof
from pacnet.protocol.wire.messages import PROTOCOL, AnyMessage, Dismissal, Follow, Status
from pacnet.rules import Game, Move, Options, best_routes, pending
from pacnet.runtime.net.keys import Key
from pacnet.runtime.net.tls import client_context
from pacnet.runtime.network_thread import NetworkThread
from pacnet.table.addresses import parse_address
from pacnet.table.orders import Play
from pacnet.table.view import Stage, TableView
from pacnet.table.visit import Hosting, Join, NewTable, Visitor
from tests.lan.copies import PATIENCE, unique_title, wait_until


class Player:
    def __init__(self):
        self.view, self.tables, self.moments, self.updates = TableView(), (), [], []
        self.network = NetworkThread(self._updated, lambda tables, _: setattr(self, "tables", tables))
        self.do = self.network.do

    def __repr__(self):
        return f"<{self.view.stage} {self.view.closed} {self.view.seats} {self.notices}>"

    @property
    def address(self):
        return self.until(lambda: self.view.addresses)[0]

    @property
    def notices(self):
        return [str(notice) for update in self.updates[:] for notice in update.notices]

    @property
    def names(self):
        return [seat.name for seat in self.view.seats]

    def enter(self, visit, name, **visitor):
        self.network.leave()
        self.view, self.moments = TableView(), []
        self.network.enter(visit, Visitor(name=name, pace=0, **visitor))
        return self

    def until(self, condition):
        return wait_until(condition, self.__repr__)

    def reaches(self, stage):
        self.until(lambda: self.view.stage in (stage, Stage.CLOSED))
        assert self.view.stage is stage, self
        return self

    def refused(self):
        return str(self.reaches(Stage.CLOSED).view.closed)

    def move(self):
        self.until(lambda: self.moments)
        played, position = len(self.moments), self.moments[-1].after
        self.do(Play(played, Move(pending(position).piece, next(iter(best_routes(position).values())).path)))
        self.until(lambda: len(self.moments) > played)

    def _updated(self, update):
        self.moments[update.played :] = update.moments
        self.updates.append(update)
        self.view = update.view


class Tables:
    def __init__(self):
        self.players, self.callers = [], []

    def player(self):
        self.players.append(Player())
        return self.players[-1]

    def host(self, seats=2, turns=200, hosting=None, table=None, **visitor):
        game = Game(seats=seats, options=Options(turn_limit=turns))
        hosting = Hosting(**{"port": 0, "start_when_full": True, **(hosting or {})})
        visit = NewTable(game=game, title=unique_title(), hosting=hosting, **(table or {}))
        host = self.player().enter(visit, "Ada", **visitor)
        host.until(lambda: host.view.header)
        return host

    def join(self, host, name="Bob", watch=False, **visitor):
        return self.player().enter(
            Join(where=(getattr(host, "address", host),), watch=watch), name, **visitor
        )

    def playing(self, **options):
        host = self.host(**options)
        guest = self.join(host, passcode=options.get("passcode", ""), autopilot=options.get("autopilot"))
        for player in (host, guest):
            player.until(lambda player=player: player.moments)
        return host, guest

    def caller(self, host, secure=True):
        self.callers.append(Caller(host.address, secure))
        return self.callers[-1]

    def close(self):
        for caller in self.callers:
            caller.socket.close()
        for player in self.players:
            player.network.leave()
        for player in self.players:
            player.network.close()


class Caller:
    def __init__(self, address, secure):
        self.socket = socket.create_connection(parse_address(address), PATIENCE)
        if secure:
            self.socket = client_context().wrap_socket(self.socket)
        self.key = Key(token_bytes())
        self._frames = FrameReader(2**20)

    def send(self, message):
        self.socket.sendall(message if isinstance(message, bytes) else frame(message))

    def receive(self, kind=AnyMessage):
        """None once the connection has ended."""
        while (payload := self._frames.next()) is None:
            if not (data := self.read()):
                return None
            self._frames.feed(data)
        return unpack(payload, kind)

    def waiting(self):
        """The messages in one read."""
        self._frames.feed(self.socket.recv(2**16))
        return [unpack(payload, AnyMessage) for payload in iter(self._frames.next, None)]

    def read(self):
        try:
            return self.socket.recv(2**16)
        except (ConnectionError, ssl.SSLError):
            return b""

    def greet(self):
        self.send(Hello(PROTOCOL))
        self.receive(Hello)
        return self.receive(Greeting)

    def claim(self, key=None, fingerprint=None, has_passcode=False):
        challenge = self.greet().challenge
        fingerprint = fingerprint or sha256(self.socket.getpeercert(binary_form=True)).digest()
        signature = self.key.sign(b"pacnet caller " + fingerprint + challenge)
        self.send(Claim(key or self.key.id, signature, token_bytes(), has_passcode, False))
        return self.receive(Proof | Dismissal)

    def watch(self):
        self.claim()
        while not isinstance(status := self.receive(), Status):
            assert status
        self.send(Follow(status.term, 0, b"", ()))
        return self

    def last_words(self):
        """Read to the end of the connection, and give the reason for it."""
        reason = ""
        while message := self.receive():
            reason = str(message.text) if isinstance(message, Dismissal) else reason
        return reason
