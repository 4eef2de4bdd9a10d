"""What lies over the board for a moment: big words, the dice and the card.

Words and cards are painted once and then copied, so that a frame stays cheap on the largest screen.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from pacnet.present.frame import Caption, CardFace, Frame, centre
from pacnet.rules.grid import Grid
from pacnet_ui import i18n
from pacnet_ui.board import art, chance
from pacnet_ui.theme import palette

# In units of the title's height.
_TITLE, _DETAIL, _LINE, _MARGIN = 1.35, 0.95, 0.9, 0.45
_SMALL = 0.64
_CARD = QSizeF(7.2, 2.2)
#: The units that fit into the height of the board.
_UNITS = 17


def caption_boxes(grid: Grid, frame: Frame, visible: QRectF) -> list[QRectF]:
    boxes = [_caption_box(grid, frame.caption, visible)] if frame.caption else []
    return [*boxes, _chance_box(visible)] if frame.dice or frame.card else boxes


def paint_captions(painter: QPainter, grid: Grid, frame: Frame, visible: QRectF) -> None:
    box = _chance_box(visible)
    if frame.dice:
        _paint_dice(painter, box, frame.dice, frame.progress)
    elif frame.card:
        squeezed = QRectF(box)
        squeezed.setWidth(box.width() * max(abs(1 - 2 * frame.progress), 0.02))
        squeezed.moveCenter(box.center())
        face = frame.card if frame.progress > 0.5 else frame.card._replace(order=())
        painter.drawImage(squeezed, _image(painter, box, _CARD, _paint_card, face))
    if caption := frame.caption:
        painter.setOpacity(frame.progress)
        paint_cached(painter, _caption_box(grid, caption, visible), _size(caption), _paint_caption, caption)
        painter.setOpacity(1)


def paint_cached(
    painter: QPainter, box: QRectF, units: QSizeF, paint: Callable[..., None], what: Hashable
) -> None:
    """Fill a box with a copy of what `paint(painter, area, what)` paints in an area of so many units."""
    image, world = _image(painter, box, units, paint, what), painter.worldTransform()
    ratio = painter.device().devicePixelRatioF()
    painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    painter.drawImage((world.map(box.topLeft()) * ratio).toPoint(), image)
    painter.setWorldTransform(world)


def _image(
    painter: QPainter, box: QRectF, units: QSizeF, paint: Callable[..., None], what: Hashable
) -> QImage:
    pixels = box.size() * painter.worldTransform().m11() * painter.device().devicePixelRatioF()
    look = (id(palette()), i18n.current().code)
    return _painted(paint, what, max(int(pixels.width()), 1), (units.width(), units.height()), look)


@lru_cache(maxsize=4)
def _painted(
    paint: Callable[..., None], what: Hashable, width: int, units: tuple[float, float], _look: Hashable
) -> QImage:
    scale = width / units[0]
    image = QImage(width, max(int(units[1] * scale), 1), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        paint(painter, QRectF(0, 0, *units), what)
    return image


def _size(caption: Caption) -> QSizeF:
    beat = caption.beat
    widths = [art.text_width(beat.title, 1) + 1.5, art.text_width(beat.detail, _SMALL)]
    widths += (art.text_width(f"{name}    {score}", _SMALL) for name, score in beat.lines)
    height = _TITLE + _DETAIL * bool(beat.detail) + _LINE * len(beat.lines) + 0.2 * bool(beat.lines)
    if caption.card:
        widths, height = [*widths, _CARD.width()], height + _CARD.height() + 0.25
    return QSizeF(max(widths) + 3 * _MARGIN, height + 2 * _MARGIN)


def _paint_caption(painter: QPainter, box: QRectF, caption: Caption) -> None:
    beat, colours, x = caption.beat, palette(), box.center().x()
    painter.setPen(art.pen(colours.piece(beat.piece), 0.09))
    painter.setBrush(colours.background)
    painter.drawRoundedRect(box.adjusted(0.08, 0.08, -0.08, -0.08), 0.55, 0.55)
    y = _MARGIN + _TITLE / 2
    art.paint_piece(painter, art.square(x - art.text_width(beat.title, 1) / 2 - 0.2, y, 1.1), beat.piece)
    art.write(painter, QPointF(x + 0.75, y), beat.title, 1, colours.text)
    y += _TITLE / 2
    if beat.detail:
        art.write(painter, QPointF(x, y + _DETAIL / 2), beat.detail, _SMALL, colours.muted)
        y += _DETAIL
    for index, (name, score) in enumerate(beat.lines):
        line, colour = y + 0.2 + (index + 0.5) * _LINE, colours.text if index else colours.accent
        art.write(
            painter, QPointF(1.5 * _MARGIN + art.text_width(name, _SMALL) / 2, line), name, _SMALL, colour
        )
        right = box.right() - 1.5 * _MARGIN - art.text_width(score, _SMALL) / 2
        art.write(painter, QPointF(right, line), score, _SMALL, colour)
    if caption.card:
        _paint_card(painter, QRectF(QPointF(x - _CARD.width() / 2, y + 0.2), _CARD), caption.card)


def _paint_card(painter: QPainter, box: QRectF, card: CardFace) -> None:
    scale = box.height() / chance.CARD_HEIGHT
    painter.translate(box.topLeft())
    painter.scale(scale, scale)
    chance.paint_card(painter, QRectF(QPointF(), box.size() / scale), card)


def _paint_dice(painter: QPainter, box: QRectF, dice: tuple[int, ...], progress: float) -> None:
    scale = box.height() / (chance.DIE * 1.75)
    width = chance.dice_width(dice) + chance.DIE * 0.7
    painter.save()
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.setPen(art.pen(palette().border, 1.5))
    painter.setBrush(palette().panel)
    painter.drawRoundedRect(QRectF(-width / 2, -chance.DIE * 0.85, width, chance.DIE * 1.7), 16, 16)
    chance.paint_dice(painter, QPointF(-chance.dice_width(dice) / 2, 0), dice, progress)
    painter.restore()


def _chance_box(visible: QRectF) -> QRectF:
    unit = min(visible.height() / _UNITS * 1.2, 0.9 * visible.width() / _CARD.width())
    box = QRectF(QPointF(), _CARD * unit)
    box.moveCenter(visible.center())
    return box


def _caption_box(grid: Grid, caption: Caption, visible: QRectF) -> QRectF:
    """As near the middle as it can be without covering what it is about."""
    size = _size(caption)
    size *= min(
        visible.height() / _UNITS * (0.9 if caption.card else 1), 0.92 * visible.width() / size.width()
    )
    room, marked = (
        (visible.size() * 0.94 - size) / 2,
        [art.square(*centre(grid, cell), 2) for cell in caption.about],
    )
    places = []
    for across, down in ((0, 0), (0, -0.6), (0, 0.6), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)):
        places.append(QRectF(QPointF(), size))
        places[-1].moveCenter(visible.center() + QPointF(across * room.width(), down * room.height()))
    return min(places, key=lambda box: sum(map(box.intersects, marked)))
