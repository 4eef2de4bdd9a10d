"""The seats on the left, the game on the right, and the button that starts it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pacnet import limits
from pacnet.match.header import TableOptions
from pacnet.rules import Game
from pacnet.table.orders import SetGame, Start
from pacnet.table.view import Stage, TableView
from pacnet.text import printable
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.screens.house_rules import HouseRules
from pacnet_ui.screens.lobby.invitation import Invitation
from pacnet_ui.screens.lobby.options import TableOptionsBox
from pacnet_ui.screens.lobby.seats import SeatList
from pacnet_ui.widgets import Button, ElidedLabel, Label, Panel, Snug, centred, column, row


class LobbyScreen(QWidget):
    leave_requested = Signal()

    def __init__(self, bridge: TableBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._rules_shown: tuple[Game, bool] | None = None
        self.title = ElidedLabel("", "title")
        self.passcode = Label(self.tr("Passcode"), "badge")
        self.resumed = Label("", "badge")
        self.seeded = Label(self.tr("Seeded"), "badge")
        self.seeded.setToolTip(
            self.tr("The dice and cards follow a fixed sequence, which the host can know.")
        )
        self.seats, self.invitation = SeatList(bridge.do), Invitation()
        self.rules, self.options = HouseRules(), TableOptionsBox(bridge.view)
        self.status = Label("", "muted", wrap=True)
        self.start = Button(self.tr("Start the match"), lambda: bridge.do(Start()), "primary", large=True)
        self._lay_out()
        self.rules.changed.connect(self._set_game)
        self.options.changed.connect(self._set_options)
        bridge.updated.connect(self._refresh)
        self._refresh()
        # A guest's focus starts on no button, so that one Enter too many at the door does not leave again.
        if bridge.view.hosting:
            self.setFocusProxy(self.seats.add_bot if self.seats.add_bot.isEnabled() else self.start)

    def _lay_out(self) -> None:
        leave = Button(self.tr("Leave"), self.leave_requested.emit)
        badges = (
            column(None, badge, None, spacing=0) for badge in (self.passcode, self.resumed, self.seeded)
        )
        heading = row(self.title, *badges, None, leave)
        game = column(
            self.invitation,
            (Panel(Label(self.tr("Game"), "heading"), self.rules, None), 1),
            Panel(self.options, margin=12),
            spacing=12,
        )
        sides = row((self.seats, 1), (Snug(game), 1), spacing=12)
        self.setLayout(
            centred(heading, (sides, 1), row((self.status, 1), self.start), height=640, spacing=12)
        )

    def _refresh(self) -> None:
        view = self._bridge.view
        if view.stage is not Stage.LOBBY or not view.header:
            return
        header = view.header
        self.title.setText(printable(header.title) or self.tr("Lobby"))
        self.passcode.setVisible(view.passcode)
        self.resumed.setVisible(view.resumed_at > 0)
        going_on = self.tr("Goes on in round {round} of {rounds}")
        self.resumed.setText(going_on.format(round=len(view.resumed_scores), rounds=len(view.seats)))
        self.seeded.setVisible(header.table.seeded)
        self.seats.show_view(view)
        self.invitation.show_view(view)
        self.options.show_view(view)
        rules = (header.game, view.hosting and not view.resumed_at)
        if rules != self._rules_shown:
            self._rules_shown = rules
            self.rules.show_game(*rules, header.title)
        self.rules.show_players([seat.name for seat in view.seats])
        self.status.setText(self._status(view))
        self.start.setVisible(view.hosting)
        self.start.setEnabled(view.resumed_at > 0 or _taken(view) >= limits.PLAYERS[0])
        self.start.setText(self.tr("Go on with the match") if view.resumed_at else self.tr("Start the match"))

    def _status(self, view: TableView) -> str:
        if not view.hosting:
            seated = any(seat.mine for seat in view.seats)
            if seated:
                return self.tr("You are in. The host starts the match.")
            return self.tr("You are watching. The host starts the match.")
        if view.resumed_at:
            if any(seat.open or (seat.away and not seat.bot) for seat in view.seats):
                return self.tr("If you go on now, bots stand in for those who are not here.")
            return self.tr("Everyone is here.")
        if _taken(view) < limits.PLAYERS[0]:
            return self.tr("A match needs two players. Wait for a friend, or add a bot.")
        return self.tr("%n round(s): everyone plays Pac-Man once.", "", _taken(view))

    def _set_game(self, game: Game) -> None:
        self._bridge.do(SetGame(game, self.options.options))

    def _set_options(self, options: TableOptions) -> None:
        if header := self._bridge.view.header:
            self._bridge.do(SetGame(header.game, options))


def _taken(view: TableView) -> int:
    return sum(not seat.open for seat in view.seats)
