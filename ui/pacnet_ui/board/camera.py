"""Pictures of the board with no widget, so on any thread."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter, QTransform

from pacnet.present.frame import Frame
from pacnet.present.overlay import Overlay
from pacnet.rules.grid import Grid
from pacnet_ui.board.actors import paint_figure, paint_spark
from pacnet_ui.board.backdrop import MARGIN, Backdrop, extent
from pacnet_ui.board.captions import paint_captions
from pacnet_ui.board.marks import paint_over, paint_under
from pacnet_ui.board.tag import paint_tag, tag_box


class Camera:
    """Paints the walls once, so that further pictures of the same maze are quick.

    `Camera(maze, 800).picture(still(position))` is a position, with `frame.still`. For a film, take
    `motion.frame(time)` of a `Motion(moment)` for times up to `motion.seconds`.
    """

    def __init__(self, grid: Grid, longest_side: int) -> None:
        self._grid = grid
        self._extent = extent(grid)
        scale = longest_side / max(self._extent.width(), self._extent.height())
        self.size = QSize(round(self._extent.width() * scale), round(self._extent.height() * scale))
        self._backdrop = Backdrop(
            grid, self.size, QTransform.fromScale(scale, scale).translate(MARGIN, MARGIN)
        )

    def picture(self, frame: Frame, overlay: Overlay | None = None) -> QImage:
        overlay = overlay or Overlay()
        self._backdrop.serve(frame)
        image = self._backdrop.image.copy()
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._backdrop.transform)
            paint_under(painter, self._grid, overlay, frame, self._extent)
            for figure in frame.figures:
                paint_figure(painter, figure, figure.piece == overlay.piece)
            paint_over(painter, self._grid, overlay, frame)
            cell_pixels = self._backdrop.transform.m11()
            paint_tag(painter, overlay, tag_box(self._grid, overlay, frame, self._extent, cell_pixels))
            for spark in frame.sparks:
                paint_spark(painter, spark, self._extent)
            paint_captions(painter, self._grid, frame, self._extent)
        return image
