"""The controls of the table itself during a match: its menu, the nudge, the standings and their banner."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from pacnet.present.evening.controls import NUDGE_AFTER_SECONDS, TableControls, table_controls
from pacnet.present.viewer import Viewer
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.screens.evening.offers import OfferButton, Offers, pop_up
from pacnet_ui.screens.evening.standings import StandingsPanel
from pacnet_ui.screens.phones import PhonesSheet
from pacnet_ui.theme import px
from pacnet_ui.widgets import Banner, Button, ElidedLabel, Sheet, literal


class TableMenu(QObject):
    """Its owner places `button`, `nudge` and `wins`, and calls `refresh` after each update."""

    def __init__(self, screen: QWidget, bridge: TableBridge, viewer: Viewer) -> None:
        super().__init__(screen)
        self._screen, self._bridge, self._viewer = screen, bridge, viewer
        self.controls = TableControls()
        self._offers = Offers(screen, lambda: self.controls, bridge.do)
        self.button = Button(self.tr("Table"), self._open, "quiet")
        self.button.setToolTip(self.tr("Pause, nudge, move timer and standings"))
        self.nudge, self.wins = OfferButton(self._offers.choose), ElidedLabel("", "small")
        self.wins.setIndent(px(8))
        for button in (self.button, self.nudge):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._awaited: object = None
        self._patience = QTimer(self, singleShot=True, interval=round(1000 * NUDGE_AFTER_SECONDS))
        self._patience.timeout.connect(self.refresh)

    def refresh(self) -> None:
        turn = self._viewer.turn
        controls = self.controls = table_controls(self._viewer.company.person, turn.position)
        if (awaited := (turn.played, controls.nudge)) != self._awaited:
            self._awaited = awaited
            self._patience.start()
        self.nudge.show_offer(None if self._patience.isActive() else controls.nudge)
        self.wins.setText(controls.standings.summary if controls.standings else "")
        self.wins.setVisible(bool(controls.standings))
        self.button.setEnabled(controls != TableControls())

    def show_notice(self, banner: Banner) -> None:
        self._offers.show_notice(banner, self.controls.notice)

    def _open(self) -> None:
        controls, offers = self.controls, self._offers
        menu = offers.menu(filter(None, (controls.pause, controls.nudge)))
        if controls.timers:
            offers.fill(menu.addMenu(self.tr("Move timer")), controls.timers)
        if controls.standings:
            menu.addAction(self.tr("Standings"), self._show_standings)
        if self._bridge.view.addresses:
            menu.addAction(self.tr("Let phones join"), self._let_phones_join)
        menu.addSeparator()
        for line in controls.waiting:
            title = literal(f"{line.name} · {line.note}")
            if line.menu:
                offers.fill(menu.addMenu(title), line.menu)
            else:
                menu.addAction(title).setEnabled(False)
        offers.fill(menu, (*controls.hand_over, *filter(None, [controls.end])))
        pop_up(menu, self.button)

    def _let_phones_join(self) -> None:
        PhonesSheet(self._screen, self._bridge).open()

    def _show_standings(self) -> None:
        sheet, panel = Sheet(self._screen, self.tr("Standings")), StandingsPanel(margin=0)
        sheet.heading.addWidget(Button(self.tr("Close"), sheet.dismiss))
        sheet.body.addWidget(panel)
        panel.show_standings(self.controls.standings)
        sheet.open()
