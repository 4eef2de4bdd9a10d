"""The window's end of the table: orders go to the network thread, and updates come back as signals."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pacnet.match.record import Remark
from pacnet.match.timeline import Moment
from pacnet.rules import Position, start
from pacnet.table.orders import Order
from pacnet.table.view import Line, Listing, Stage, TableView, Update
from pacnet.table.visit import Visit, Visitor
from pacnet.text import Text
from pacnet_ui.bridge import jobs

if TYPE_CHECKING:
    from pacnet.runtime.network_thread import NetworkThread

_LINES_KEPT = 100


class TableBridge(QObject):
    """Keeps all that a screen needs to be built at any moment. The runtime is loaded on first use."""

    #: With an Update, after `view`, `moments` and `remarks` have taken it in.
    updated = Signal(object)
    #: `listings` or `lan_problem` has changed.
    listed = Signal()
    #: The table was left, for another or for none. No Update says so.
    left = Signal()

    def __init__(self, interface: str | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.view = TableView(stage=Stage.CLOSED)
        self.moments: list[Moment] = []
        self.remarks: list[Remark] = []
        #: The latest chat that no match keeps.
        self.lines: deque[Line] = deque(maxlen=_LINES_KEPT)
        #: Who this copy came to the table as.
        self.visitor = Visitor()
        self.listings: tuple[Listing, ...] = ()
        #: Why the LAN cannot be searched.
        self.lan_problem: Text | None = None
        self._interface = interface
        self._network: NetworkThread | None = None
        self._waiting: list[Callable[[NetworkThread], None]] = []
        self._post = jobs.courier()
        #: Counts visits, so that an update that was already on its way is not taken for the next table's.
        self._visit = 0
        self._closed = False

    @property
    def position(self) -> Position | None:
        """The newest position. None until the table's game is known."""
        if self.moments:
            return self.moments[-1].after
        return start(self.view.header.game) if self.view.header else None

    def enter(self, visit: Visit, visitor: Visitor) -> None:
        self.visitor = visitor
        self._forget(Stage.CONNECTING)
        self._tell(lambda network: network.enter(visit, visitor))

    def do(self, order: Order) -> None:
        self._tell(lambda network: network.do(order))

    def leave(self) -> None:
        """No update follows."""
        self._forget(Stage.CLOSED)

    def browse(self, on: bool) -> None:
        self.listings = ()
        self._tell(lambda network: network.browse(on))

    def close(self) -> None:
        """Say goodbye to the table. This alone waits, for a few seconds at most."""
        self._closed = True
        self._forget(Stage.CLOSED)
        if self._network:
            self._network.close()
            self._network = None

    def receive(self, update: Update) -> None:
        """Take in an update, and pass it on."""
        if _match_of(update.view) != _match_of(self.view):
            self.moments, self.remarks = [], []
        self.view = update.view
        if update.moments:
            self.moments[update.played :] = update.moments
        self.remarks += update.remarks
        self.lines += update.lines
        self.updated.emit(update)

    def _forget(self, stage: Stage) -> None:
        # Left first: after that, whatever the network thread still sends is of the next visit.
        if self.view.stage is not Stage.CLOSED:
            self._tell(lambda network: network.leave())
        self._visit += 1
        self.lines.clear()
        self.view = TableView(stage=stage)
        self.moments, self.remarks = [], []
        self.left.emit()

    def _tell(self, call: Callable[[NetworkThread], None]) -> None:
        if self._network:
            call(self._network)
        elif not self._closed:
            if not self._waiting:
                jobs.run(self, _load_runtime, self._open)
            self._waiting.append(call)

    def _open(self, network: type[NetworkThread]) -> None:
        if self._closed:
            return
        self._network = network(
            lambda update: self._post(partial(self._arrive, self._visit, update)),
            lambda listings, problem: self._post(partial(self._list, listings, problem)),
            self._interface,
        )
        while self._waiting:
            self._waiting.pop(0)(self._network)

    def _arrive(self, visit: int, update: Update) -> None:
        if visit == self._visit and self.view.stage is not Stage.CLOSED:
            self.receive(update)

    def _list(self, listings: tuple[Listing, ...], problem: Text | None) -> None:
        if not self._closed:
            self.listings, self.lan_problem = listings, problem
            self.listed.emit()


def _load_runtime() -> type[NetworkThread]:
    from pacnet.runtime.network_thread import NetworkThread

    return NetworkThread


def _match_of(view: TableView) -> str | None:
    return view.header.table.match if view.header else None
