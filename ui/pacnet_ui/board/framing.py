"""Which part of a maze to show in the room that there is."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize, QSizeF

from pacnet.present.frame import centre
from pacnet.rules.grid import Grid
from pacnet_ui.board import art
from pacnet_ui.board.backdrop import extent

#: In pixels. Cells that are smaller are hard to hit, and a close-up makes them comfortable.
SMALLEST_CELL = 17
_COMFORTABLE_CELL = 26


def framing(grid: Grid, room: QSize, close_up: Collection[int]) -> tuple[float, QRectF]:
    """The pixels for a cell, and the part that is in sight."""
    width, height, whole = max(room.width() - 2, 1), max(room.height() - 2, 1), extent(grid)
    scale = min(width / whole.width(), height / whole.height())
    if scale >= SMALLEST_CELL or not close_up:
        return scale, whole
    wanted = QRectF()
    for cell in close_up:
        wanted |= art.square(*centre(grid, cell), 4)
    scale = max(scale, min(width / wanted.width(), height / wanted.height(), _COMFORTABLE_CELL))
    visible = QRectF(whole.topLeft(), whole.size().boundedTo(QSizeF(width, height) / scale))
    visible.moveCenter(wanted.center())
    visible.moveTo(
        min(max(visible.left(), whole.left()), whole.right() - visible.width()),
        min(max(visible.top(), whole.top()), whole.bottom() - visible.height()),
    )
    return scale, visible
