"""What the host decides beside the rules."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pacnet import limits
from pacnet.match.header import TableOptions
from pacnet.present.match_length import about_length
from pacnet.rules import Game
from pacnet.table.view import TableView
from pacnet_ui.i18n import words
from pacnet_ui.widgets import Choice, Label, Tick, column, row

TIMERS = (0, 15, 30, 60, 120)


class TableOptionsBox(QWidget):
    #: With the TableOptions that the host wants.
    changed = Signal(object)

    def __init__(self, view: TableView) -> None:
        super().__init__()
        assert view.header
        #: Hints go on and off with the company, until the host says otherwise.
        self._hints_follow = view.header.table.options.hints == _against_bots(view) and not view.resumed_at
        self._company = _against_bots(view)
        self._filled = False
        self.hints = Tick(self.tr("Show risks and offer hints"), False, self._choose_hints)
        self.watchers = Tick(self.tr("Let others watch"), True, self._tell)
        self.timer = Choice(
            self.tr("Move timer"), {each: self._timer(each) for each in TIMERS}, 0, self._tell
        )
        self.timer.setToolTip(self.tr("When the time is up, a bot makes the move."))
        timer = row(5, Label(self.tr("Move timer")), None, self.timer, spacing=0)
        self.length = Label(role="small")
        self.setLayout(column(self.hints, row(self.watchers, None, self.length), timer, spacing=2))

    def show_view(self, view: TableView) -> None:
        assert view.header
        options = view.header.table.options
        for control in (self.hints, self.watchers, self.timer):
            control.setEnabled(view.hosting)
        self.length.setText(words(about_length(_as_seated(view))))
        self.length.setVisible(not view.resumed_at)
        # A host's controls are ahead of the view, and must not be set back by it.
        if not (view.hosting and self._filled):
            self._filled = True
            self.hints.setChecked(options.hints)
            self.watchers.setChecked(options.watchers)
            self.timer.select(options.move_seconds, self._timer(options.move_seconds))
        if self._company != _against_bots(view):
            self._company = not self._company
            if view.hosting and self._hints_follow:
                self.hints.setChecked(self._company)
                self._tell()

    @property
    def options(self) -> TableOptions:
        return TableOptions(
            hints=self.hints.isChecked(), move_seconds=self.timer.value, watchers=self.watchers.isChecked()
        )

    def _timer(self, seconds: int) -> str:
        return self.tr("%n second(s)", "", seconds) if seconds else self.tr("No timer")

    def _choose_hints(self, _: bool) -> None:
        self._hints_follow = False
        self._tell()

    def _tell(self, _: object = None) -> None:
        self.changed.emit(self.options)


def _as_seated(view: TableView) -> Game:
    """The game if it began now, without the open seats."""
    assert view.header
    taken: list[int | None] = [number for number, seat in enumerate(view.seats) if not seat.open]
    return view.header.game.reseated(taken + [None] * (limits.PLAYERS[0] - len(taken)))


def _against_bots(view: TableView) -> bool:
    """Whether one person plays alone against bots."""
    taken = [seat for seat in view.seats if not seat.open]
    return len(taken) > 1 and sum(seat.away or not seat.bot for seat in taken) == 1
