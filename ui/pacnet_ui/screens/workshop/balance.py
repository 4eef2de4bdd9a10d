"""The balance report."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar

from pacnet.rules import Game
from pacnet.text import Text
from pacnet_ui.bridge import balance, jobs
from pacnet_ui.bridge.balance import Balance
from pacnet_ui.i18n import number, sentence
from pacnet_ui.widgets import Button, Label, Panel, announce, clear, column, literal, row


class BalancePanel(Panel):
    #: The heat map of catches, which is empty once the report no longer holds.
    measured = Signal(object)

    def __init__(self, game: Callable[[], Game]) -> None:
        super().__init__(margin=12, spacing=6)
        self.report: Balance | None = None
        self._game = game
        self._subject: object = None
        self._job: jobs.Job | None = None
        self._figures = column(spacing=2)
        self.note = Label(role="small", wrap=True)
        self.progress = QProgressBar()
        self.progress.setAccessibleName(self.tr("Rounds played"))
        self.button = Button("", self._toggle)
        self.body.addWidget(Label(self.tr("Balance"), "heading"))
        self.body.addLayout(self._figures)
        for widget in (self.note, self.progress, self.button):
            self.body.addWidget(widget)
        self._reset()

    def follow(self, subject: object, playable: bool) -> None:
        """A report holds for as long as the subject stays equal."""
        if subject != self._subject:
            self._subject = subject
            self._reset()
        self.button.setEnabled(playable)

    def _reset(self, note: str = "") -> None:
        if self._job:
            self._job.cancel()
        had_report, self._job, self.report = self.report, None, None
        clear(self._figures)
        about = self.tr("Bots play %n round(s), and show where Pac-Man is caught.", "", balance.ROUNDS)
        self.note.setText(note or about)
        self.progress.hide()
        self.button.setText(literal(self.tr("Simulate")))
        if had_report:
            self.measured.emit({})

    def _toggle(self) -> None:
        idle = not (self._job or self.report)
        self._reset()
        if idle:
            self._job = balance.measure(self, self._game(), self._advance, self._finish, self._fail)
            self._advance(0, balance.ROUNDS)
            self.progress.show()
            self.button.setText(literal(self.tr("Stop")))

    def _advance(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        self.note.setText(self.tr("Rounds played: {done} of {total}").format(done=done, total=total))

    def _fail(self, cause: Text) -> None:
        self._reset(sentence(cause))

    def _finish(self, report: Balance) -> None:
        self._reset(
            self.tr(
                "Medians of %n round(s) between normal bots. The redder a space, the more catches.",
                "",
                report.summary.rounds,
            )
        )
        self.report = report
        figures = {
            self.tr("Turns a round"): number(round(report.summary.turns.median)),
            self.tr("Score"): number(round(report.summary.score.median)),
            self.tr("Level cleared"): self.tr("{percent} %").format(percent=round(100 * report.cleared)),
        }
        for name, figure in figures.items():
            self._figures.addLayout(row((Label(name), 1), Label(figure, "strong")))
        self.button.setText(literal(self.tr("Hide the report")))
        announce(self, ", ".join(f"{name}: {figure}" for name, figure in figures.items()))
        self.measured.emit(report.heat)
