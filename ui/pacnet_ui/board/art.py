"""Pieces, dice and fruit. Each painter function fills a square, and leaves the painter as it was."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QIcon,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
)

from pacnet.present.frame import Figure
from pacnet.present.narration import INITIALS
from pacnet.rules.grid import STEPS
from pacnet.rules.pieces import Piece
from pacnet_ui.board.stamps import stamp
from pacnet_ui.i18n import words
from pacnet_ui.theme import font, palette

_ANGLES = {"R": 0, "D": 90, "L": 180, "U": 270, "": 0}
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
# Text is laid out at this size and scaled, since Qt's fonts come only in whole pixels.
_TYPE_SIZE = 100
#: The size of a ghost's initial as a part of the ghost: the usual one, and the most that fits.
_LETTER, _LARGEST_LETTER = 0.38, 0.74


def pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def blend(first: QColor, second: QColor, part: float) -> QColor:
    return QColor(
        round(first.red() + (second.red() - first.red()) * part),
        round(first.green() + (second.green() - first.green()) * part),
        round(first.blue() + (second.blue() - first.blue()) * part),
    )


def square(x: float, y: float, side: float) -> QRectF:
    return QRectF(x - side / 2, y - side / 2, side, side)


@contextmanager
def inside(painter: QPainter, box: QRectF) -> Iterator[None]:
    """Paint in a square that runs from -0.5 to 0.5, with no pen."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(box.width(), box.height())
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield
    finally:
        painter.restore()


def text_width(text: str, height: float) -> float:
    return -2 * _start_of(text).x() * height / _TYPE_SIZE


def write(painter: QPainter, middle: QPointF, text: str, height: float, colour: QColor) -> None:
    """One bold line, centred on a point."""
    with inside(painter, square(middle.x(), middle.y(), height / _TYPE_SIZE)):
        painter.setFont(_bold())
        painter.setPen(colour)
        painter.drawText(_start_of(text), text)


def paint_pill(painter: QPainter, middle: QPointF, text: str, height: float, colour: QColor) -> None:
    """Dark words on a bright ground."""
    box = QRectF(0, 0, text_width(text, height) + height, 1.45 * height)
    box.moveCenter(middle)
    painter.setPen(pen(palette().background, height / 8))
    painter.setBrush(colour)
    painter.drawRoundedRect(box, height * 0.6, height * 0.6)
    write(painter, middle, text, height, palette().background)


