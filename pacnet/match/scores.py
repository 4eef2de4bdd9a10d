"""High scores and players' records. They are worked out from the matches, and stored nowhere."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pacnet.match.summary import Setup, Summary


class HighScore(NamedTuple):
    """One round as Pac-Man."""

    score: int
    level: int
    seat: int
    match: Summary

    @property
    def player(self) -> str:
        return self.match.players[self.seat]


@dataclass
class Record:
    player: str
    #: Finished matches, and those in which nobody scored more.
    matches: int = 0
    wins: int = 0
    #: The score of each round as Pac-Man.
    scores: list[int] = field(default_factory=list)

    @property
    def best(self) -> int:
        return max(self.scores, default=0)

    @property
    def average(self) -> int:
        return round(sum(self.scores) / max(len(self.scores), 1))


class League(NamedTuple):
    """All that was played with the same rules, maze and deck. Both lists have the best first."""

    setup: Setup
    high_scores: list[HighScore]
    records: list[Record]


def leagues(matches: Sequence[Summary]) -> list[League]:
    """The most played comes first. A round or a result that branches or copies share counts once."""
    family = _families(matches)
    rounds: dict[Setup, dict[tuple[str, str], HighScore]] = defaultdict(dict)
    # Parents first: a round belongs to whoever played it, not to whoever has that seat in a branch.
    for match in sorted(matches, key=lambda match: (len(match.ancestors), match.started)):
        for seat, played in enumerate(match.rounds):
            score = HighScore(played.score, played.level, seat, match)
            rounds[match.setup].setdefault((family[match.id], played.course), score)
    found = (_league(setup, scores.values()) for setup, scores in rounds.items())
    return sorted(found, key=lambda league: -len(league.high_scores))


def _league(setup: Setup, scores: Iterable[HighScore]) -> League:
    high_scores = sorted(scores, key=lambda high: (-high.score, high.match.started))
    records: dict[str, Record] = {}

    def record_of(player: str) -> Record:
        return records.setdefault(player, Record(player))

    for high in high_scores:
        record_of(high.player).scores.append(high.score)
    # A match is finished by its last round, so each result is met once here too.
    for match in (high.match for high in high_scores if high.seat == len(high.match.players) - 1):
        for player, score in zip(match.players, match.scores, strict=True):
            record_of(player).matches += 1
            record_of(player).wins += score == max(match.scores)
    ranked = sorted(records.values(), key=lambda record: (-record.wins, -record.best, record.player))
    return League(setup, high_scores, ranked)


def _families(matches: Sequence[Summary]) -> dict[str, str]:
    """For each match's id, one id that it shares with all its relatives."""
    heads: dict[str, str] = {}

    def head(member: str) -> str:
        while (above := heads.setdefault(member, member)) != member:
            member = above
        return member

    for match in matches:
        for ancestor in match.ancestors:
            heads[head(match.id)] = head(ancestor)
    return {match.id: head(match.id) for match in matches}
