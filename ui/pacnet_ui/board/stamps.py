"""Small pictures that are painted once and then copied. A smooth ring takes as long as thirty copies."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from pacnet_ui import i18n
from pacnet_ui.theme import palette

#: A stamp is this much larger than its square, for lines that lie on the edge.
_ROOM = 1.2


def stamp(painter: QPainter, box: QRectF, paint: Callable[..., None], *what: Hashable) -> None:
    """Fill a square with what `paint(painter, *what)` paints from -0.5 to 0.5."""
    ratio, world = painter.device().devicePixelRatioF(), painter.worldTransform()
    image = _painted(
        paint, what, max(round(box.width() * world.m11() * ratio), 1), id(palette()), i18n.current().code
    )
    middle = world.map(box.center()) * ratio
    corner = QPointF(round(middle.x() - image.width() / 2), round(middle.y() - image.height() / 2))
    # On whole pixels of the screen, so that the copy is sharp.
    painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    painter.drawImage(corner, image)
    painter.setWorldTransform(world)


@lru_cache(maxsize=160)
def _painted(paint: Callable[..., None], what: tuple[Hashable, ...], pixels: int, *_: Hashable) -> QImage:
    """The palette and the language are part of the key, since they change colours and letters."""
    side = round(pixels * _ROOM) + 2
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(pixels, pixels)
        painter.setPen(Qt.PenStyle.NoPen)
        paint(painter, *what)
    # An image that was painted on keeps its paint engine, whose buffers are several times its own size.
    return image.copy()
