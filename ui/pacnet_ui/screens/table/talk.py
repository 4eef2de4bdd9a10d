"""Table chat, the ghosts' own chat, and the list of moves."""

from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QStackedWidget, QTabBar

from pacnet import limits
from pacnet_ui import theme
from pacnet_ui.board import art
from pacnet_ui.board.panels import MoveList
from pacnet_ui.theme import px, scaled_css
from pacnet_ui.widgets import Panel, announce
from pacnet_ui.widgets.chat_log import ChatLog

CHAT, TEAM, MOVES = range(3)


class Talk(Panel):
    #: A line, and whether it is for the ghosts only.
    written = Signal(str, bool)
    #: The player has finished typing, and the keys belong to the board again.
    left = Signal()

    def __init__(self) -> None:
        super().__init__(margin=8, spacing=2)
        self._may_write = False
        self._unread = [0, 0, 0]
        self._titles = (self.tr("Chat"), self.tr("Ghosts only"), self.tr("Moves"))
        self.tabs, self._pages = QTabBar(), QStackedWidget()
        self.chat, self.team, self.moves = (
            ChatLog(self._titles[CHAT]),
            ChatLog(self._titles[TEAM]),
            MoveList(),
        )
        self.entry = QLineEdit(maxLength=limits.CHAT_LENGTH)
        for title, page in zip(self._titles, (self.chat, self.team, self.moves), strict=True):
            self.tabs.addTab(title)
            self._pages.addWidget(page)
        self.tabs.setAccessibleName(self.tr("Chat and moves"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setTabVisible(TEAM, False)
        self.tabs.currentChanged.connect(self._turn_to)
        self.entry.returnPressed.connect(self._send)
        self.body.addWidget(self.tabs)
        self.body.addWidget(self._pages, 1)
        self.body.addWidget(self.entry)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setStyleSheet(scaled_css("QTabBar::tab { padding: 5px 5px }"))
        self._pages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._turn_to(CHAT)

    def allow(self, writing: bool, team: bool) -> None:
        if (writing, team) == (self._may_write, self.tabs.isTabVisible(TEAM)):
            return
        self._may_write = writing
        if team != self.tabs.isTabVisible(TEAM):
            if self.tabs.currentIndex() == TEAM:
                # Half a line for the ghosts must not be finished in the chat that Pac-Man reads.
                self.entry.clear()
                self.tabs.setCurrentIndex(CHAT)
                self.left.emit()
            self.tabs.setTabVisible(TEAM, team)
            self.team.clear()
            self._count_unread(TEAM, 0)
            if team and not self.entry.hasFocus() and not self.entry.text():
                self.tabs.setCurrentIndex(TEAM)
        self._turn_to(self.tabs.currentIndex())

    def add(self, tab: int, text: str, name: str, news: bool) -> None:
        """A player's line, or with no name a notice."""
        (self.team if tab == TEAM else self.chat).add(name, text)
        if news and self.shows(tab):
            announce(self, f"{name}: {text}" if name else text)
        if news and name and tab != self.tabs.currentIndex():
            self._count_unread(tab, self._unread[tab] + 1)

    def shows(self, tab: int) -> bool:
        return tab == self.tabs.currentIndex() and self._pages.isVisible()

    def resizeEvent(self, _event: QEvent) -> None:
        # A banner may have taken its room. The line to write in is the last to go.
        self.body.setContentsMargins(*[px(8) if self.height() >= px(56) else 0] * 4)
        self.tabs.setVisible(self.height() >= px(96))
        self._pages.setVisible(self.height() >= px(120))
        self._show_entry()

    def write(self, tab: int) -> None:
        if self._may_write and self.tabs.isTabVisible(tab):
            self.tabs.setCurrentIndex(tab)
            self.entry.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A text field passes on Enter and the arrows, which must not make a move.
        event.setAccepted(self.entry.hasFocus() or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))
        if event.isAccepted() and event.key() == Qt.Key.Key_Escape:
            self.left.emit()

    def _turn_to(self, tab: int) -> None:
        self._pages.setCurrentIndex(tab)
        self._count_unread(tab, 0)
        self._show_entry()
        prompt = self.tr("Pac-Man cannot read this") if tab == TEAM else self.tr("Say something")
        self.entry.setPlaceholderText(prompt)
        self.entry.setAccessibleName(f"{self._titles[tab]}: {prompt}")

    def _show_entry(self) -> None:
        fits = self.height() >= self.entry.minimumSizeHint().height() + px(2)
        self.entry.setVisible(self._may_write and self.tabs.currentIndex() != MOVES and fits)

    def _count_unread(self, tab: int, count: int) -> None:
        self._unread[tab] = count
        self.tabs.setTabIcon(tab, art.icon(partial(_paint_count, count)) if count else QIcon())

    def _send(self) -> None:
        if text := self.entry.text().strip():
            self.written.emit(text, self.tabs.currentIndex() == TEAM)
        else:
            self.left.emit()
        self.entry.clear()


def _paint_count(count: int, painter: QPainter, box: QRectF) -> None:
    with art.inside(painter, box):
        painter.setBrush(theme.palette().accent)
        painter.drawEllipse(art.square(0, 0, 1))
    art.write(painter, box.center(), str(min(count, 9)), box.height() * 0.8, theme.palette().on_accent)
