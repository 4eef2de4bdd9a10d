"""What lies over the big screen for a while: a moment, the pause, and how to work the window."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from pacnet.present.beats import Beat
from pacnet.present.big_screen import PhoneInvitation
from pacnet.text import say
from pacnet_ui import i18n
from pacnet_ui.board import art
from pacnet_ui.board.captions import paint_cached
from pacnet_ui.screens.big_screen.paint import CENTRE, RIGHT, WHOLE, panel, piece, qr_code, size_of, write
from pacnet_ui.screens.big_screen.play import BOARD
from pacnet_ui.theme import palette

_TITLE, _DETAIL = 80, 44
_TITLE_LINE, _LINE, _MARGIN, _PIECE = 112, 58, 36, 88
_WIDEST = BOARD.width() - 60


def beat_box(beat: Beat, about: Sequence[QPointF]) -> QRectF:
    """As near the middle of the board as it can be without covering what it is about."""
    room = _WIDEST - 2 * _MARGIN
    detail = size_of(beat.detail, _DETAIL, bold=False, width=room)
    widths = [
        _PIECE + 28 + size_of(beat.title, _title_size(beat)).width(),
        detail.width(),
        560 * bool(beat.lines),
    ]
    height = _TITLE_LINE + (detail.height() + 4) * bool(beat.detail) + _LINE * len(beat.lines)
    box = QRectF(0, 0, min(max(widths) + 2, room) + 2 * _MARGIN, height + 1.5 * _MARGIN)
    box.moveCenter(BOARD.center())
    places = [box.translated(0, down * (BOARD.height() - box.height()) / 2) for down in (0, -0.5, 0.5, -1, 1)]
    return min(places, key=lambda place: sum(map(place.adjusted(-50, -50, 50, 50).contains, about)))


def paint_beat(painter: QPainter, box: QRectF, beat: Beat) -> None:
    paint_cached(painter, box, box.size(), _paint_beat, beat)


def _paint_beat(painter: QPainter, box: QRectF, beat: Beat) -> None:
    colours, size = palette(), _title_size(beat)
    panel(painter, box, colours.piece(beat.piece), colours.background)
    inner = box.adjusted(_MARGIN, 0.75 * _MARGIN, -_MARGIN, -0.75 * _MARGIN)
    width = min(size_of(beat.title, size).width() + 2, inner.width() - _PIECE - 28)
    left = inner.center().x() - (width + _PIECE + 28) / 2
    piece(painter, left + _PIECE / 2, inner.top() + _TITLE_LINE / 2, _PIECE, beat.piece)
    write(painter, QRectF(left + _PIECE + 28, inner.top(), width, _TITLE_LINE), beat.title, size)
    inner.adjust(0, _TITLE_LINE, 0, -_LINE * len(beat.lines))
    write(painter, inner, beat.detail, _DETAIL, colours.muted, CENTRE, bold=False)
    for index, (name, score) in enumerate(beat.lines):
        line = QRectF(inner.center().x() - 280, inner.bottom() + index * _LINE, 560, _LINE)
        colour = colours.text if index else colours.accent
        write(painter, line, score, _DETAIL, colour, RIGHT)
        write(painter, line.adjusted(0, 0, -size_of(score, _DETAIL).width() - 20, 0), name, _DETAIL, colour)


def paint_pause(painter: QPainter, text: str, phones: PhoneInvitation | None) -> None:
    """A pause is when a latecomer gets out a phone."""
    colours = palette()
    painter.fillRect(BOARD, art.faded(colours.background, 0.6))
    box = QRectF(0, 0, 900, 880 if phones else 320)
    box.moveCenter(BOARD.center())
    panel(painter, box, colours.accent, colours.background)
    painter.setBrush(colours.accent)
    for side in (-44, 12):
        painter.drawRoundedRect(QRectF(box.center().x() + side, box.top() + 52, 32, 96), 8, 8)
    write(painter, QRectF(box.left() + 30, box.top() + 176, 840, 96), text, 72, align=CENTRE)
    if phones:
        qr_code(painter, art.square(box.center().x(), box.top() + 510, 440), phones)
        lines = f"{i18n.words(say('Scan to join with a phone'))}\n{phones.address}"
        write(painter, QRectF(box.left() + 30, box.top() + 746, 840, 104), lines, align=CENTRE, bold=False)


def paint_hint(painter: QPainter, text: str, on_board: bool) -> None:
    box = QRectF(0, WHOLE.bottom() - 110, min(size_of(text).width() + 80, BOARD.width()), 90)
    box.moveRight(BOARD.center().x() + box.width() / 2 if on_board else WHOLE.right() - 40)
    panel(painter, box, palette().border, palette().raised)
    write(painter, box, text, align=CENTRE)


def _title_size(beat: Beat) -> int:
    """A ghost that has to stop is no news to shout."""
    return _DETAIL if beat.kind == "blocked" else _TITLE
