"""Who sits where, and the ways to fill a seat."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from pacnet import limits
from pacnet.present.frame import Figure
from pacnet.rules.pieces import GHOSTS, Piece
from pacnet.table.orders import AddPlayer, FreeSeat, Order, SeatBot
from pacnet.table.view import SeatView, TableView
from pacnet.text import clean_name, printable
from pacnet_ui.board import art
from pacnet_ui.screens.levels import bot_levels
from pacnet_ui.theme import px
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
    column,
    row,
    set_role,
)

#: The first piece that each seat plays, counted from Pac-Man's.
PIECES: tuple[Piece, ...] = ("pacman", *GHOSTS)


class SeatRow(Panel):
    def __init__(self, number: int, remove: Callable[[int], None]) -> None:
        super().__init__(role="vacant", margin=4)
        self._piece, self._seat = PIECES[number], SeatView(open=True)
        self.name, self.note = ElidedLabel(), Label("", "small")
        self.remove = Button("✕", lambda: remove(number), "quiet")
        self.remove.setToolTip(self.tr("Free this seat"))
        self.body.addLayout(row(8, Picture(34, self._paint), 2, (self.name, 1), self.note, self.remove, 2))
        self.setMinimumHeight(px(48))
        self.setMaximumHeight(px(80))

    def show_seat(self, seat: SeatView, piece: Piece, note: str, removable: bool) -> None:
        self._seat, self._piece = seat, piece
        set_role(self, "vacant" if seat.open else "row")
        set_role(self.name, "muted" if seat.open or seat.away else "strong")
        self.name.setText(printable(seat.name) or self.tr("Open seat"))
        self.note.setText(note)
        self.note.setContentsMargins(0, 0, px(0 if removable else 10), 0)
        self.remove.setVisible(removable)
        self.remove.setAccessibleName(self.tr("Free the seat: {name}").format(name=self.name.text()))
        self.update()

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        opacity = 0.25 if self._seat.open or self._seat.away else 1
        art.paint_piece(painter, box, Figure(self._piece, opacity=opacity))


class SeatList(Panel):
    def __init__(self, do: Callable[[Order], None]) -> None:
        super().__init__()
        self._do, self._view = do, TableView()
        self._watchers = Label("", "small")
        self.rows = [SeatRow(number, self._remove) for number in range(len(PIECES))]
        self.add_player = Button(self.tr("Add a player here"), self._ask_name)
        self.add_player.setToolTip(self.tr("Someone who shares this computer with you"))
        self.level = Choice(self.tr("Level of the bot"), bot_levels(), "normal")
        self.add_bot = Button(self.tr("Add a bot"), lambda: do(SeatBot(self.level.value)))
        self.body.addLayout(row(Label(self.tr("Players"), "heading"), None, self._watchers))
        self.body.addWidget(Snug(column(*((seat, 100) for seat in self.rows), None, spacing=6)), 1)
        self.body.addLayout(row(self.add_player, None, self.level, self.add_bot, spacing=8))

    def show_view(self, view: TableView) -> None:
        before, self._view = self._view, view
        for number, shown in enumerate(self.rows):
            shown.setVisible(number < len(view.seats))
        scores = view.resumed_scores
        for number, seat in enumerate(view.seats):
            piece = PIECES[(number - max(len(scores) - 1, 0)) % len(view.seats)]
            points = [self.tr("%n point(s)", "", score) for score in scores[number : number + 1]]
            note = " · ".join(filter(None, [*points, self._note(seat)]))
            self.rows[number].show_seat(seat, piece, note, self._may_free(seat))
        room = any(seat.open for seat in view.seats)
        self.add_player.setEnabled(room)
        for control in (self.level, self.add_bot):
            control.setVisible(view.hosting)
            control.setEnabled(room)
        self._watchers.setText(self.tr("%n watcher(s)", "", view.watchers) if view.watchers else "")
        for old, new in zip(before.seats, view.seats, strict=False):
            if old.open and not new.open:
                announce(self, self.tr("{name} has joined.").format(name=new.name))

    def _note(self, seat: SeatView) -> str:
        if seat.away:
            return self.tr("a bot stands in") if seat.bot else self.tr("not here yet")
        if seat.bot:
            return bot_levels()[seat.bot]
        if seat.mine:
            return self.tr("you") if self._own_seats() == 1 else self.tr("at this computer")
        return self.tr("open to anyone") if seat.open and seat.name else ""

    def _own_seats(self) -> int:
        return sum(seat.mine for seat in self._view.seats)

    def _may_free(self, seat: SeatView) -> bool:
        if seat.mine:
            # A guest gives up their last seat by leaving. A host may stay to watch.
            return self._view.hosting or self._own_seats() > 1
        return self._view.hosting and not seat.open

    def _remove(self, number: int) -> None:
        seat = self._view.seats[number]
        if seat.mine or (seat.bot and not seat.away):
            self._do(FreeSeat(number))
            return

        def free() -> None:
            # Someone else may have sat down there while the question was open.
            if self._view.seats[number].name == seat.name:
                self._do(FreeSeat(number))

        text = self.tr("{name} loses the seat, and someone else can take it.").format(
            name=printable(seat.name)
        )
        question = Question(self.window(), self.tr("Free this seat?"), text)
        question.answer(self.tr("Free the seat"), free, "danger")
        question.answer(self.tr("Cancel"), None, "primary")
        self.destroyed.connect(question.withdraw)
        question.open()

    def _ask_name(self) -> None:
        question = Question(
            self.window(), self.tr("Add a player here"), self.tr("You take turns at this computer.")
        )
        number = sum(not seat.open for seat in self._view.seats) + 1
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
