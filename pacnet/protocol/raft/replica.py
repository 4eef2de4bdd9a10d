"""One computer's copy of a match, the promises that it has made about it, and how much is on its disk."""

from collections.abc import Callable, Collection

from pacnet.match.errors import MatchError
from pacnet.match.log import Body, Kept, Log
from pacnet.match.log_file import HardState
from pacnet.match.seating import Addresses, Seating


class Replica:
    """Every change that must outlive a crash goes through here, and waits in `unwritten`."""

    def __init__(self, log: Log, hard_state: HardState, saving: bool = True) -> None:
        self.log = log
        self.term = max(hard_state.term, log.tip.term)
        self.vote = hard_state.vote if hard_state.term == self.term else None
        self.commit = min(hard_state.commit, len(log))
        #: A doubtful computer may have lost entries that it acknowledged, so its vote proves nothing.
        self.doubtful = hard_state.doubtful
        #: Whether the disk took the last write. If not, this computer neither votes nor counts.
        self.saving = saving
        #: So many entries are on the disk.
        self.stored = len(log)
        self._unwritten: list[bytes | HardState] = []
        self._sync = False
        self._written = hard_state
        self._once_stored: list[Callable[[], object]] = []

    @property
    def seating(self) -> Seating | None:
        """The newest seating. As in Raft, a roster counts from when it is written, committed or not."""
        return self.log.tip.seating

    @property
    def roster(self) -> dict[str, Addresses]:
        return seating.roster if (seating := self.log.tip.seating) else {}

    @property
    def committed(self) -> Kept:
        return self.log.after(self.commit)

    @property
    def progress(self) -> tuple[int, int]:
        """Of two logs, the one with the greater progress has all that is committed in the other."""
        return self.log.tip.term, len(self.log)

    @property
    def over(self) -> bool:
        log = self.log
        return (
            bool(self.commit)
            and log.entries[self.commit - 1].played == log.tip.played
            and log.timeline.last.over
        )

    @property
    def roster_settled(self) -> bool:
        """Two changes in flight could make two majorities that share no computer."""
        return self.committed.seating is self.seating

    def is_majority(self, computers: Collection[str]) -> bool:
        roster = self.roster
        return 2 * sum(computer in computers for computer in roster) > len(roster)

    def append(self, body: Body, stand_in: bool = False) -> None:
        """As the host. Raises MatchError if the body is not legal."""
        self._write(self.log.append(self.term, body, stand_in), sync=isinstance(body, Seating))

    def take(self, first: int, entries: Collection[bytes]) -> None:
        """Entries from another computer. Raises MatchError at the first that is not legal."""
        log = self.log
        for index, raw in enumerate(entries, first):
            seating, replacing = log.tip.seating, index < len(log)
            if replacing and log.entries[index].raw == raw:
                continue
            if index < self.commit:
                raise MatchError("it rewrites what has already been played")
            log.put(raw, index)
            self.stored = min(self.stored, index)
            # After a power cut a computer must still know who votes, and must not revive replaced entries.
            self._write(raw, sync=log.tip.seating is not seating or replacing)

    def promise(self, term: int, vote: str | None) -> None:
        self.term, self.vote = term, vote
        self.write_hard_state(sync=True)

    def write_hard_state(self, sync: bool = False) -> None:
        state = HardState(term=self.term, vote=self.vote, commit=self.commit, doubtful=self.doubtful)
        # A file begins with its header, so there is none to write to before the first entry.
        if self.log and state != self._written:
            self._written = state
            self._unwritten.append(state)
            self._sync |= sync

    def once_stored(self, then: Callable[[], object]) -> None:
        """Do something only when all changes so far are on the disk, and not at all if that fails."""
        if self._unwritten:
            self._once_stored.append(then)
        elif self.saving:
            then()

    def unwritten(self) -> tuple[list[bytes | HardState], bool] | None:
        """The records to add to the file, and whether to sync them. Answer with `written`."""
        if not self._unwritten:
            return None
        batch = self._unwritten, self._sync
        self._unwritten, self._sync = [], False
        return batch

    def written(self, whole: bool) -> None:
        """Whether the file now holds all that was handed out."""
        self.saving = whole
        self.stored = len(self.log) if whole else 0
        waiting, self._once_stored = self._once_stored, []
        for then in waiting if whole else ():
            then()

    def _write(self, raw: bytes, sync: bool) -> None:
        self._unwritten.append(raw)
        self._sync |= sync
        if len(self.log) == 1:
            self.write_hard_state()
