"""Every moment of a match, ready for seeking."""

from collections.abc import Iterable
from typing import NamedTuple

from pacnet.rules import Event, Game, Position, apply, start
from pacnet.rules.effects import Effect


class Moment(NamedTuple):
    """One event, with the positions on either side of it."""

    before: Position
    event: Event
    effects: tuple[Effect, ...]
    after: Position


class Timeline:
    """Positions share all that does not change, so keeping every one is cheap, and a seek is a look-up."""

    def __init__(self, game: Game, events: Iterable[Event] = ()) -> None:
        self.first = start(game)
        self.moments: list[Moment] = []
        for event in events:
            self.play(event)

    def __len__(self) -> int:
        return len(self.moments)

    @property
    def last(self) -> Position:
        return self.moments[-1].after if self.moments else self.first

    @property
    def events(self) -> list[Event]:
        return [moment.event for moment in self.moments]

    def position(self, played: int) -> Position:
        """The position after so many events."""
        return self.moments[played - 1].after if played else self.first

    def play(self, event: Event) -> Moment:
        """Add an event. Raises RuleError, and stays as it was, if the event is not legal."""
        before = self.last
        after, effects = apply(before, event)
        self.moments.append(moment := Moment(before, event, effects, after))
        return moment
