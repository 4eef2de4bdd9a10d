"""The landmarks of a match. Every place in it is a number of events played."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pacnet.match.timeline import Timeline
from pacnet.rules import Move
from pacnet.rules.effects import Ate, Caught, Effect, GhostEaten, LevelCleared

Unit = Literal["event", "move", "turn", "round"]
Kind = Literal["level", "pellet", "ghost", "caught"]


class Landmark(NamedTuple):
    #: Where the move that brought it about was chosen.
    played: int
    kind: Kind


class Outline:
    def __init__(self, timeline: Timeline) -> None:
        self.length = len(timeline)
        self.landmarks: list[Landmark] = []
        #: Where each round that was begun starts.
        self.rounds = [0]
        #: The same for each turn.
        self.turns = [0]
        moves = [0]
        for played, (before, event, effects, after) in enumerate(timeline.moments, 1):
            if not isinstance(event, Move):
                continue
            moves.append(played - 1)
            if after.round != before.round:
                self.rounds.append(played)
            if after.round != before.round or after.turn != before.turn:
                self.turns.append(played)
            self.landmarks += (Landmark(played - 1, kind) for effect in effects if (kind := _kind_of(effect)))
        self._stops: dict[Unit, Sequence[int]] = {
            "event": range(self.length + 1),
            "move": moves,
            "turn": self.turns,
            "round": self.rounds,
        }

    def following(self, played: int, unit: Unit) -> int:
        """The next place where such a unit starts, or else the end."""
        stops = self._stops[unit]
        index = bisect_right(stops, played)
        return stops[index] if index < len(stops) else self.length

    def preceding(self, played: int, unit: Unit) -> int:
        """The last place before this one where such a unit starts, or else the start."""
        stops = self._stops[unit]
        return stops[max(bisect_left(stops, played) - 1, 0)]

    def round_at(self, played: int) -> int:
        """The round that is being played there, from 0."""
        return bisect_right(self.rounds, played) - 1

    def span(self, round_: int) -> tuple[int, int]:
        """Where a round starts, and where it ends or the match stops."""
        return self.rounds[round_], self.following(self.rounds[round_], "round")

    def turn_span(self, played: int) -> tuple[int, int]:
        """The same for the turn that is being played there. At the end, the last one with an event."""
        start = self.preceding(min(played + 1, self.length), "turn")
        return start, self.following(start, "turn")


def _kind_of(effect: Effect) -> Kind | None:
    match effect:
        case Ate(food="pellet"):
            return "pellet"
        case GhostEaten():
            return "ghost"
        case Caught():
            return "caught"
        case LevelCleared():
            return "level"
    return None
