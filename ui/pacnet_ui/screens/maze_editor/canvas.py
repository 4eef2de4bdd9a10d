"""The board as something to paint on, by mouse or by keyboard."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent

from pacnet.present.overlay import Overlay
from pacnet.rules.grid import WALL, Grid
from pacnet.workshop import sketch
from pacnet.workshop.sketch import Place, Rows
from pacnet_ui.board.view import BoardView
from pacnet_ui.bridge.workbench import Document
from pacnet_ui.keyboard import digit_of
from pacnet_ui.screens.maze_editor.tools import BRUSHES, Tools
from pacnet_ui.widgets import announce

_ARROWS: Mapping[int, Place] = {
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
}
_PAINT_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_WALL_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class Canvas(BoardView):
    #: The cursor has moved, or what is under it has changed. True if a key did it.
    pointed = Signal(bool)

    def __init__(self, document: Document[Rows], tools: Tools) -> None:
        super().__init__()
        self._document, self._tools = document, tools
        self.grid = Grid(document.content)
        #: Column and row of the cursor, which mouse and keyboard share.
        self.place: Place = (1, 1)
        self._held: str | None = None
        self._zoomed = False
        # A close view follows the keys only. If it followed the mouse, it would run away under it.
        self._looking_at = self.place
        self._marks = Overlay()
        self.setAccessibleName(self.tr("Maze"))
        self.setAccessibleDescription(
            self.tr(
                "Arrow keys move, Space paints, Shift with an arrow draws a line, and 1 to 9 pick a brush."
            )
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.hovered.connect(self._hover)
        self.pressed.connect(self._press)
        self.dragged.connect(self._drag)
        self.released.connect(self._release)

    def show_rows(self, rows: Rows) -> None:
        self.grid = Grid(rows)
        self.place = self._inside(*self.place)
        self.show_grid(self.grid)
        self._frame()

    def mark(self, problems: frozenset[int], heat: Mapping[int, float]) -> None:
        self._marks = Overlay(problems=problems, heat=heat)
        self._show_marks()

    def zoom(self, close: bool) -> None:
        """Move in on the cursor, if the cells are small."""
        self._zoomed, self._looking_at = close, self.place
        self._frame()

    def point_at(self, place: Place, by_key: bool = True) -> None:
        self.place = self._inside(*place)
        if by_key:
            self._looking_at = self.place
            self._frame()
        self._show_marks()
        self.pointed.emit(by_key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._step(_ARROWS[event.key()], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.key() in (*_PAINT_KEYS, *_WALL_KEYS):
            self._paint([self.place], WALL if event.key() in _WALL_KEYS else self._tools.brush)
            self.pointed.emit(True)
        elif event.key() == Qt.Key.Key_Z and not event.modifiers():
            self.zoom(not self._zoomed)
        elif digit := digit_of(event):
            self._tools.pick(BRUSHES[digit - 1])
            announce(self, self._tools.name_of(self._tools.brush))
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta().y()
        if turned and (turned > 0) != self._zoomed:
            self.zoom(turned > 0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._show_marks()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._release()
        self._show_marks()

    def _step(self, step: Place, drawing: bool) -> None:
        place = self._inside(self.place[0] + step[0], self.place[1] + step[1])
        if drawing and self._tools.brush not in sketch.SINGLE:
            self._paint([self.place, place], self._tools.brush)
        self.point_at(place)

    def _hover(self, cell: int | None) -> None:
        if cell is not None and self._held is None:
            self.point_at(self.grid.xy(cell), by_key=False)

    def _press(self, cell: int, button: Qt.MouseButton) -> None:
        self.setFocus()
        self._held = WALL if button == Qt.MouseButton.RightButton else self._tools.brush
        self._paint([self.grid.xy(cell)], self._held, stroke=True)
        self.point_at(self.grid.xy(cell), by_key=False)

    def _drag(self, cell: int) -> None:
        # Dragging the start, the gate or the fruit would wipe out all that it passed over.
        if self._held and self._held not in sketch.SINGLE:
            self._paint(list(sketch.stroke(self.place, self.grid.xy(cell))), self._held, stroke=True)
        self.point_at(self.grid.xy(cell), by_key=False)

    def _release(self) -> None:
        self._held = None
        self._document.end_stroke()

    def _paint(self, places: list[Place], brush: str, stroke: bool = False) -> None:
        rows = self._document.content
        for place in places:
            rows = sketch.paint(rows, place, brush, self._tools.mirror)
        self._document.edit(rows, stroke)

    def _inside(self, x: int, y: int) -> Place:
        return min(max(x, 0), self.grid.width - 1), min(max(y, 0), self.grid.height - 1)

    def _frame(self) -> None:
        self.close_up((self.grid.at(*self._inside(*self._looking_at)),) if self._zoomed else ())

    def _show_marks(self) -> None:
        shown = self.hasFocus() or self.underMouse()
        self.set_overlay(replace(self._marks, cursor=self.grid.at(*self.place) if shown else None))
