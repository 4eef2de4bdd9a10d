"""What stands beside the board: whose turn it is, the dice, the card and the scores."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from pacnet.present.big_screen import Playing, ScoreLine
from pacnet.present.frame import CardFace, Figure, Frame, card_face
from pacnet.rules import Position
from pacnet.rules.position import Phase
from pacnet_ui.board import chance
from pacnet_ui.screens.big_screen.paint import CENTRE, RIGHT, panel, piece, size_of, write
from pacnet_ui.theme import palette

BOARD = QRectF(24, 24, 1160, 1032)
_LEFT, _WIDTH = 1204, 680
#: The parts that change by themselves, and are painted alone.
CLOCK = QRectF(_LEFT + _WIDTH - 120, 32, 120, 56)
CHANCE = QRectF(_LEFT, 232, _WIDTH, 250)
_DICE = QRectF(_LEFT, 232, _WIDTH, 104)
_CARD = QRectF(_LEFT, 342, _WIDTH, 140)
_SCORES_TOP, _BOTTOM = 494, 1052
#: The least and the most for a seat, and the room below the seats.
_ROWS, _RACE, _PROGRESS, _NOTICE = (66, 124), 104, 60, 212
_HURRY_SECONDS = 5


def paint_side(painter: QPainter, page: Playing) -> None:
    headline, colours = page.scene.headline, palette()
    write(painter, QRectF(_LEFT + 6, 32, _WIDTH - 126, 56), headline.stage, colour=colours.muted, bold=False)
    piece(painter, _LEFT + 50, 158, 88, headline.piece)
    write(painter, QRectF(_LEFT + 116, 90, _WIDTH - 116, 136), headline.text, 56)
    foot = _NOTICE if page.notice else _PROGRESS + _RACE * bool(headline.race)
    row = min(max((_BOTTOM - _SCORES_TOP - foot) / len(page.scores), _ROWS[0]), _ROWS[1])
    top = _SCORES_TOP + row * len(page.scores) + 12
    panel(painter, QRectF(_LEFT, _SCORES_TOP, _WIDTH, row * len(page.scores)))
    most = max(len(line.pieces) for line in page.scores)
    for seat, line in enumerate(page.scores):
        _paint_score(painter, QRectF(_LEFT, _SCORES_TOP + seat * row, _WIDTH, row), line, most)
    if page.notice:
        box = QRectF(_LEFT, top, _WIDTH, _NOTICE - 12)
        write(painter, box, page.notice, colour=colours.orange, align=CENTRE, bold=False)
        return
    box = QRectF(_LEFT, top + _RACE * bool(headline.race), _WIDTH, 52)
    write(painter, box, page.progress, colour=colours.muted, align=CENTRE, bold=False)
    if headline.race:
        panel(painter, box := QRectF(_LEFT, top, _WIDTH, _RACE - 12), fill=colours.accent)
        write(painter, box.adjusted(20, 10, -20, -10), headline.race, 56, colours.on_accent, CENTRE)


def paint_clock(painter: QPainter, seconds: int) -> None:
    colour = palette().danger if seconds <= _HURRY_SECONDS else palette().text
    write(painter, CLOCK, f"{seconds // 60}:{seconds % 60:02}", colour=colour, align=RIGHT)


def paint_chance(painter: QPainter, position: Position, frame: Frame) -> None:
    """A frame with dice or a card is ahead of the position: they are tumbling, or it is turning over."""
    panel(painter, _DICE)
    _paint_lives(painter, position)
    painter.save()
    painter.setOpacity(1 if frame.dice or position.phase is Phase.PACMAN else 0.45)
    painter.translate(_DICE.left() + 20, _DICE.center().y())
    painter.scale(1.7, 1.7)
    dice = frame.dice or position.dice or (0, 0, 0)
    chance.paint_dice(painter, QPointF(), dice, frame.progress if frame.dice else 1)
    painter.restore()

    turn, face = (frame.progress, frame.card) if frame.card else (1, card_face(position))
    painter.save()
    painter.setOpacity(1 if frame.card or position.phase is Phase.GHOSTS else 0.45)
    painter.translate(_CARD.center())
    painter.scale(max(abs(1 - 2 * turn), 0.02), 1)
    _paint_card(painter, _CARD.translated(-_CARD.center()), face if turn > 0.5 else face._replace(order=()))
    painter.restore()


def _paint_card(painter: QPainter, box: QRectF, card: CardFace) -> None:
    colours = palette()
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


def _paint_lives(painter: QPainter, position: Position) -> None:
    box = _DICE.adjusted(0, 0, -24, 0)
    text = f"×{position.lives}"
    write(painter, box, text, align=RIGHT)
    piece(painter, box.right() - size_of(text).width() - 32, box.center().y(), 44, "pacman")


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
