"""The dice and the ghost card, as they look beside the board and on it."""

from collections.abc import Collection, Sequence
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from pacnet.present.frame import CardFace, Figure
from pacnet.rules.pieces import Colour
from pacnet_ui.board import art
from pacnet_ui.theme import palette

DIE = 46
CARD_HEIGHT = 72
_GAP, _TOTAL = 8, 24


def dice_width(dice: Sequence[int]) -> float:
    return len(dice) * (DIE + _GAP) + 2 + art.text_width(f"= {sum(dice)}", _TOTAL)


def paint_dice(painter: QPainter, left: QPointF, dice: Sequence[int], progress: float) -> None:
    """They tumble and come to rest one after another, as `progress` goes to 1. A 0 is an empty place."""
    for index, pips in enumerate(dice):
        unrest = max(1 - progress / (1 - 0.17 * (len(dice) - 1 - index)), 0)
        face = (pips - 1 + int(unrest * 6) * (2 * index + 1)) % 6 + 1 if pips else 0
        hop = DIE * 0.22 * unrest * abs(sin(unrest * 3 * pi))
        place = art.square(
            left.x() + DIE / 2 + index * (DIE + _GAP), left.y() - hop, DIE * (1 - 0.3 * unrest)
        )
        art.paint_die(painter, place, face, tilt=unrest**2 * (400 if index % 2 else -400))
    if all(dice) and progress >= 1:
        total = f"= {sum(dice)}"
        x = dice_width(dice) - art.text_width(total, _TOTAL) / 2
        art.write(painter, left + QPointF(x, 0), total, _TOTAL, palette().text)


def paint_card(painter: QPainter, box: QRectF, card: CardFace, ready: Collection[Colour] = ()) -> None:
    """In a box that is CARD_HEIGHT high. The ghosts that are `ready` get a tick."""
    colours, box = palette(), box.adjusted(2, 1, -2, -1)
    painter.setPen(art.pen(colours.accent if card.yellow else colours.wall.lighter(130), 2))
    painter.setBrush(colours.accent.darker(330) if card.yellow else colours.card)
    painter.drawRoundedRect(box, 10, 10)
    for index in range(-3, 4) if not card.order else ():
        middle = box.center() + QPointF(index * box.width() / 8, 0)
        art.write(painter, middle, "•" if index else "?", 26, art.faded(colours.text, 0.5))
    turning = painter.transform().m11() != painter.transform().m22()
    paint_ghost = art.paint_piece if turning else art.stamp_piece
    for index, (ghost, steps, eyes) in enumerate(card.order):
        column = QRectF(box.left() + index * box.width() / 4, box.top(), box.width() / 4, box.height())
        x = column.center().x()
        painter.setOpacity(0.4 if card.due is not None and index < card.due else 1)
        if index == card.due:
            painter.setPen(art.pen(colours.text, 2))
            painter.setBrush(art.faded(colours.text, 0.12))
            painter.drawRoundedRect(column.adjusted(4, 4, -4, -4), 8, 8)
        paint_ghost(
            painter, art.square(x, box.top() + 24, 29), Figure(ghost, look="eyes" if eyes else "plain")
        )
        art.write(painter, QPointF(x, box.bottom() - 17), str(steps), 19, colours.text)
        if card.due is not None and index >= card.due and ghost in ready:
            _paint_tick(painter, QPointF(x + 17, box.top() + 15))


def _paint_tick(painter: QPainter, middle: QPointF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette().good)
    painter.drawEllipse(middle, 8, 8)
    painter.setPen(art.pen(palette().background, 2))
    painter.drawPolyline(QPolygonF([middle + QPointF(*each) for each in ((-4, 0), (-1, 3), (4, -3))]))
