"""The few words beside the space that is pointed at, and where they cover least."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from pacnet.present.frame import Frame, centre
from pacnet.present.overlay import Overlay, trail_lines
from pacnet.rules.grid import Grid
from pacnet_ui.board import art
from pacnet_ui.theme import palette, px

_PIXELS = (14, 26)
#: The box's height, in heights of its text.
_HEIGHT = 1.9


def tag_box(grid: Grid, overlay: Overlay, frame: Frame, visible: QRectF, cell_pixels: float) -> QRectF:
    """Empty if the overlay has no tag."""
    if not (tag := overlay.tag):
        return QRectF()
    height = min(max(0.3 * cell_pixels, px(_PIXELS[0])), px(_PIXELS[1])) / cell_pixels
    height = min(height, 0.95 * visible.width() / (art.text_width(tag.text, 1) + 1.4))
    size = QSizeF(art.text_width(tag.text, height) + 1.4 * height, _HEIGHT * height)
    pieces = [art.square(figure.x, figure.y, 0.8) for figure in frame.figures]
    pieces += (art.square(*centre(grid, cell), 0.8) for cell in (tag.cell, *overlay.prizes))
    route = [
        QPointF(*point) for trail in overlay.trails for line in trail_lines(grid, trail) for point in line
    ]
    return min(
        _places_beside(QPointF(*centre(grid, tag.cell)), size, visible),
        key=lambda box: 10 * sum(map(box.intersects, pieces)) + sum(map(box.contains, route)),
    )


def paint_tag(painter: QPainter, overlay: Overlay, box: QRectF) -> None:
    if not (tag := overlay.tag):
        return
    colours, height = palette(), box.height() / _HEIGHT
    tones = {
        "plain": colours.text,
        "good": colours.piece(overlay.piece or "pacman"),
        "warning": colours.orange,
        "danger": colours.danger,
    }
    painter.setPen(art.pen(colours.background, rim := height / 8))
    painter.setBrush(tones[tag.tone])
    painter.drawRoundedRect(box.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2), height * 0.6, height * 0.6)
    art.write(painter, box.center(), tag.text, height, colours.background)


def _places_beside(middle: QPointF, size: QSizeF, visible: QRectF) -> Iterator[QRectF]:
    """Above, below, right and left, each pushed back into sight."""
    for dx, dy in ((0, -1), (0, 1), (1, 0), (-1, 0)):
        x = middle.x() + dx * (0.6 + size.width() / 2) - size.width() / 2
        y = middle.y() + dy * (0.6 + size.height() / 2) - size.height() / 2
        x = min(max(x, visible.left()), visible.right() - size.width())
        y = min(max(y, visible.top()), visible.bottom() - size.height())
        yield QRectF(QPointF(x, y), size)
