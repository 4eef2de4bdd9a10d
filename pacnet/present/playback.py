"""Showing moments one after another, without ever falling far behind the match."""

from collections.abc import Sequence
from itertools import count

from pacnet.match.timeline import Moment
from pacnet.present.motion import Motion
from pacnet.present.overlay import Trail
from pacnet.present.scene import Act
from pacnet.rules import Move, Position
from pacnet.rules.effects import Moved

#: A move, its card, four forced ghosts and the next roll come in one go. Beyond that, play speeds up.
USUAL_BACKLOG = 6
#: With more than this waiting, the board jumps to the present.
LONGEST_BACKLOG = 16
STANDINGS_SECONDS = 4.0


class Playback:
    def __init__(self, first: Position, moments: Sequence[Moment]) -> None:
        self._first, self._numbers = first, count()
        self.moments = list(moments)
        #: How many events lead to the position on the board. One that is being animated does not count yet.
        self.shown = len(moments)
        self.looking_back = False
        self.act: Act | None = None
        self.speed = 1.0
        #: The moments that have begun or were passed over, until its owner has told of them.
        self.untold: list[Moment] = []

    @property
    def position(self) -> Position:
        return self.moments[self.shown - 1].after if self.shown else self._first

    @property
    def newest(self) -> Position:
        return self.moments[-1].after if self.moments else self._first

    @property
    def backlog(self) -> int:
        return 0 if self.looking_back else len(self.moments) - self.shown

    @property
    def between_rounds(self) -> bool:
        return bool(self.act and not self.act.moment)

    def follow(self, played: int, moments: Sequence[Moment]) -> None:
        """The moments that come after so many events."""
        self.moments += moments[len(self.moments) - played :]
        if self.backlog > LONGEST_BACKLOG:
            self.skip()
        elif not self.act:
            self._go_on()

    def finish(self, number: int) -> None:
        if not self.act or self.act.number != number:
            return
        moment, self.act = self.act.moment, None
        self.shown += bool(moment)
        if moment and moment.after.round != moment.before.round and self.backlog <= USUAL_BACKLOG:
            self.act = Act(next(self._numbers), STANDINGS_SECONDS / self._speed())
        else:
            self._go_on()

    def skip(self) -> None:
        """Go to the present at once."""
        self.untold += self.moments[self.shown :] if self.backlog else []
        self.look_at(len(self.moments))

    def look_at(self, played: int) -> None:
        """Stay at the position after so many events, whatever happens at the table meanwhile."""
        self.shown, self.act = max(0, min(played, len(self.moments))), None
        self.looking_back = self.shown < len(self.moments)

    def go_to(self, played: int) -> None:
        """After the last move there is only the present, with its dice or card."""
        if any(isinstance(moment.event, Move) for moment in self.moments[played : played + 3]):
            self.look_at(played)
        else:
            self.skip()

    def step(self, by: int) -> None:
        """To the position after the move before, or the move after."""
        played = self.shown + by
        while 0 < played < len(self.moments) and not isinstance(self.moments[played - 1].event, Move):
            played += by
        self.look_at(played)

    def traces(self) -> list[Trail]:
        """How the pieces got to where they are, for when nothing is seen to move."""
        upto = self.shown + bool(self.backlog)
        return [
            Trail(moved.piece, moved.spaces[0], moved.path, "past")
            for moment in self.moments[max(upto - (1 if self.looking_back else 6), 0) : upto]
            for moved in moment.effects
            if isinstance(moved, Moved) and moment.before.round == self.position.round
        ]

    def _speed(self) -> float:
        return self.speed * (1 + max(self.backlog - USUAL_BACKLOG, 0) / 2)

    def _go_on(self) -> None:
        if self.backlog:
            moment, speed = self.moments[self.shown], self._speed()
            self.act = Act(next(self._numbers), Motion(moment).seconds / speed, moment, speed)
            self.untold.append(moment)
