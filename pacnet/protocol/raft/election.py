"""Choosing a new host: Raft's election, with a trial round first so that a lone computer disturbs nobody."""

from collections.abc import Callable, Collection, Sequence

from pacnet.protocol.raft.replica import Replica
from pacnet.protocol.wire.messages import RequestVote, Vote
from pacnet.rules.chance import Chance

#: Computers run one after another, so that votes are seldom split.
STAGGER = 0.2
RETRY = 0.5
#: How long a host that was just chosen or found has to gather its majority.
GRACE = 2.0


class Election:
    def __init__(
        self,
        me: str,
        replica: Replica,
        chance: Chance,
        tell: Callable[[str, RequestVote | Vote], None],
        won: Callable[[], None],
    ) -> None:
        self._me = me
        self._replica = replica
        self._chance = chance
        self._tell = tell
        self._won = won
        self._due: float | None = None
        self._asked: RequestVote | None = None
        #: Who has voted for this computer, and whether each is doubtful.
        self._votes: dict[str, bool] = {}

    def call_off(self, until: float | None = None) -> None:
        self._asked, self._due = None, until

    def run_when_due(self, now: float, best_first: Callable[[Collection[str]], Sequence[str]]) -> None:
        """Call this as long as there is no host with a majority."""
        replica = self._replica
        # Until its removal is committed, a computer may hold the only log that can win (Raft thesis, 4.2.2).
        settled = replica.committed.seating
        candidates = replica.roster | (settled.roster if settled else {})
        if self._me not in candidates or not replica.saving:
            return
        if self._due is None:
            self._due = now + STAGGER * best_first(candidates).index(self._me)
        if now >= self._due:
            self._ask(RequestVote(replica.term + 1, True, replica.progress), now)

    def run_now(self, now: float) -> None:
        """With no trial. The host has asked for it, and would otherwise be defended."""
        replica = self._replica
        replica.promise(replica.term + 1, self._me)
        request = RequestVote(replica.term, False, replica.progress)
        self.call_off(now + RETRY)
        replica.once_stored(lambda: self._ask(request, now))

    def answer(self, candidate: str, request: RequestVote, host_alive: bool, now: float) -> None:
        replica = self._replica
        if request.progress < replica.progress:
            return
        if request.trial:
            if host_alive or request.term <= replica.term:
                return
        elif request.term == replica.term and replica.vote in (None, candidate):
            replica.promise(request.term, candidate)
            self.call_off(now + RETRY)
        else:
            return
        vote = Vote(request.term, request.trial, replica.doubtful)
        replica.once_stored(lambda: self._tell(candidate, vote))

    def count(self, voter: str, vote: Vote, now: float) -> None:
        asked = self._asked
        if asked and (vote.term, vote.trial) == (asked.term, asked.trial):
            self._votes[voter] = vote.doubtful
            self._tally(asked, now)

    def _ask(self, request: RequestVote, now: float) -> None:
        self._asked = request
        self._votes = {self._me: self._replica.doubtful}
        self._due = now + RETRY + self._chance(500) / 1000
        for computer in self._replica.roster:
            self._tell(computer, request)
        self._tally(request, now)

    def _tally(self, asked: RequestVote, now: float) -> None:
        replica = self._replica
        sure = [computer for computer, doubtful in self._votes.items() if not doubtful]
        # With every vote in, the winner has all that anyone has kept, so doubt no longer matters.
        if not replica.is_majority(sure) and not replica.roster.keys() <= self._votes.keys():
            return
        if asked.trial:
            self.run_now(now)
        else:
            self.call_off(now + GRACE)
            replica.doubtful = False
            self._won()
