"""Showing moments one after another, without ever falling far behind the match."""

from collections.abc import Callable, Sequence
from itertools import count

from pacnet.match.timeline import Moment
from pacnet.present.beats import Beat
from pacnet.present.frame import Caption, Frame, facing_after, still
from pacnet.present.motion import Motion
from pacnet.present.overlay import Trail
from pacnet.present.scene import Act
from pacnet.rules import Move, Position
from pacnet.rules.effects import Caught, Moved

#: A move, its card, four forced ghosts and the next roll come in one go. Beyond that, play speeds up.
USUAL_BACKLOG = 6
#: With more than this waiting, the board jumps to the present.
LONGEST_BACKLOG = 16
#: How long the board holds to show a catch, and to begin a round.
CATCH_SECONDS, ROUND_SECONDS = 4.0, 3.0


class Playback:
    """`beats_of` gives the beats of a moment, and `opening_of` the one that begins a position's round."""

    def __init__(
        self,
        first: Position,
        moments: Sequence[Moment],
        beats_of: Callable[[Moment], tuple[Beat, ...]],
        opening_of: Callable[[Position], Beat],
    ) -> None:
        self._first, self._beats_of, self._opening_of, self._numbers = first, beats_of, opening_of, count()
        self.moments = list(moments)
        #: How many events lead to the position on the board. One that is being shown does not count yet.
        self.shown = len(moments)
        self.looking_back = False
        self.act: Act | None = None
        self.speed = 1.0
        #: Whether other people are waiting for this screen's player.
        self.hurry = False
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
    def held(self) -> Beat | None:
        """The catch or the beginning of a round, while the board holds for it."""
        return self.act.beats[-1] if self.act and not self.act.moment else None

    @property
    def catch(self) -> Moment | None:
        return self.moments[self.shown] if self.held and self.held.kind == "caught" else None

    def frame(self) -> Frame:
        """The board at rest."""
        facing = facing_after(self.moments, self.shown)
        if self.act and self.catch:
            return Motion(self.catch, facing, self.act.beats).aftermath()
        return still(self.position, facing)._replace(caption=Caption(self.held) if self.held else None)

    def open_round(self) -> None:
        self._hold((self._opening_of(self.position),), ROUND_SECONDS if self.shown else ROUND_SECONDS * 0.6)

    def follow(self, played: int, moments: Sequence[Moment]) -> None:
        """The moments that come after so many events."""
        self.moments += moments[len(self.moments) - played :]
        if self.backlog > LONGEST_BACKLOG:
            self.go_to_present()
        elif not self.act:
            self._go_on()

    def finish(self, number: int) -> None:
        if not (act := self.act) or act.number != number:
            return
        if act.moment and act.beats and act.beats[-1].kind == "caught":
            self._hold(act.beats, CATCH_SECONDS)
            return
        moment, self.act = act.moment or self.catch, None
        self.shown += bool(moment)
        if moment and moment.after.round != moment.before.round and self.backlog <= USUAL_BACKLOG:
            self.open_round()
        else:
            self._go_on()

    def skip(self) -> None:
        """On to the present. But nobody skips a catch by accident, and never learns how it came about."""
        if self.act and self.catch:
            self.finish(self.act.number)
            return
        for index in range(self.shown, len(self.moments)):
            if any(isinstance(effect, Caught) for effect in self.moments[index].effects):
                self.untold += self.moments[self.shown + (not self.held) : index + 1]
                self.shown = index
                self._hold(self._beats_of(self.moments[index]), CATCH_SECONDS)
                return
        self.go_to_present()

    def go_to_present(self) -> None:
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
            self.go_to_present()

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

    def _hold(self, beats: tuple[Beat, ...], seconds: float) -> None:
        self.act = Act(next(self._numbers), seconds / self._speed() / (2 if self.hurry else 1), beats=beats)

    def _go_on(self) -> None:
        if self.backlog:
            moment, speed = self.moments[self.shown], self._speed()
            facing, beats = facing_after(self.moments, self.shown), self._beats_of(moment)
            self.act = Act(
                next(self._numbers),
                Motion(moment, facing, beats).seconds / speed,
                moment,
                speed,
                facing,
                beats,
            )
            self.untold.append(moment)
