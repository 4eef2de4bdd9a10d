"""One machine's copy of the match, and the promises that it has made about it."""

from collections.abc import Collection

from pacnet.match.errors import MatchError
from pacnet.match.log import Body, Kept, Log
from pacnet.match.log_file import HardState
from pacnet.match.seating import Addresses, Seating
from pacnet.protocol.actions import Action, Store


class Replica:
    """Every change that must outlive a crash goes through here, and becomes a Store action."""

    def __init__(self, log: Log, standing: HardState, actions: list[Action]) -> None:
        self.log = log
        self.term = max(standing.term, log.tip.term)
        self.vote = standing.vote if standing.term == self.term else None
        self.commit = min(standing.commit, len(log))
        #: A doubtful machine may have lost entries that it acknowledged, so its vote proves nothing.
        self.doubtful = standing.doubtful
        self._actions = actions
        self._stored = self.standing

    @property
    def seating(self) -> Seating | None:
        """The newest seating. As in Raft, a roster counts from when it is written, committed or not."""
        return self.log.tip.seating

    @property
    def roster(self) -> dict[str, Addresses]:
        return seating.roster if (seating := self.seating) else {}

    @property
    def committed(self) -> Kept:
        return self.log.after(self.commit)

    @property
    def progress(self) -> tuple[int, int]:
        """Of two logs, the one with the greater progress has all that is committed in the other."""
        return self.log.tip.term, len(self.log)

    @property
    def over(self) -> bool:
        return bool(self.commit) and self.log.timeline.position(self.committed.played).over

    def is_majority(self, machines: Collection[str]) -> bool:
        roster = self.roster
        return 2 * sum(machine in machines for machine in roster) > len(roster)

    def append(self, body: Body) -> None:
        """As the host. Raises MatchError if the body is not legal."""
        self._actions.append(Store(self.log.append(self.term, body), sync=isinstance(body, Seating)))

    def put(self, raw: bytes, index: int) -> None:
        """As a guest. Raises MatchError if the entry is not legal."""
        seating, replacing = self.seating, index < len(self.log)
        if index < self.commit:
            raise MatchError("it rewrites what has already been played")
        self.log.put(raw, index)
        # After a power cut a machine must still know who votes, and must not revive replaced entries.
        self._actions.append(Store(raw, sync=self.seating is not seating or replacing))

    def promise(self, term: int, vote: str | None) -> None:
        self.term, self.vote = term, vote
        self.store_standing(sync=True)

    def store_standing(self, sync: bool = False) -> None:
        if (standing := self.standing) != self._stored:
            self._stored = standing
            self._actions.append(Store(standing, sync))

    @property
    def standing(self) -> HardState:
        return HardState(term=self.term, vote=self.vote, commit=self.commit, doubtful=self.doubtful)
