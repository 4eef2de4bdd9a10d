"""The board as a QGraphicsScene. A new frame or overlay repaints only what differs from the one before."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from pacnet.present.frame import Figure, Frame, centre
from pacnet.present.overlay import Overlay
from pacnet.rules.grid import WALL, Grid
from pacnet_ui.board import art
from pacnet_ui.board.actors import figure_box, paint_figure, paint_spark, spark_box
from pacnet_ui.board.backdrop import changed_food, extent
from pacnet_ui.board.captions import caption_boxes, paint_captions
from pacnet_ui.board.marks import changed_marks, paint_over, paint_under
from pacnet_ui.board.tag import paint_tag, tag_box


class _Layer(QGraphicsItem):
    def __init__(self, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._paint = paint
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)

    def boundingRect(self) -> QRectF:
        return QRectF(-1000, -1000, 2000, 2000)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, _: QWidget | None = None) -> None:
        self._paint(painter, option.exposedRect)


class BoardScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.grid = Grid([WALL])
        self.frame = Frame((), 0, 0)
        self.overlay = Overlay()
        #: The part that the view shows. Tags and captions stay inside it.
        self.visible = extent(self.grid)
        #: Where cells are tiny, pieces are drawn this much larger, so that they can be found.
        self.enlargement = 1.0
        #: In cells. The pieces' initials and the points that they win are no smaller.
        self.least_text = 0.0
        self._cell_pixels, self._tag = 1.0, QRectF()
        self._layers = [_Layer(self._paint_under), _Layer(self._paint_figures), _Layer(self._paint_over)]
        for layer in self._layers:
            self.addItem(layer)

    def fit(self, visible: QRectF, cell_pixels: float) -> None:
        self.visible, self._cell_pixels = visible, cell_pixels
        self._place_tag()

    def show_frame(self, frame: Frame) -> None:
        old, self.frame = self.frame, frame
        if old.figures != frame.figures:
            self._place_tag()
        food = changed_food(old, frame)
        if len(food) > 20:
            self.update()
            return
        boxes = [art.square(*centre(self.grid, cell), 1) for cell in food]
        boxes += [figure_box(self._enlarged(figure)) for figure in set(old.figures) ^ set(frame.figures)]
        boxes += [
            spark_box(spark, self.visible, self.least_text) for spark in set(old.sparks) ^ set(frame.sparks)
        ]
        if any(
            getattr(old, part) != getattr(frame, part) for part in ("caption", "dice", "card", "progress")
        ):
            boxes += (box for each in (old, frame) for box in caption_boxes(self.grid, each, self.visible))
        for box in boxes:
            self.update(box)

    def show_overlay(self, overlay: Overlay) -> None:
        if overlay != self.overlay:
            old, self.overlay = self.overlay, overlay
            for box in changed_marks(self.grid, old, overlay):
                self.update(box)
            self._place_tag()

    def _place_tag(self) -> None:
        old, self._tag = (
            self._tag,
            tag_box(self.grid, self.overlay, self.frame, self.visible, self._cell_pixels),
        )
        # To Qt an empty box is the whole scene.
        for box in (box for box in (old, self._tag) if not box.isEmpty()):
            self.update(box)

    def _enlarged(self, figure: Figure) -> Figure:
        return figure._replace(size=figure.size * self.enlargement)

    def _paint_under(self, painter: QPainter, exposed: QRectF) -> None:
        paint_under(painter, self.grid, self.overlay, self.frame, exposed)

    def _paint_figures(self, painter: QPainter, exposed: QRectF) -> None:
        for figure in map(self._enlarged, self.frame.figures):
            if exposed.intersects(figure_box(figure)):
                paint_figure(painter, figure, figure.piece == self.overlay.piece, self.least_text)

    def _paint_over(self, painter: QPainter, _exposed: QRectF) -> None:
        paint_over(painter, self.grid, self.overlay, self.frame)
        paint_tag(painter, self.overlay, self._tag)
        for spark in self.frame.sparks:
            paint_spark(painter, spark, self.visible, self.least_text)
        paint_captions(painter, self.grid, self.frame, self.visible)
