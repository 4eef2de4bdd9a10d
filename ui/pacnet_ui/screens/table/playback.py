"""Showing moments one after another, without ever falling far behind the match."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from pacnet.match.timeline import Moment
from pacnet.rules import Position
from pacnet_ui.board.view import BoardView
from pacnet_ui.settings import Settings

#: A move, its card, four forced ghosts and the next roll come in one go. Beyond that, play speeds up.
USUAL_BACKLOG = 6
#: With more than this waiting, the board jumps to the present.
LONGEST_BACKLOG = 16
STANDINGS_SECONDS = 4.0


class Playback(QObject):
    #: A Moment has begun, and will take so many seconds.
    began = Signal(object, float)
    #: The board stands at `position`: between two moments, in the past, or in the present.
    stood = Signal()
    #: With the Moments that were passed over.
    skipped = Signal(object)

    def __init__(
        self, board: BoardView, settings: Settings, first: Position, moments: Sequence[Moment]
    ) -> None:
        super().__init__(board)
        self._board, self._settings, self._first = board, settings, first
        self.moments = list(moments)
        #: How many events lead to the position on the board. One that is being animated does not count yet.
        self.shown = len(moments)
        self.looking_back = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._go_on)
        board.finished.connect(self._arrive)
        board.show_position(self.position)

    @property
    def position(self) -> Position:
        return self.moments[self.shown - 1].after if self.shown else self._first

    @property
    def backlog(self) -> int:
        return 0 if self.looking_back else len(self.moments) - self.shown

    @property
    def between_rounds(self) -> bool:
        return self._pause.isActive()

    @property
    def busy(self) -> bool:
        return bool(self.backlog) or self.between_rounds

    def follow(self, moments: Sequence[Moment]) -> None:
        """All the moments of the match so far."""
        idle = not self.busy
        self.moments += moments[len(self.moments) :]
        if self.backlog > LONGEST_BACKLOG:
            self.skip()
        elif idle and self.backlog:
            self._go_on()

    def skip(self) -> None:
        """Go to the present at once."""
        passed = self.moments[self.shown :] if self.backlog else []
        self._stand(len(self.moments))
        if passed:
            self.skipped.emit(passed)

    def look_at(self, played: int) -> None:
        """Stay at the position after so many events, whatever happens at the table meanwhile."""
        self._stand(max(0, min(played, len(self.moments))))

    def _stand(self, played: int) -> None:
        self._pause.stop()
        self.shown, self.looking_back = played, played < len(self.moments)
        self._board.show_position(self.position)
        self.stood.emit()

    def _speed(self) -> float:
        return self._settings.animation_speed * (1 + max(self.backlog - USUAL_BACKLOG, 0) / 2)

    def _arrive(self) -> None:
        moment = self.moments[self.shown]
        self.shown += 1
        if moment.after.round != moment.before.round and self.backlog <= USUAL_BACKLOG:
            self._pause.start(round(1000 * STANDINGS_SECONDS / self._speed()))
            self.stood.emit()
        else:
            self._go_on()

    def _go_on(self) -> None:
        self.stood.emit()
        if self.backlog and not self._board.animating:
            moment = self.moments[self.shown]
            self.began.emit(moment, self._board.animate(moment, self._speed(), self._settings.reduced_motion))
