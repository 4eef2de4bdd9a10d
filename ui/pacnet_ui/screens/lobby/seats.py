"""Who sits where, who waits, and the ways to fill a seat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication

from pacnet import limits
from pacnet.present.evening.lobby import LobbyPage, LobbySeat
from pacnet.present.evening.people import WaitingLine
from pacnet.present.frame import Figure
from pacnet.table.orders import AddPlayer, Order
from pacnet.text import clean_name
from pacnet_ui.board import art
from pacnet_ui.board.bot_faces import paint_bot
from pacnet_ui.screens.evening.offers import OfferButton, Offers, pop_up
from pacnet_ui.screens.levels import bot_levels
from pacnet_ui.theme import palette, px, scale_painter, scaled_css
from pacnet_ui.widgets import (
    Button,
    Choice,
    ElidedLabel,
    Field,
    Label,
    Panel,
    Picture,
    Question,
    Snug,
    announce,
    clear,
    column,
    row,
    set_role,
)

_STEPS = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}
_SLIM = "QPushButton { padding: 3px 8px }"


class SeatRow(Panel):
    #: It was dragged, and let go with its middle at this height in its parent.
    dropped = Signal(int)
    #: An arrow key: -1 or 1.
    stepped = Signal(int)

    def __init__(self, offers: Offers) -> None:
        super().__init__(role="vacant", margin=1)
        self._offers = offers
        self.seat: LobbySeat | None = None
        self._movable = False
        #: Where the row was pressed, from its top.
        self._grip: int | None = None
        self._dragging = False
        self.name, self.note = ElidedLabel(), ElidedLabel("", "small")
        self._ready = Label(self.tr("✓ ready"), "badge")
        self.more, self.remove = Button("…", self._open_menu, "quiet"), Button("✕", self._remove, "quiet")
        self.remove.setToolTip(self.tr("Free this seat"))
        self.setStyleSheet(scaled_css(_SLIM))
        ready = column(None, self._ready, None, spacing=0)
        buttons = row(self.more, self.remove, spacing=0)
        parts = (Picture(30, self._paint), self.name, (self.note, 1), ready, buttons)
        self.body.addLayout(row(8, *parts, 4, spacing=8))
        self.setMinimumHeight(px(34))
        self.setMaximumHeight(px(68))

    def show_seat(self, seat: LobbySeat, movable: bool) -> None:
        self.seat, self._movable = seat, movable
        set_role(self, "vacant" if seat.open else "row")
        set_role(self.name, "muted" if seat.open or seat.away else "strong")
        self.name.setText(seat.name)
        self.note.setText(seat.note)
        self._ready.setVisible(seat.ready)
        self.more.setVisible(bool(seat.menu))
        self.more.setAccessibleName(self.tr("Seat menu: {name}").format(name=seat.name))
        self.remove.setVisible(bool(seat.remove))
        self.remove.setAccessibleName(self.tr("Free the seat: {name}").format(name=seat.name))
        how = self.tr("Drag the seat, or press Up and Down, to change the order.") if movable else ""
        self.setAccessibleName(seat.name)
        self.setAccessibleDescription(how)
        self.setToolTip(how)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if movable else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor if movable else Qt.CursorShape.ArrowCursor)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.hasFocus() and event.key() in _STEPS:
            self.stepped.emit(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._movable and event.button() == Qt.MouseButton.LeftButton:
            self._grip = round(event.position().y())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            shift = round(event.position().y()) - self._grip
            if self._dragging or abs(shift) >= QApplication.startDragDistance():
                self._dragging = True
                self.raise_()
                self.move(self.x(), self.y() + shift)

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        dragged, self._grip, self._dragging = self._dragging, None, False
        if dragged:
            self.dropped.emit(self.geometry().center().y())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(art.pen(palette().focus, 2))
                painter.drawRoundedRect(scale_painter(painter, self.rect()).adjusted(1, 1, -1, -1), 9, 9)

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        if (seat := self.seat) and seat.bot:
            paint_bot(painter, box, seat.name)
        elif seat:
            art.paint_piece(painter, box, Figure(seat.piece, opacity=0.25 if seat.open or seat.away else 1))

    def _open_menu(self) -> None:
        if self.seat:
            pop_up(self._offers.menu(self.seat.menu), self.more)

    def _remove(self) -> None:
        if self.seat and self.seat.remove:
            self._offers.choose(self.seat.remove)


class SeatList(Panel):
    #: A seat, and the place that it is to have.
    moved = Signal(int, int)

    def __init__(self, offers: Offers, do: Callable[[Order], None]) -> None:
        super().__init__(margin=12, spacing=6)
        self._offers, self._do = offers, do
        self._page: LobbyPage | None = None
        self._watchers, self.wins = Label("", "small"), ElidedLabel("", "small")
        self.rows = [SeatRow(offers) for _ in range(limits.PLAYERS[-1])]
        for number, seat in enumerate(self.rows):
            seat.dropped.connect(partial(self._drop, number))
            seat.stepped.connect(partial(self._step, number))
        self.shuffle = OfferButton(offers.choose)
        self.shuffle.setStyleSheet(scaled_css(_SLIM))
        self.add_player = Button(self.tr("Add a player here"), self._ask_name)
        self.add_player.setToolTip(self.tr("Someone who shares this computer with you"))
        self.level = Choice(self.tr("Level of the bot"), bot_levels(), "normal")
        self.add_bot = Button(self.tr("Add a bot"), self._add_bot)
        self._waiting = column(spacing=0)
        self._list = column(*((seat, 100) for seat in self.rows), self._waiting, None, spacing=4)
        heading = Label(self.tr("Players"), "heading")
        self.body.addLayout(row(heading, (self.wins, 1), self._watchers, self.shuffle))
        self.body.addWidget(Snug(self._list), 1)
        self.body.addLayout(row(self.add_player, None, self.level, self.add_bot, spacing=6))

    def show_page(self, page: LobbyPage) -> None:
        before, self._page = self._page, page
        focused = next((each.seat.name for each in self.rows if each.hasFocus() and each.seat), None)
        for number, shown in enumerate(self.rows):
            shown.setVisible(number < len(page.seats))
        for shown, seat in zip(self.rows, page.seats, strict=False):
            shown.show_seat(seat, bool(page.shuffle) and not seat.open)
            if seat.name == focused:
                shown.setFocus()
        self.shuffle.show_offer(page.shuffle)
        self.add_player.setEnabled(page.may_add_player)
        for control in (self.level, self.add_bot):
            control.setVisible(bool(page.add_bot))
            control.setEnabled(any(offer.enabled for offer in page.add_bot))
        self._watchers.setText(page.watchers)
        if not before or page.waiting != before.waiting:
            clear(self._waiting)
            for line in page.waiting:
                self._add_waiting(line)
        known = {seat.name for seat in (before or page).seats}
        for seat in (seat for seat in page.seats if not seat.open and seat.name not in known):
            announce(self, self.tr("{name} has joined.").format(name=seat.name))

    def _add_waiting(self, line: WaitingLine) -> None:
        parts = row(10, ElidedLabel(line.name), (ElidedLabel(line.note, "small"), 1), spacing=8)
        if line.menu:
            name = self.tr("Seat menu: {name}").format(name=line.name)
            more: Button = Button("…", lambda: pop_up(self._offers.menu(line.menu), more), "quiet", name=name)
            more.setStyleSheet(scaled_css(_SLIM))
            more.setMinimumHeight(px(30))
            parts.addWidget(more)
        self._waiting.addLayout(parts)

    def _drop(self, number: int, y: int) -> None:
        self._list.invalidate()
        self._list.activate()
        nearest = min(self.rows, key=lambda each: (each.isHidden(), abs(each.geometry().center().y() - y)))
        self.moved.emit(number, self.rows.index(nearest))

    def _step(self, number: int, by: int) -> None:
        self.moved.emit(number, number + by)

    def _add_bot(self) -> None:
        if self._page and self._page.add_bot:
            self._offers.choose(self._page.add_bot[self.level.currentIndex()])

    def _ask_name(self) -> None:
        question = Question(
            self.window(), self.tr("Add a player here"), self.tr("You take turns at this computer.")
        )
        number = sum(not seat.open for seat in self._page.seats) + 1 if self._page else 1
        name = Field(self.tr("Name"), self.tr("Player {number}").format(number=number), limits.NAME_LENGTH)
        question.fields.addWidget(name)
        question.answer(self.tr("Cancel"))
        question.answer(
            self.tr("Add"),
            lambda: self._do(AddPlayer(clean_name(name.text()) or name.placeholderText())),
            "primary",
        )
        self.destroyed.connect(question.withdraw)
        question.open(name)
