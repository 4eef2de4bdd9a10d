"""The seats on the left, the game and the chat on the right, and the button that starts the match."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QBoxLayout, QTabBar, QWidget

from pacnet.match.header import TableOptions
from pacnet.present.evening import news, setup
from pacnet.present.evening.lobby import lobby_page, move_seat
from pacnet.present.evening.person import Person
from pacnet.present.narration import short
from pacnet.rules import Game
from pacnet.table.orders import Say, SetGame
from pacnet.table.view import Stage, Update
from pacnet.text import excerpt
from pacnet_ui import i18n
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.screens.evening.offers import OfferButton, Offers
from pacnet_ui.screens.evening.standings import StandingsPanel
from pacnet_ui.screens.house_rules import HouseRules
from pacnet_ui.screens.lobby.chat import LobbyChat
from pacnet_ui.screens.lobby.invitation import Invitation
from pacnet_ui.screens.lobby.options import TableOptionsBox
from pacnet_ui.screens.lobby.seats import SeatList
from pacnet_ui.settings import Settings
from pacnet_ui.sound import Sounds
from pacnet_ui.theme import px, scaled_css
from pacnet_ui.widgets import (
    Banner,
    Button,
    ElidedLabel,
    Label,
    Panel,
    Snug,
    announce,
    centred,
    column,
    row,
    toast,
)

#: In a lower window the chat and the standings share the game's place, under tabs.
_TALL = 700
_GAME, _CHAT = range(2)


class LobbyScreen(QWidget):
    leave_requested = Signal()
    results_requested = Signal()

    def __init__(self, bridge: TableBridge, settings: Settings, has_results: bool = False) -> None:
        super().__init__()
        self._bridge, self._settings = bridge, settings
        self._person = Person(bridge.view, i18n.current())
        self._page = lobby_page(self._person)
        self._rules_shown: tuple[Game, bool] | None = None
        self._unread = 0
        self._sounds = Sounds(settings, self)
        self._offers = Offers(self, lambda: self._page, bridge.do)
        self.title = ElidedLabel("", "title")
        self.passcode = Label(self.tr("Passcode"), "badge")
        self.badge = Label("", "badge")
        self.seeded = Label(self.tr("Seeded"), "badge")
        self.seeded.setToolTip(
            self.tr("The dice and cards follow a fixed sequence, which the host can know.")
        )
        self.seats, self.invitation = SeatList(self._offers, bridge.do), Invitation(bridge)
        self.rules, self.options = HouseRules(), TableOptionsBox(bridge.view)
        self.banner, self.tabs, self.chat, self.standings = Banner(), QTabBar(), LobbyChat(), StandingsPanel()
        self.remarks, self.status = Label("", "small", wrap=True), Label("", "muted", wrap=True)
        self.start = OfferButton(self._offers.choose, large=True)
        self._lay_out(has_results)
        for line in bridge.lines:
            self.chat.log.add(line.name, line.text)
        self.rules.changed.connect(self._set_game)
        self.options.changed.connect(self._set_options)
        self.seats.moved.connect(self._move_seat)
        self.chat.written.connect(lambda text: bridge.do(Say(text)))
        self.tabs.currentChanged.connect(self._arrange)
        bridge.updated.connect(self._follow)
        self._refresh()
        # Others' focus starts on no button, so that one Enter too many at the door does not leave again.
        if self._person.organises:
            fresh = self.seats.add_bot.isEnabled() and not bridge.view.finished
            self.setFocusProxy(self.seats.add_bot if fresh else self.start)

    def resizeEvent(self, _event: QEvent) -> None:
        self._arrange()

    def _lay_out(self, has_results: bool) -> None:
        leave = Button(self.tr("Leave"), self.leave_requested.emit)
        badges = (column(None, badge, None, spacing=0) for badge in (self.badge, self.passcode, self.seeded))
        heading = row(self.title, *badges, None, self.tabs)
        if has_results:
            heading.addWidget(Button(self.tr("Last results"), self.results_requested.emit))
        heading.addWidget(leave)
        self.tabs.addTab(self.tr("Game"))
        self.tabs.addTab(self.tr("Chat"))
        self.tabs.setAccessibleName(self.tr("Game and chat"))
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setStyleSheet(scaled_css("QTabBar::tab { padding: 7px 10px }"))
        self.invitation.body.addWidget(self.remarks)
        self._game = Snug(
            column(
                self.invitation,
                (Panel(Label(self.tr("Game"), "heading"), self.rules, None, margin=12, spacing=6), 1),
                Panel(self.options, margin=12),
                spacing=10,
            )
        )
        self._scores = Snug(column(self.standings))
        self._talk = QWidget()
        self._left = column((self.seats, 3))
        self._right = column((self._game, 1))
        self._talk_box = row(self._scores, (self.chat, 1))
        self._talk.setLayout(self._talk_box)
        sides = row((self._left, 1), (self._right, 1), spacing=10)
        bottom = row((self.status, 1), self.start)
        self.setLayout(centred(heading, self.banner, (sides, 1), bottom, height=780, spacing=8))
        self._tall: bool | None = None

    def _arrange(self) -> None:
        page, tall = self._page, self.height() >= px(_TALL)
        if tall != self._tall:
            self._tall = tall
            (self._left if tall else self._right).addWidget(self._talk, 2 if tall else 1)
            across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
            self._talk_box.setDirection(across if tall else down)
            self._talk_box.setStretch(0, int(tall))
        has_chat = bool(page.addresses or self._person.others)
        has_talk = has_chat or bool(page.standings)
        talking = has_talk and (tall or self.tabs.currentIndex() == _CHAT)
        self.tabs.setVisible(has_talk and not tall)
        self._game.setVisible(tall or not talking)
        self._talk.setVisible(talking)
        self._scores.setVisible(bool(page.standings))
        self.chat.setVisible(has_chat)
        self.seats.wins.setText(page.standings.summary if page.standings and not talking else "")
        self._unread *= not talking
        title = self.tr("Chat") if has_chat else self.tr("Standings")
        self.tabs.setTabText(_CHAT, f"{title} ({self._unread})" if self._unread else title)

    def _follow(self, update: Update) -> None:
        for line in news.lines(self._person, update):
            self.chat.log.add(line.name, line.text)
            if line.news:
                self._sounds.play("chat")
                said = f"{short(line.name)}: {excerpt(line.text, 120)}"
                (announce if self.chat.isVisible() else toast)(self, said)
                self._unread += 1
        self._refresh()

    def _refresh(self) -> None:
        view = self._bridge.view
        if view.stage is not Stage.LOBBY or not view.header:
            return
        self._person = Person(view, i18n.current())
        page = self._page = lobby_page(self._person)
        self.title.setText(page.title)
        self.passcode.setVisible(view.passcode)
        self.badge.setText(page.badge)
        self.badge.setVisible(bool(page.badge))
        self.seeded.setVisible(view.header.table.seeded)
        self._offers.show_notice(self.banner, page.notice)
        self.seats.show_page(page)
        self.standings.show_standings(page.standings)
        self.chat.entry.setEnabled(page.may_write)
        self.invitation.show_addresses(page.addresses)
        marks = {"info": "✓", "warning": "⚠"}
        self.remarks.setText("\n".join(f"{marks[each.tone]} {each.text}" for each in page.remarks))
        self.remarks.setVisible(bool(page.remarks))
        self.options.show_view(view, page)
        if (rules := (view.header.game, page.may_set_game)) != self._rules_shown:
            self._rules_shown = rules
            self.rules.show_game(*rules, view.header.title)
        self.rules.show_players([seat.name for seat in view.seats])
        self.status.setText(page.status)
        self.start.show_offer(page.main)
        self._arrange()
        if page.may_set_game:
            self._settings.last_table = setup.remembered(view)

    def _move_seat(self, seat: int, to: int) -> None:
        if order := move_seat(self._person, seat, to):
            self._bridge.do(order)

    def _set_game(self, game: Game) -> None:
        self._bridge.do(SetGame(game, self.options.options))

    def _set_options(self, options: TableOptions) -> None:
        if header := self._bridge.view.header:
            self._bridge.do(SetGame(header.game, options))
