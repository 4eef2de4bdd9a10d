"""What the organiser decides beside the rules."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pacnet.match.header import TableOptions
from pacnet.present.evening.controls import TIMERS, timer_label
from pacnet.present.evening.lobby import LobbyPage
from pacnet.present.evening.setup import against_bots
from pacnet.table.view import TableView
from pacnet_ui.i18n import words
from pacnet_ui.widgets import Choice, Label, Tick, column, row


class TableOptionsBox(QWidget):
    #: With the TableOptions that the organiser wants.
    changed = Signal(object)

    def __init__(self, view: TableView) -> None:
        super().__init__()
        assert view.header
        #: Hints go on and off with the company, until the organiser says otherwise.
        self._hints_follow = view.header.table.options.hints == against_bots(view) and not view.resumed_at
        self._company = against_bots(view)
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

    def show_view(self, view: TableView, page: LobbyPage) -> None:
        assert view.header
        options = view.header.table.options
        for control in (self.hints, self.watchers, self.timer):
            control.setEnabled(page.may_set_options)
        self.length.setText(page.length)
        self.length.setVisible(bool(page.length))
        # The organiser's controls are ahead of the view, and must not be set back by it.
        if not (page.may_set_options and self._filled):
            self._filled = True
            self.hints.setChecked(options.hints)
            self.watchers.setChecked(options.watchers)
            self.timer.select(options.move_seconds, self._timer(options.move_seconds))
        if self._company != against_bots(view):
            self._company = not self._company
            if page.may_set_options and self._hints_follow:
                self.hints.setChecked(self._company)
                self._tell()

    @property
    def options(self) -> TableOptions:
        return TableOptions(
            hints=self.hints.isChecked(), move_seconds=self.timer.value, watchers=self.watchers.isChecked()
        )

    def _timer(self, seconds: int) -> str:
        return words(timer_label(seconds))

    def _choose_hints(self, _: bool) -> None:
        self._hints_follow = False
        self._tell()

    def _tell(self, _: object = None) -> None:
        self.changed.emit(self.options)