def paint_piece(painter: QPainter, box: QRectF, piece: Piece | Figure, least_text: float = 0) -> None:
    """A piece at rest, or a Figure with its look and heading. The figure's own place is not used.

    A ghost's initial grows to `least_text`, and is left out if the ghost is too small for that.
    """
    figure = piece if isinstance(piece, Figure) else Figure(piece)
    with inside(painter, box):
        painter.setOpacity(painter.opacity() * figure.opacity)
        if figure.piece == "pacman":
            painter.rotate(_ANGLES[figure.facing])
            painter.setBrush(palette().pacman)
            gap = round(figure.mouth * 360 * 16)
            painter.drawPie(square(0, 0, 1), gap // 2, 360 * 16 - gap)
        else:
            _paint_ghost(painter, figure, _letter(box, least_text))


def stamp_piece(painter: QPainter, box: QRectF, figure: Figure, least_text: float = 0) -> None:
    """The same but quicker, for a painter that is neither turned nor squeezed."""
    if figure.piece == "pacman":
        paint_piece(painter, box, figure)
        return
    opacity = painter.opacity()
    painter.setOpacity(opacity * figure.opacity)
    plain = Figure(figure.piece, facing=figure.facing, look=figure.look)
    stamp(painter, box, _paint_ghost, plain, _letter(box, least_text))
    painter.setOpacity(opacity)


def paint_heading(painter: QPainter, box: QRectF, figure: Figure) -> None:
    """An arrowhead just outside a ghost's square, where it is heading."""
    with inside(painter, box):
        painter.rotate(_ANGLES[figure.facing])
        painter.setOpacity(painter.opacity() * figure.opacity)
        painter.setBrush(palette().piece(figure.piece))
        painter.setPen(pen(palette().background, 0.04))
        painter.drawPolygon(QPolygonF([QPointF(0.56, -0.21), QPointF(0.8, 0), QPointF(0.56, 0.21)]))


def paint_die(painter: QPainter, box: QRectF, pips: int, tilt: float = 0) -> None:
    """With 0 pips, the empty place of a die."""
    with inside(painter, box):
        painter.rotate(tilt)
        painter.setBrush(palette().pacman if pips else faded(palette().text, 0.08))
        painter.drawRoundedRect(square(0, 0, 1), 0.2, 0.2)
        painter.setBrush(palette().background)
        for place in _PIPS.get(pips, ""):
            row, column = divmod(int(place), 3)
            painter.drawEllipse(QPointF((column - 1) * 0.26, (row - 1) * 0.26), 0.09, 0.09)


def paint_fruit(painter: QPainter, box: QRectF) -> None:
    with inside(painter, box):
        stems = QPainterPath(QPointF(-0.22, 0.1))
        stems.quadTo(-0.1, -0.3, 0.25, -0.42)
        stems.quadTo(0.12, -0.15, 0.2, 0.2)
        painter.strokePath(stems, pen(palette().good, 0.08))
        for x, y in ((-0.22, 0.17), (0.22, 0.26)):
            painter.setBrush(palette().red)
            painter.drawEllipse(QPointF(x, y), 0.23, 0.23)
            painter.setBrush(faded(palette().text, 0.8))
            painter.drawEllipse(QPointF(x - 0.08, y - 0.07), 0.05, 0.05)


def icon(paint: Callable[[QPainter, QRectF], None]) -> QIcon:
    """Any painter function as an icon: `icon(paint_fruit)`."""
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint(painter, QRectF(4, 4, 120, 120))
    made = QIcon(pixmap)
    # Qt would tint it, and an orange ghost would turn grey.
    made.addPixmap(pixmap, QIcon.Mode.Selected)
    return made


def piece_icon(piece: Piece) -> QIcon:
    return icon(lambda painter, box: paint_piece(painter, box, piece))


def initial(piece: Piece) -> str:
    return words(INITIALS[piece])


def _letter(box: QRectF, least_text: float) -> float:
    part = max(least_text / box.width(), _LETTER) if box.width() else 0
    return round(part, 2) if part <= _LARGEST_LETTER else 0


def _paint_ghost(painter: QPainter, figure: Figure, letter: float) -> None:
    own = palette().piece(figure.piece)
    if figure.look == "plain":
        painter.fillPath(_sheet(), own)
    elif figure.look == "frightened":
        painter.fillPath(_sheet(), palette().frightened)
        painter.strokePath(_sheet(), pen(own, 0.06))
    else:
        painter.strokePath(_sheet(), pen(faded(own, 0.35), 0.04))
    crowded = max(letter - _LETTER, 0)
    if letter:
        ink = palette().background if figure.look == "plain" else own
        write(painter, QPointF(0, 0.22 - 0.24 * crowded), initial(figure.piece), letter, ink)
    # The face makes room for a large initial.
    painter.translate(0, -0.48 * crowded)
    painter.scale(1 - 0.6 * crowded, 1 - 0.6 * crowded)
    dx, dy = STEPS.get(figure.facing, (0, 0))
    for side in (-0.19, 0.19):
        painter.setBrush(QColor("white"))
        if figure.look == "frightened":
            painter.drawEllipse(QPointF(side * 0.85, -0.2), 0.07, 0.07)
            continue
        painter.drawEllipse(QPointF(side + dx * 0.03, -0.15 + dy * 0.03), 0.145, 0.165)
        painter.setBrush(palette().card)
        painter.drawEllipse(QPointF(side + dx * 0.09, -0.15 + dy * 0.11), 0.08, 0.08)
    if figure.look == "frightened":
        wobble = [QPointF(index * 0.09, 0.03 * (-1) ** index - 0.02) for index in range(-3, 4)]
        painter.setPen(pen(QColor("white"), 0.045))
        painter.drawPolyline(QPolygonF(wobble))


@lru_cache(maxsize=256)
def _start_of(text: str) -> QPointF:
    metrics = QFontMetricsF(_bold())
    return QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2)


@cache
def _sheet() -> QPainterPath:
    path = QPainterPath(QPointF(0.47, 0.44))
    path.arcTo(QRectF(-0.47, -0.5, 0.94, 0.94), 0, 180)
    path.lineTo(-0.47, 0.44)
    for fold in range(4):
        left = -0.47 + fold * 0.235
        path.quadTo(left + 0.1175, 0.6, left + 0.235, 0.44)
    path.closeSubpath()
    return path


def _bold() -> QFont:
    bold = font(_TYPE_SIZE, bold=True)
    bold.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return bold
