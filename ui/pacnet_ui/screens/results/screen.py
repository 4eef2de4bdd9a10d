"""The podium, the standings, and what to do next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from pacnet.table.orders import Rematch, TakeOffer
from pacnet.table.view import Stage
from pacnet_ui import i18n
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.screens.results.awards import Awards
from pacnet_ui.screens.results.outcome import Outcome
from pacnet_ui.screens.results.podium import Podium
from pacnet_ui.settings import Settings
from pacnet_ui.theme import px
from pacnet_ui.widgets import Button, ElidedLabel, Label, Panel, announce, centred, column, row, when_short

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ResultsScreen(QWidget):
    leave_requested = Signal()
    #: With the match's Path.
    replay_requested = Signal(object)
    #: The same, and the number of events played before the moment.
    moment_requested = Signal(object, int)

    def __init__(self, outcome: Outcome, bridge: TableBridge, settings: Settings) -> None:
        super().__init__()
        self._outcome, self._bridge = outcome, bridge
        self._asked = False
        self.headline = ElidedLabel(self._headline(), "headline")
        self.headline.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.status = Label("", "muted", wrap=True)
        self.status.setAlignment(RIGHT)
        self.rematch = Button(self.tr("Rematch"), self._ask_for_rematch, "primary", large=True)
        replay = Button(self.tr("Watch replay"), lambda: self.replay_requested.emit(outcome.file), large=True)
        replay.setEnabled(outcome.file is not None)
        leave = Button(self.tr("Leave"), self.leave_requested.emit, large=True)
        self._scores = column((Podium(outcome.standings, settings), 1), self._standings(), spacing=14)
        when_short(self, self._place_scores)
        self.awards = Awards(outcome.file)
        self.awards.chosen.connect(self.moment_requested)
        self.setLayout(
            centred(
                self.headline,
                (self._scores, 1),
                self.awards,
                row(leave, (self.status, 1), replay, self.rematch, spacing=12),
                width=960,
                height=800,
                spacing=10,
            )
        )
        # Not on a button: an Enter that was meant for the last move must not start another match.
        self.setAccessibleName(self.headline.text())
        bridge.updated.connect(self._refresh)
        self._refresh()

    def _place_scores(self, side_by_side: bool) -> None:
        direction = QBoxLayout.Direction
        self._scores.setDirection(direction.LeftToRight if side_by_side else direction.TopToBottom)

    def _headline(self) -> str:
        winners, standings = self._outcome.winners, self._outcome.standings
        if len(winners) > 1:
            return self.tr("It’s a tie!")
        if winners[0].mine and sum(standing.mine for standing in standings) == 1:
            return self.tr("You win!")
        return self.tr("{name} wins!").format(name=winners[0].name)

    def _standings(self) -> QWidget:
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(16))
        grid.setVerticalSpacing(px(7))
        grid.setColumnStretch(1, 1)
        titles = (self.tr("Dots"), self.tr("Ghosts eaten"), self.tr("Catches"), self.tr("Score"))
        for index, title in enumerate(titles, 2):
            grid.addWidget(Label(title, "small"), 0, index, RIGHT)
        for line, standing in enumerate(self._outcome.standings, 1):
            grid.addWidget(Label(f"{standing.place}.", "muted"), line, 0)
            grid.addWidget(
                ElidedLabel(standing.name + standing.mark, "strong" if standing.mine else ""), line, 1
            )
            figures = (standing.dots, standing.ghosts, standing.catches, standing.score)
            for index, (title, figure) in enumerate(zip(titles, figures, strict=True), 2):
                cell = Label(i18n.number(figure), "strong" if title == titles[-1] else "muted")
                cell.setAccessibleName(f"{title}: {cell.text()}")
                grid.addWidget(cell, line, index, RIGHT)
        return Panel(grid)

    def _ask_for_rematch(self) -> None:
        self._asked = True
        self._bridge.do(TakeOffer() if self._bridge.view.offer else Rematch())
        self._refresh()

    def _refresh(self) -> None:
        view = self._bridge.view
        waiting = self._asked and not view.hosting and not view.offer
        if view.stage is Stage.CLOSED:
            status = i18n.sentence(view.closed) if view.closed else self.tr("The table is closed.")
        elif view.offer:
            status = self.tr("The host has opened a rematch.")
        elif waiting:
            status = self.tr("Waiting for the host…")
        else:
            status = self.tr("This computer has not saved the match.") if view.not_saving else ""
        if status != self.status.text():
            self.status.setText(status)
            announce(self, status)
        self.rematch.setText(self.tr("Join the rematch") if view.offer else self.tr("Rematch"))
        self.rematch.setEnabled(view.stage is Stage.OVER and not waiting)
