"""The saved matches of one table, and the standings that they add up to."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pacnet.match.standings import Standings, add_rounds
from pacnet.match.summary import Summary, families


class Evening(NamedTuple):
    table: str
    #: In the order of play. Of a match and its branches and copies, only the one that got furthest.
    matches: tuple[Summary, ...]
    standings: Standings

    @property
    def begun(self) -> int:
        """How many matches the table is known to have begun. Some may not have been saved here."""
        return max(len(self.matches), *(match.number + 1 for match in self.matches))


def evenings(matches: Sequence[Summary]) -> dict[str, Evening]:
    """By the table's id. A table with only one match is no evening."""
    family = families(matches)
    tables: dict[str, dict[str, Summary]] = defaultdict(dict)
    for match in sorted(matches, key=lambda match: (match.finished, match.events, match.started, match.id)):
        if match.table:
            tables[match.table][family[match.id]] = match
    return {table: _evening(table, [*played.values()]) for table, played in tables.items() if len(played) > 1}


def _evening(table: str, matches: list[Summary]) -> Evening:
    matches.sort(key=lambda match: (match.number, match.started))
    standings: Standings = ()
    for match in matches:
        standings = add_rounds(standings, match.players, match.scores[: len(match.rounds)], match.people)
    return Evening(table, tuple(matches), standings)
