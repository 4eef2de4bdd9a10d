"""Which page a screen shows. The table may move on before a player has seen how the match ended."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pacnet.match.timeline import Moment
from pacnet.table.view import Contact, Stage, TableView

#: How long results stay once they are shown, even if the next match has begun.
READING_SECONDS = 6.0


class Page(NamedTuple):
    kind: Literal["lobby", "table", "results"]
    match: str


class Ending(NamedTuple):
    view: TableView
    moments: tuple[Moment, ...]


class Flow:
    """Tell it what happens, and then show `page`. It lasts for one visit to a table."""

    def __init__(self) -> None:
        self.page: Page | None = None
        #: The last match that was played to its end.
        self.ending: Ending | None = None
        self._view = TableView()
        self._read = self._done = False

    @property
    def behind(self) -> bool:
        """Whether the next match has begun while the board shows the last. Give that READING_SECONDS."""
        return self._ending_on("table") and self._view.stage is Stage.PLAYING

    def follow(self, view: TableView, moments: Sequence[Moment]) -> None:
        """`moments` are all those of the view's match."""
        self._view = view
        if view.stage is Stage.OVER and moments and moments[-1].after.over:
            kept = self.ending if self.ending and _match(self.ending.view) == _match(view) else None
            if not kept:
                self._read = self._done = False
            self.ending = Ending(view, kept.moments if kept else tuple(moments))
        self._turn()

    def board_finished(self) -> None:
        """The board has shown the last move."""
        if self._ending_on("table"):
            assert self.page
            self.page = Page("results", self.page.match)

    def results_read(self) -> None:
        """They have been shown for READING_SECONDS."""
        self._read = True
        self._turn()

    def move_on(self) -> None:
        """The player has asked for another match, and goes to it as soon as it is there."""
        self._done = True
        self._turn()

    def back_to_results(self) -> None:
        if self.ending:
            self._read, self._done, self.page = True, False, Page("results", _match(self.ending.view))

    def _turn(self) -> None:
        view = self._view
        if not view.header or view.stage in (Stage.CONNECTING, Stage.CLOSED) or self._ending_on("table"):
            return
        if view.stage is Stage.OVER:
            if self.ending and _match(self.ending.view) == _match(view):
                self.page = Page("results", _match(view))
        elif _starts_by_itself(view):
            return
        elif not self._ending_on("results") or self._done or (self._read and view.stage is Stage.PLAYING):
            self.page = Page("lobby" if view.stage is Stage.LOBBY else "table", _match(view))

    def _ending_on(self, kind: str) -> bool:
        return self.ending is not None and self.page == (kind, _match(self.ending.view))


def _starts_by_itself(view: TableView) -> bool:
    """Such a lobby would only flash."""
    full = not any(seat.open or (seat.away and not seat.bot) for seat in view.seats)
    return view.start_when_full and full and view.contact is Contact.GOOD


def _match(view: TableView) -> str:
    return view.header.table.match if view.header else ""
