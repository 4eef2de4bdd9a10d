"""What a Peer keeps on the disk: the file of its present match, and its seat key."""

from collections.abc import Iterator
from pathlib import Path

from pacnet.match.packing import pack
from pacnet.protocol.actions import Store
from pacnet.protocol.inputs import Loaded, Problem, Stored, StoreFailed
from pacnet.protocol.wire.memory import Memory
from pacnet.runtime.session.arrival import Arrived, own_copy
from pacnet.runtime.storage.match_file import MatchFile, Reopened
from pacnet.table.view import Stage, TableView
from pacnet.text import say

_EVICTED = say("another window on this computer has taken over this seat")


class Disk:
    def __init__(self, arrived: Arrived) -> None:
        self._seat = arrived.seat
        self._arrival = arrived.arrival
        self._file: MatchFile | None = None
        self._told: Stored | StoreFailed | None = None
        self._view = TableView()
        #: Another copy has taken over the seat, and the files are that one's now.
        self._evicted = False
        self._reopen(arrived.reopened)

    def store(self, store: Store) -> Stored | StoreFailed:
        if self._evicted:
            return StoreFailed(_EVICTED)
        if not self._file or self._file.match != store.header.table.match:
            self._close_file()
            self._file = MatchFile(store.header.table.match, self._arrival.me, self._arrival.visitor.save)
        self._file.write(store.records, store.sync)
        self._told = _outcome(self._file)
        return self._told

    def load(self, match: str) -> Loaded:
        self._close_file()
        reopened = own_copy(self._seat, self._arrival.me, self._arrival.visitor, match)
        self._reopen(reopened)
        return Loaded(reopened.copy if reopened else None)

    def check(self) -> Iterator[Stored | StoreFailed | Problem]:
        """Call this at least twice a second."""
        if not self._seat.keep():
            self._evicted = True
            self._close_file(cleanly=False)
            yield Problem(_EVICTED, fatal=True)
        elif self._file:
            self._file.check()
            if (outcome := _outcome(self._file)) != self._told:
                self._told = outcome
                yield outcome

    def remember(self, memory: Memory) -> None:
        key = self._seat.ticket
        key.passcode, key.memory = memory.state.passcode, pack(memory)
        self._seat.store()

    def note(self, view: TableView) -> None:
        """Keep in the seat key what it takes to come back."""
        if view is self._view:
            return
        self._view, key = view, self._seat.ticket
        key.name = key.name or self._arrival.visitor.name
        if view.header and view.file and (view.hosting or key.file or any(seat.mine for seat in view.seats)):
            key.file, key.title = str(Path(view.file).resolve()), view.header.title
            key.players = tuple(seat.name for seat in view.seats)
            if view.stage in (Stage.PLAYING, Stage.OVER):
                key.state = "finished" if view.stage is Stage.OVER else "seated"
        self._seat.store()

    def close(self) -> None:
        self._close_file()
        if self._seat.ticket.state == "seated":
            self._seat.ticket.state = "left"
        self._seat.store()
        self._seat.release()

    def _reopen(self, reopened: Reopened | None) -> None:
        if reopened:
            match = reopened.copy.log.header.table.match
            self._file = MatchFile(match, self._arrival.me, self._arrival.visitor.save, reopened)

    def _close_file(self, cleanly: bool = True) -> None:
        if self._file:
            self._file.close(cleanly)
        self._file = self._told = None


def _outcome(file: MatchFile) -> Stored | StoreFailed:
    return StoreFailed(file.problem) if file.problem else Stored(str(file.path))
