"""The words that a window paints by itself, measured as they reach the screen."""

from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QImage, QPainter, QPainterPath

from pacnet_ui.board import captions, stamps

#: The least height of a capital on the big screen, at 1080p.
LEAST_PIXELS = 28


class Words(NamedTuple):
    text: str
    #: The height of the outline of an H in their font, in pixels.
    capitals: float
    #: Where they are in the window. None for those on a piece, on the board or over it.
    box: QRectF | None


def painted_words(window):
    found, draw = [], QPainter.drawText

    def spy(painter, place, *rest):
        (capital := QPainterPath()).addText(QPointF(), painter.font(), "H")
        world, box = painter.worldTransform(), None
        if isinstance(place, QRectF) and not isinstance(painter.device(), QImage):
            box = world.mapRect(QFontMetricsF(painter.font()).boundingRect(place, *rest))
        if rest[-1].strip():
            found.append(Words(rest[-1], world.mapRect(capital.boundingRect()).height(), box))
        draw(painter, place, *rest)

    # What is painted once and then copied has to be painted again.
    stamps._painted.cache_clear()
    captions._painted.cache_clear()
    with patch.object(QPainter, "drawText", spy):
        window.grab()
    return found


def big_screen_faults(window):
    words, scale = painted_words(window), min(window.width() / 1920, window.height() / 1080)
    assert words
    small = (each for each in words if each.capitals / scale < LEAST_PIXELS)
    found = [f"{each.text!r} is {each.capitals / scale:.1f} pixels high at 1080p" for each in small]
    placed = [each for each in words if each.box]
    found += (f"{each.text!r} sticks out" for each in placed if not QRectF(window.rect()).contains(each.box))
    pairs = combinations(placed, 2)
    return found + [f"{a.text!r} overlaps {b.text!r}" for a, b in pairs if a.box.intersects(b.box)]
