"""The table during a match: the tabletop, joined to the bridge."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from pacnet.match.record import Remark
from pacnet.rules import Move, start
from pacnet.rules.position import decision
from pacnet.table.orders import AskHint, Play, Say, SetPace, TellTeam
from pacnet.table.view import Contact, Ping, Plan, Stage, TeamChat, Update, Whisper
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.i18n import sentence
from pacnet_ui.screens.table.absence import Banners, SeatMenu
from pacnet_ui.screens.table.keys import KeysSheet
from pacnet_ui.screens.table.tabletop import TableTop
from pacnet_ui.screens.table.talk import CHAT, LINES_KEPT, MOVES, TEAM, Talk
from pacnet_ui.settings import Settings
from pacnet_ui.widgets import Button, column, toast


class TableScreen(QWidget):
    leave_requested = Signal()
    #: The last move has been shown.
    finished = Signal()

    def __init__(self, bridge: TableBridge, settings: Settings) -> None:
        super().__init__()
        header = bridge.view.header
        assert header, "a table screen needs a match"
        self._bridge, self._settings, self._header = bridge, settings, header
        self._pace: SetPace | None = None
        self._timed: object = None
        self._ended = False
        self.top = TableTop(
            settings, start(header.game), bridge.moments, header.players, header.table.options.hints
        )
        self.talk, self.banners = Talk(), Banners(bridge.do)
        self._lay_out()
        self._connect()
        seats = bridge.view.seats
        company = any(seat.mine for seat in seats) and any(not (seat.mine or seat.bot) for seat in seats)
        self.talk.tabs.setCurrentIndex(CHAT if company else MOVES)
        self._show_table()
        self._add_remarks(bridge.remarks)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_C, Qt.Key.Key_T) and not event.modifiers():
            self.talk.write(CHAT if event.key() == Qt.Key.Key_C else TEAM)
        elif event.text() == "?":
            self._show_keys()
        else:
            event.ignore()

    def hideEvent(self, _event: QHideEvent) -> None:
        self._set_pace(hold=False)

    def _lay_out(self) -> None:
        keys = Button("?", self._show_keys, "quiet", name=self.tr("Keys and clicks"))
        keys.setToolTip(keys.accessibleName())
        leave = Button(self.tr("Leave"), self.leave_requested.emit, "quiet")
        for button in (keys, leave):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.top.headline.line.addWidget(button)
        self.top.notices.addWidget(self.banners)
        self.top.side.addWidget(self.talk, 1)
        self.setLayout(column(self.top))
        self.setFocusProxy(self.top)

    def _connect(self) -> None:
        top, do = self.top, self._bridge.do
        self._bridge.updated.connect(self._follow)
        top.played.connect(self._play)
        top.progressed.connect(self._progress)
        top.controls.told.connect(lambda what: do(TellTeam(what)))
        top.controls.hint_wanted.connect(lambda: do(AskHint()))
        top.seats.menu_requested.connect(self._open_seat_menu)
        self.talk.said.connect(lambda text: do(Say(text)))
        self.talk.whispered.connect(lambda text: do(TellTeam(TeamChat(text))))
        self.talk.left.connect(top.board.setFocus)
        self.talk.moves.chosen.connect(top.look_back.go_to)

    def _follow(self, update: Update) -> None:
        header = update.view.header
        # The window replaces this screen when the table closes or turns to another match.
        if not header or header.table.match != self._header.table.match or update.view.stage is Stage.CLOSED:
            return
        if update.refusal:
            self.top.turn.refused()
            toast(self, sentence(update.refusal), "warning")
        self._show_table()
        self._add_remarks(update.remarks)
        for whisper in update.whispers:
            self._hear(whisper)
        for notice in map(sentence, update.notices):
            self.talk.add(CHAT, notice)
            if not self.talk.chat.isVisible():
                toast(self, notice)
        if update.hint:
            self.top.controls.take_hint(update.hint)

    def _show_table(self) -> None:
        view, top = self._bridge.view, self.top
        visitor = self._bridge.visitor
        by_hand = {number for number, seat in enumerate(view.seats) if seat.mine and not seat.bot}
        top.headline.names = [seat.name for seat in view.seats]
        others = bool(view.addresses) or any(seat.away or seat.open for seat in view.seats)
        top.seats.show_seats(view.seats, menus=view.hosting and others)
        for number, seat in enumerate(view.seats):
            if seat.away:
                top.turn.forget(number)
        top.follow(self._bridge.moments, set() if visitor.autopilot else by_hand)
        self.banners.show_view(view)
        ghosts = [seat for number, seat in enumerate(view.seats) if number != top.turn.position.round]
        mates = any(not (seat.mine or seat.bot or seat.open) for seat in ghosts)
        self.talk.allow(
            bool(by_hand), team=bool(by_hand) and top.turn.position.round not in by_hand and mates
        )
        self._time_move()
        self._progress()

    def _time_move(self) -> None:
        turn, view = self.top.turn, self._bridge.view
        due = decision(turn.position)
        running = bool(due and not view.seats[due.seat].bot and view.contact is Contact.GOOD)
        if (turn.played, running) != self._timed:
            self._timed = (turn.played, running)
            self.top.headline.start_clock(self._header.table.options.move_seconds if running else 0)

    def _progress(self) -> None:
        playback = self.top.playback
        # The list must not give away what the board is about to show.
        known = playback.moments if playback.looking_back else playback.moments[: playback.shown]
        self.talk.moves.show_moments(known, self.top.headline.names)
        self.talk.moves.set_current(playback.shown)
        self._set_pace(hold=self.isVisible() and (playback.backlog > 1 or playback.between_rounds))
        if playback.position.over and not self._ended:
            self._ended = True
            QTimer.singleShot(0, self, self.finished.emit)

    def _set_pace(self, hold: bool) -> None:
        """Bots keep step with the board, unless they were told to play at full speed."""
        seconds = self._bridge.visitor.pace / self._settings.animation_speed
        if (
            pace := SetPace(seconds, hold and seconds > 0)
        ) != self._pace and self._bridge.view.stage is Stage.PLAYING:
            self._pace = pace
            self._bridge.do(pace)

    def _play(self, played: int, move: Move) -> None:
        self._bridge.do(Play(played, move))

    def _add_remarks(self, remarks: Iterable[Remark]) -> None:
        for _, chat in list(remarks)[-LINES_KEPT:]:
            self.talk.add(CHAT, chat.text, self.top.headline.names[chat.seat])

    def _hear(self, whisper: Whisper) -> None:
        match whisper.what:
            case Plan() as plan:
                self.top.turn.hear(whisper.played, plan)
                self.top.refresh()
            case Ping(space):
                self.top.ping(space, self.top.turn.position.pieces_of(whisper.seat)[0])
            case TeamChat(text):
                self.talk.add(TEAM, text, self.top.headline.names[whisper.seat])

    def _open_seat_menu(self, number: int, button: QWidget) -> None:
        menu = SeatMenu(self, number, self._bridge.view.seats[number], self._bridge.do)
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _show_keys(self) -> None:
        KeysSheet(self).open()
