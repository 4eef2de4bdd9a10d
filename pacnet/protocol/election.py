"""Choosing a new host: Raft's election, with a trial round first so that a lone machine disturbs nobody."""

from pacnet.protocol.node import Link, Node
from pacnet.protocol.wire.messages import RequestVote, Vote
from pacnet.rules.chance import Chance

#: Machines stand one after another, so that votes are seldom split.
STAGGER = 0.2
RETRY = 0.5
#: How long a host that was just chosen or found has to gather its majority.
GRACE = 2.0


class Election:
    def __init__(self, node: Node, chance: Chance) -> None:
        self._node = node
        self._chance = chance
        self._due: float | None = None
        self._asked: RequestVote | None = None
        #: Who has voted for this machine, and whether each is doubtful.
        self._ballots: dict[str, bool] = {}

    def call_off(self, grace: float | None = None) -> None:
        self._asked = None
        self._due = None if grace is None else self._node.now + grace

    def stand(self) -> bool:
        """Call this as long as there is no host with a majority. True if this machine has won."""
        node, replica = self._node, self._node.replica
        # Until its removal is committed, a machine may hold the only log that can win (Raft thesis, 4.2.2).
        settled = replica.committed.seating
        candidates = replica.roster | (settled.roster if settled else {})
        if node.me not in candidates:
            return False
        if self._due is None:
            alive = node.in_touch()
            self._due = node.now + STAGGER * [machine for machine in candidates if machine in alive].index(
                node.me
            )
        if node.now < self._due:
            return False
        return self._ask(RequestVote(replica.term + 1, True, replica.progress))

    def answer(self, link: Link, canvass: RequestVote, host_alive: bool) -> None:
        replica = self._node.replica
        if not self._deserves(canvass):
            return
        if canvass.trial:
            if host_alive or canvass.term <= replica.term:
                return
        elif canvass.term == replica.term and replica.vote in (None, link.peer):
            replica.promise(canvass.term, link.peer)
            self.call_off(RETRY)
        else:
            return
        self._node.send(link, Vote(canvass.term, canvass.trial, replica.doubtful))

    def count(self, link: Link, ballot: Vote) -> bool:
        """True if this machine has won."""
        asked = self._asked
        if not asked or (ballot.term, ballot.trial) != (asked.term, asked.trial):
            return False
        self._ballots[link.peer] = ballot.doubtful
        return self._tally(asked)

    def _deserves(self, canvass: RequestVote) -> bool:
        return canvass.progress >= self._node.replica.progress

    def _ask(self, canvass: RequestVote) -> bool:
        node = self._node
        self._asked = canvass
        self._ballots = {node.me: node.replica.doubtful}
        self._due = node.now + RETRY + self._chance(500) / 1000
        for machine in node.replica.roster:
            node.tell(machine, canvass)
        return self._tally(canvass)

    def _tally(self, asked: RequestVote) -> bool:
        replica = self._node.replica
        sure = [machine for machine, doubtful in self._ballots.items() if not doubtful]
        # With every vote in, the winner has all that anyone has kept, so doubt no longer matters.
        if not replica.is_majority(sure) and not replica.roster.keys() <= self._ballots.keys():
            return False
        if asked.trial:
            replica.promise(asked.term, self._node.me)
            return self._ask(RequestVote(asked.term, False, replica.progress))
        self.call_off(GRACE)
        return True
