"""The board as a widget: for play, replay and the maze editor."""

from collections.abc import Collection
from math import floor

from PySide6.QtCore import (
    QAbstractAnimation,
    QEvent,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import (
    QFocusEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from pacnet.present.frame import Frame, centre, still, unplayed
from pacnet.present.motion import Motion
from pacnet.present.overlay import Overlay
from pacnet.rules import Position
from pacnet.rules.grid import Grid
from pacnet_ui.board import art
from pacnet_ui.board.backdrop import Backdrop, extent
from pacnet_ui.board.camera import Camera
from pacnet_ui.board.framing import SMALLEST_CELL, framing
from pacnet_ui.board.scene import BoardScene
from pacnet_ui.theme import palette, px, scale


class BoardView(QGraphicsView):
    """Give it `show_position`, `animate` or `show_grid`, and `set_overlay` for marks on top.

    It fits the maze into whatever room it has, and leaves keys and the wheel to its parent.
    """

    #: The cell under the pointer has changed: an int, or None off the maze.
    hovered = Signal(object)
    #: A cell, and the Qt.MouseButton.
    pressed = Signal(int, object)
    #: The pointer has entered another cell with a button held.
    dragged = Signal(int)
    #: A cell, or None off the maze.
    released = Signal(object)
    #: The animation has reached an Effect or a Beat.
    reached = Signal(object)
    #: The animation has run to its end. One that is dropped does not say so.
    finished = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._scene = BoardScene(self)
        #: By whether it is a close-up. The whole of a large maze is too slow to paint after every close-up.
        self._backdrops: dict[bool, Backdrop] = {}
        self._lattice = False
        self._tabbed_to = False
        self._close_up: Collection[int] = ()
        self._pointed: int | None = None
        self._motion: Motion | None = None
        self._cues_given = 0
        self._clock = QVariantAnimation(self)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self._finish)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QGraphicsView { border: none; padding: 0 }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setMinimumSize(px(160), px(130))
        self.setAcceptDrops(False)
        self.setAccessibleName(self.tr("Board"))
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def shown(self) -> Frame:
        return self._scene.frame

    @property
    def overlay(self) -> Overlay:
        return self._scene.overlay

    @property
    def animating(self) -> bool:
        return self._clock.state() == QAbstractAnimation.State.Running

    def show_position(self, position: Position, facing: str = "L") -> None:
        """At once. Any animation is dropped."""
        self.show_frame(position.game.maze, still(position, facing))

    def show_frame(self, grid: Grid, frame: Frame) -> None:
        self._clock.stop()
        self._show(grid, frame)

    def show_grid(self, grid: Grid) -> None:
        """A maze that need not be playable, with a lattice over it."""
        self._clock.stop()
        self._show(grid, unplayed(grid), lattice=True)

    def animate(self, motion: Motion, speed: float = 1) -> float:
        """Play it in place of any other, and give the seconds that it will take."""
        self._clock.stop()
        self._motion, self._cues_given = None, 0
        self._show(motion.moment.before.game.maze, motion.frame(0))
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(float(motion.seconds))
        self._clock.setDuration(max(round(1000 * motion.seconds / speed), 1))
        self._motion = motion
        self._clock.start()
        return motion.seconds / speed

    def set_overlay(self, overlay: Overlay) -> None:
        """It stays until the next one. `Overlay()` is none."""
        self._scene.show_overlay(overlay)

    def close_up(self, cells: Collection[int]) -> None:
        """In a maze too large for its room, move in on these cells. With none, show all again."""
        if cells != self._close_up:
            self._close_up = cells
            self._fit()

    def picture(self, longest_side: int = 1000) -> QImage:
        """The whole board as it is now. It needs no window; for many pictures use a Camera."""
        return Camera(self._scene.grid, longest_side).picture(self.shown, self.overlay)

    def cell_at(self, point: QPointF) -> int | None:
        """The cell at a point of the viewport."""
        grid, place = self._scene.grid, self.viewportTransform().inverted()[0].map(point)
        x, y = floor(place.x()), floor(place.y())
        return grid.at(x, y) if 0 <= x < grid.width and 0 <= y < grid.height else None

    def point_of(self, cell: int) -> QPoint:
        """The middle of a cell in the viewport."""
        return self.mapFromScene(QPointF(*centre(self._scene.grid, cell)))

    def drawBackground(self, painter: QPainter, _exposed: QRectF | QRect) -> None:
        ratio = self.devicePixelRatioF()
        size = self.viewport().size() * ratio
        transform = self.viewportTransform() * QTransform.fromScale(ratio, ratio)
        backdrop = self._backdrop_for(size, transform)
        backdrop.serve(self.shown)
        painter.save()
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(0, 0, backdrop.image)
        painter.restore()

    def drawForeground(self, painter: QPainter, _exposed: QRectF | QRect) -> None:
        if self._tabbed_to and self.hasFocus():
            line = 2 / self.transform().m11()
            painter.setPen(art.pen(palette().focus, line))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self._scene.visible.adjusted(line, line, -line, -line), 0.5, 0.5)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # The board has the focus nearly always, so it wears a frame only for those who move it by key.
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.viewport().update()

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self.cell_at(event.position())
        if self._point_at(cell) and cell is not None and event.buttons():
            self.dragged.emit(cell)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(cell := self.cell_at(event.position()))
        if cell is not None:
            self.pressed.emit(cell, event.button())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released.emit(self.cell_at(event.position()))

    def leaveEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _backdrop_for(self, size: QSize, transform: QTransform) -> Backdrop:
        close = not self._scene.visible.adjusted(-0.01, -0.01, 0.01, 0.01).contains(extent(self._scene.grid))
        kept = self._backdrops.get(close)
        if not kept or (kept.size, kept.transform) != (size, transform):
            kept = self._backdrops[close] = Backdrop(self._scene.grid, size, transform, self._lattice)
        return kept

    def _point_at(self, cell: int | None) -> bool:
        changed, self._pointed = cell != self._pointed, cell
        if changed:
            self.hovered.emit(cell)
        return changed

    def _show(self, grid: Grid, frame: Frame, lattice: bool = False) -> None:
        if (grid.rows, lattice) != (self._scene.grid.rows, self._lattice):
            edited = self._backdrops.get(False) if lattice and self._lattice else None
            self._backdrops = {False: edited} if edited and edited.amend(grid) else {}
            self._scene.grid, self._lattice = grid, lattice
            self._scene.frame, self._close_up = frame, ()
            self._fit()
        self._present(frame)

    def _present(self, frame: Frame) -> None:
        self._scene.show_frame(frame)

    def _fit(self) -> None:
        cell, visible = framing(self._scene.grid, self.viewport().size() / scale(), self._close_up)
        self._scene.enlargement = max(SMALLEST_CELL / cell, 1) ** 0.75
        self._scene.fit(visible, cell * scale())
        self.setSceneRect(visible)
        self.setTransform(QTransform.fromScale(cell * scale(), cell * scale()))
        self.viewport().update()

    def _tick(self, time: float) -> None:
        if motion := self._motion:
            self._present(motion.frame(time))
            due = [effect for when, effect in motion.cues[self._cues_given :] if when <= time]
            self._cues_given += len(due)
            for effect in due:
                self.reached.emit(effect)

    def _finish(self) -> None:
        if self._motion:
            self._tick(self._motion.seconds)
        self.finished.emit()
