"""What stands beside the board: whose turn it is, the dice, the card and the scores."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from pacnet.present.big_screen import Playing, ScoreLine
from pacnet.present.frame import CardFace, Figure, Frame, card_face
from pacnet.rules.pieces import Piece
from pacnet.rules.position import Phase
from pacnet_ui.board import chance
from pacnet_ui.screens.big_screen.paint import CENTRE, LEFT, RIGHT, SMALL, panel, piece, size_of, write
from pacnet_ui.theme import palette

BOARD = QRectF(24, 24, 1160, 1032)
_LEFT, _WIDTH = 1204, 680
_STAGE = QRectF(_LEFT + 6, 32, _WIDTH - 126, 56)
_CLOCK = QRectF(_LEFT + _WIDTH - 120, 32, 120, 56)
_HEADLINE = QRectF(_LEFT, 90, _WIDTH, 136)
_DICE = QRectF(_LEFT, 232, _WIDTH, 104)
_CARD = QRectF(_LEFT, 342, _WIDTH, 140)
_SCORES_TOP, _BOTTOM = 494, 1052
#: The least and the most for a seat, and the room below the seats.
_ROWS, _RACE, _PROGRESS, _NOTICE = (66, 124), 104, 60, 212
_HURRY_SECONDS = 5
#: The opacity of dice or a card whose turn is over.
_SPENT = 0.45


class Part(NamedTuple):
    """`paint(painter, box, *what)` paints it. Equal parts look the same, so only the others are repainted."""

    box: QRectF
    paint: Callable[..., None]
    what: tuple[object, ...] = ()


def parts(page: Playing, frame: Frame, seconds_left: int) -> Iterator[Part]:
    """A frame with dice or a card is ahead of the position: they are tumbling, or it is turning over."""
    headline, position, colours = page.scene.headline, page.scene.position, palette()
    yield Part(_STAGE, write, (headline.stage, SMALL, colours.muted, LEFT, False))
    if page.scene.clock:
        colour = colours.danger if seconds_left <= _HURRY_SECONDS else colours.text
        yield Part(_CLOCK, write, (f"{seconds_left // 60}:{seconds_left % 60:02}", SMALL, colour, RIGHT))
    yield Part(_HEADLINE, _paint_headline, (headline.piece, headline.text))
    dice = (
        (frame.dice, frame.progress, False)
        if frame.dice
        else (position.dice, 1, position.phase is not Phase.PACMAN)
    )
    yield Part(_DICE, _paint_dice, (position.lives, *dice))
    card = (
        (frame.card, frame.progress, False)
        if frame.card
        else (card_face(position), 1, position.phase is not Phase.GHOSTS)
    )
    yield Part(_CARD, _paint_card, card)
    yield from _scores(page)


def _scores(page: Playing) -> Iterator[Part]:
    race, colours = page.scene.headline.race, palette()
    foot = _NOTICE if page.notice else _PROGRESS + _RACE * bool(race)
    row = min(max((_BOTTOM - _SCORES_TOP - foot) / len(page.scores), _ROWS[0]), _ROWS[1])
    yield Part(QRectF(_LEFT, _SCORES_TOP, _WIDTH, row * len(page.scores)), panel)
    most = max(len(line.pieces) for line in page.scores)
    for seat, line in enumerate(page.scores):
        yield Part(QRectF(_LEFT, _SCORES_TOP + seat * row, _WIDTH, row), _paint_score, (line, most))
    top = _SCORES_TOP + row * len(page.scores) + 12
    if page.notice:
        yield Part(
            QRectF(_LEFT, top, _WIDTH, _NOTICE - 12),
            write,
            (page.notice, SMALL, colours.orange, CENTRE, False),
        )
        return
    if race:
        yield Part(QRectF(_LEFT, top, _WIDTH, _RACE - 12), _paint_race, (race,))
    box = QRectF(_LEFT, top + _RACE * bool(race), _WIDTH, 52)
    yield Part(box, write, (page.progress, SMALL, colours.muted, CENTRE, False))


def _paint_headline(painter: QPainter, box: QRectF, which: Piece, text: str) -> None:
    piece(painter, box.left() + 50, box.center().y(), 88, which)
    write(painter, box.adjusted(116, 0, 0, 0), text, 56)


def _paint_race(painter: QPainter, box: QRectF, text: str) -> None:
    panel(painter, box, fill=palette().accent)
    write(painter, box.adjusted(20, 10, -20, -10), text, 56, palette().on_accent, CENTRE)


def _paint_dice(
    painter: QPainter, box: QRectF, lives: int, dice: tuple[int, ...], progress: float, spent: bool
) -> None:
    panel(painter, box)
    write(painter, box.adjusted(0, 0, -24, 0), text := f"×{lives}", align=RIGHT)
    piece(painter, box.right() - size_of(text).width() - 56, box.center().y(), 44, "pacman")
    painter.setOpacity(_SPENT if spent else 1)
    painter.translate(box.left() + 20, box.center().y())
    painter.scale(1.7, 1.7)
    chance.paint_dice(painter, QPointF(), dice or (0, 0, 0), progress)


def _paint_card(painter: QPainter, box: QRectF, card: CardFace, turn: float, spent: bool) -> None:
    painter.setOpacity(_SPENT if spent else 1)
    painter.translate(box.center())
    painter.scale(max(abs(1 - 2 * turn), 0.02), 1)
    box, card, colours = (
        box.translated(-box.center()),
        card if turn > 0.5 else card._replace(order=()),
        palette(),
    )
    edge = colours.accent if card.yellow else colours.wall.lighter(130)
    panel(painter, box, edge, colours.accent.darker(330) if card.yellow else colours.card)
    if not card.order:
        write(painter, box, "•   •   ?   •   •", 64, align=CENTRE)
    opacity, width = painter.opacity(), (box.width() - 24) / 4
    for index, (ghost, steps, eyes) in enumerate(card.order):
        place = QRectF(box.left() + 12 + index * width, box.top() + 12, width, box.height() - 24)
        painter.setOpacity(opacity * (0.4 if card.due is not None and index < card.due else 1))
        if index == card.due:
            panel(painter, place, colours.text, colours.card.lighter(125))
        piece(
            painter,
            place.left() + 52,
            place.center().y(),
            72,
            Figure(ghost, look="eyes" if eyes else "plain"),
        )
        write(painter, place.adjusted(90, 0, -8, 0), str(steps), 60, align=CENTRE)


def _paint_score(painter: QPainter, box: QRectF, line: ScoreLine, most_pieces: int) -> None:
    colours = palette()
    if line.moving:
        panel(painter, box, colours.piece(line.moving), colours.hover)
    side, apart = 55, 55 if most_pieces <= 2 else 42
    for index, which in reversed(list(enumerate(line.pieces))):
        piece(painter, box.left() + 48 + index * apart, box.center().y(), side, which)
    score, size = line.score or "–", 60 if box.height() > 100 else 48
    room = box.adjusted(94 + (most_pieces - 1) * apart, 3, -24, -3)
    write(painter, room, score, size, colours.text if line.score else colours.muted, RIGHT)
    room.setRight(room.right() - size_of(score, size).width() - 20)
    if line.wins:
        room.setRight(min(room.right(), box.right() - 204))
        write(painter, room, wins := f"★{line.wins}", colour=colours.accent, align=RIGHT)
        room.setRight(room.right() - size_of(wins).width() - 16)
    write(painter, room, line.name, size - 4, colours.orange if line.missing else colours.text, bold=False)
