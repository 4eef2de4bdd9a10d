"""The analysis of the whole match: its turning points, and each player's luck and skill."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from pacnet.analysis.findings import Analysis, SeatReport
from pacnet.present import commentary
from pacnet_ui import i18n
from pacnet_ui.theme import px
from pacnet_ui.widgets import ElidedLabel, Label, Panel, SentenceButton, clear, column, row, scrolling


class Report(QWidget):
    #: A turning point, as the number of events played before it.
    chosen = Signal(int)

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self._names = names
        self._lines = column(spacing=6, margin=2)
        area = scrolling(self._lines)
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        area.setAccessibleName(self.tr("Analysis"))
        self.setLayout(column(area))
        self.say(self.tr("The bot is going through the match. You can watch it meanwhile."))

    def say(self, text: str) -> None:
        clear(self._lines)
        self._lines.addLayout(column(Label(text, "muted", wrap=True), None, margin=8))

    def show_analysis(self, analysis: Analysis) -> None:
        clear(self._lines)
        if analysis.turning_points:
            self._lines.addWidget(Label(self.tr("Turning points"), "strong"))
        for point in analysis.turning_points:
            self._lines.addWidget(
                SentenceButton(i18n.sentence(point.text), partial(self.chosen.emit, point.index))
            )
        self._lines.addSpacing(px(6))
        self._lines.addWidget(Label(self.tr("Luck and skill"), "strong"))
        for seat in analysis.seats:
            self._lines.addWidget(self._seat(seat))
        self._lines.addStretch()

    def _seat(self, seat: SeatReport) -> Panel:
        heading = row((ElidedLabel(self._names[seat.seat], "strong"), 1))
        if luck := commentary.luck_of(seat):
            heading.addWidget(Label(i18n.words(luck), "badge"))
        lines = map(i18n.words, commentary.summary_of(seat))
        return Panel(heading, Label("\n".join(lines), "small", wrap=True), role="row", margin=10, spacing=4)
