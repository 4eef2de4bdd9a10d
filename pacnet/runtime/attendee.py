"""Who this copy is at its table: what the player asked for, and the ticket that it holds."""

import secrets
import time
from collections.abc import Callable
from pathlib import Path

from pacnet.match.header import Table
from pacnet.protocol.founding import Founder
from pacnet.runtime.net.handshake import Credentials
from pacnet.runtime.net.keys import Key
from pacnet.runtime.storage.seat_keys import SeatLock
from pacnet.table.view import TableView
from pacnet.table.visit import Hosting, Join, NewTable, Resume, Visit, Visitor


class Attendee:
    def __init__(self, visit: Visit, visitor: Visitor, interface: str | None, holding: SeatLock) -> None:
        self.visitor = visitor
        self.interface = interface
        self.holding = holding
        self.hosting = visit.hosting if isinstance(visit, NewTable | Resume) else Hosting()
        self.watches = isinstance(visit, Join) and visit.watch
        self.key = Key(holding.ticket.secret)
        self.passcode = visitor.passcode.strip() or holding.ticket.passcode

    def credentials(self, knows: Callable[[str], bool]) -> Credentials:
        return Credentials(self.key, self.passcode, knows)

    def founder(self) -> Founder:
        """For a new match at this table."""
        table = Table(
            id=self.holding.ticket.table,
            match=secrets.token_hex(16),
            started=int(time.time()),
            seeded=self.hosting.seed is not None,
        )
        return Founder(self.key.id, table)

    def note(self, view: TableView, over: bool) -> None:
        """Keep in the ticket what it takes to come back."""
        ticket = self.holding.ticket
        ticket.name, ticket.passcode = ticket.name or self.visitor.name, self.passcode
        if view.header and view.file:
            ticket.file, ticket.title = str(Path(view.file).resolve()), view.header.title
            ticket.players = tuple(seat.name for seat in view.seats)
            ticket.state = "finished" if over else "seated"
        self.holding.store()

    def sign_off(self) -> None:
        if self.holding.ticket.state == "seated":
            self.holding.ticket.state = "left"
        self.holding.store()
        self.holding.release()
