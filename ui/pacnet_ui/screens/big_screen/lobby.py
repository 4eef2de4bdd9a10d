"""Before a match: who is here and ready, and how to join."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from pacnet.present.big_screen import Gathering, Idle, PhoneInvitation
from pacnet.present.evening.lobby import LobbySeat
from pacnet.present.frame import Figure
from pacnet.rules.pieces import GHOSTS
from pacnet.text import say
from pacnet_ui import i18n
from pacnet_ui.board import art
from pacnet_ui.board.bot_faces import paint_bot
from pacnet_ui.screens.big_screen.paint import CENTRE, RIGHT, panel, piece, qr_code, size_of, write
from pacnet_ui.theme import palette

_SEATS = QRectF(64, 226, 1060, 660)
_JOINING = QRectF(1164, 48, 700, 984)
_HIGHEST_ROW = 180


def paint_idle(painter: QPainter, page: Idle) -> None:
    write(painter, QRectF(0, 240, 1920, 240), "pacnet", 180, palette().accent, CENTRE)
    _paint_chase(painter, QPointF(960, 590), 120)
    write(painter, QRectF(260, 720, 1400, 140), page.text, 52, palette().muted, CENTRE, bold=False)


def paint_lobby(painter: QPainter, page: Gathering, phones: PhoneInvitation | None) -> None:
    lobby, colours, left, width = page.lobby, palette(), _SEATS.left(), _SEATS.width()
    write(painter, QRectF(left, 44, width, 104), lobby.title, 84)
    write(painter, QRectF(left, 150, width, 56), page.about, colour=colours.muted, bold=False)
    row = min(_SEATS.height() / len(lobby.seats), _HIGHEST_ROW)
    for number, seat in enumerate(lobby.seats):
        _paint_seat(painter, QRectF(left, _SEATS.top() + number * row, width, row - 8), seat)
    standings = lobby.standings.summary if lobby.standings else ""
    write(painter, QRectF(left, 888, width, 100 if standings else 144), page.status, 52, colours.accent)
    write(painter, QRectF(left, 988, width, 52), standings, colour=colours.muted, bold=False)
    panel(painter, _JOINING)
    if phones:
        _paint_phones(painter, page, phones)
    else:
        _paint_computers(painter, page)


def _paint_seat(painter: QPainter, box: QRectF, seat: LobbySeat) -> None:
    colours, here = palette(), not (seat.open or seat.away)
    if seat.open:
        dashed = art.pen(colours.border, 4)
        dashed.setDashPattern([3, 4])
        painter.setPen(dashed)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(3, 3, -3, -3), 24, 24)
    else:
        panel(painter, box, colours.good if seat.ready else None)
    if seat.bot:
        paint_bot(painter, art.square(box.left() + 72, box.center().y(), 88), seat.name)
    else:
        piece(painter, box.left() + 72, box.center().y(), 80, Figure(seat.piece, opacity=1 if here else 0.25))
    room = QRectF(box.left() + 140, box.center().y() - 52, box.width() - 172, 104)
    if seat.ready:
        _paint_tick(painter, QPointF(room.right() - 32, room.center().y()))
        room.setRight(room.right() - 88)
    note = min(size_of(seat.note, bold=False).width() + 2, room.width() / 2) if seat.note else 0
    beside = room.adjusted(room.width() - note, 0, 0, 0)
    write(painter, beside, seat.note, colour=colours.muted, align=RIGHT, bold=False)
    name = room.adjusted(0, 14, -note - 20, -14)
    write(painter, name, seat.name, 60, colours.text if here else colours.muted, bold=here)


def _paint_tick(painter: QPainter, middle: QPointF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette().good)
    painter.drawEllipse(middle, 34, 34)
    painter.setPen(art.pen(palette().background, 8))
    painter.drawPolyline(QPolygonF([middle + QPointF(*each) for each in ((-16, 1), (-5, 12), (16, -11))]))


def _paint_phones(painter: QPainter, page: Gathering, phones: PhoneInvitation) -> None:
    colours = palette()
    write(painter, _line(24, 76), i18n.words(say("Scan to join with a phone")), 48, align=CENTRE)
    qr_code(painter, art.square(_JOINING.center().x(), _JOINING.top() + 396, 560), phones)
    write(painter, _line(692, 68), phones.address, 52, colours.accent, CENTRE)
    if phones.advice:
        write(painter, _line(768, 200), phones.advice, colour=colours.orange, align=CENTRE, bold=False)
    else:
        write(painter, _line(768, 200), page.how_to_join, colour=colours.muted, align=CENTRE, bold=False)


def _paint_computers(painter: QPainter, page: Gathering) -> None:
    colours = palette()
    _paint_chase(
        painter, QPointF(_JOINING.center().x(), _JOINING.top() + (200 if page.how_to_join else 492)), 80
    )
    if page.how_to_join:
        write(painter, _line(330, 100), page.welcome, 80, align=CENTRE)
        write(painter, _line(440, 200), page.how_to_join, 48, align=CENTRE, bold=False)
        label = i18n.words(say("Or type its address:"))
        write(painter, _line(710, 56), label, colour=colours.muted, align=CENTRE, bold=False)
        write(painter, _line(770, 100), page.lobby.addresses[0], 56, colours.accent, CENTRE)


def _paint_chase(painter: QPainter, middle: QPointF, side: float) -> None:
    for index, ghost in enumerate(reversed(GHOSTS)):
        piece(painter, middle.x() + (index * 1.25 - 2.8) * side, middle.y(), side, Figure(ghost, facing="R"))
    piece(painter, middle.x() + 2.8 * side, middle.y(), side, "pacman")


def _line(down: float, height: float) -> QRectF:
    return QRectF(_JOINING.left() + 24, _JOINING.top() + down, _JOINING.width() - 48, height)
