"""The walls and the food, kept as one image: painting them anew would take up to a third of a second."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF, QTransform

from pacnet.present.frame import Frame, centre
from pacnet.rules.grid import GATE, PEN, STEPS, WALL, Grid
from pacnet.rules.maze import members
from pacnet_ui.board import art
from pacnet_ui.board.outlines import outline
from pacnet_ui.theme import palette

MARGIN = 0.25
_WORTH_AMENDING = 12


def extent(grid: Grid) -> QRectF:
    return QRectF(-MARGIN, -MARGIN, grid.width + 2 * MARGIN, grid.height + 2 * MARGIN)


class Backdrop:
    def __init__(self, grid: Grid, size: QSize, transform: QTransform, lattice: bool = False) -> None:
        """`transform` leads from cells to the image's pixels. A lattice shows the cells, for editing."""
        self.grid = grid
        self.size = size
        self.transform = transform
        self.image = QImage(size, QImage.Format.Format_RGB32)
        self._lattice = lattice
        self._food = Frame((), 0, 0)
        self.image.fill(palette().background)
        with self._painter() as painter:
            self._paint_maze(
                painter, _cells_in(grid, transform.inverted()[0].mapRect(QRectF(self.image.rect())))
            )

    def amend(self, grid: Grid) -> bool:
        """Turn into a maze that differs in a few cells, as in the editor. False if it differs in more."""
        if (grid.width, grid.height) != (self.grid.width, self.grid.height):
            return False
        changed = [cell for cell, mark in enumerate(grid.cells) if mark != self.grid.cells[cell]]
        if len(changed) > _WORTH_AMENDING:
            return False
        self.grid = grid
        # A cell on the edge also opens or closes the tunnel opposite.
        for cell in {*changed, *(far for each in changed for far in _opposite(grid, each))}:
            self._repaint_around(cell)
        return True

    def serve(self, frame: Frame) -> None:
        """Bring the food up to date. Only the cells that differ are painted."""
        if cells := changed_food(self._food, frame):
            with self._painter() as painter:
                self._paint_food(painter, frame, cells)
        self._food = frame

    def _painter(self) -> QPainter:
        painter = QPainter(self.image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self.transform)
        return painter

    def _repaint_around(self, cell: int) -> None:
        grid = self.grid
        near = _cells_in(grid, art.square(*centre(grid, cell), 3))
        patch = self.transform.mapRect(art.square(*centre(grid, cell), 3)).toAlignedRect()
        with self._painter() as painter:
            painter.resetTransform()
            painter.setClipRect(patch)
            painter.fillRect(patch, palette().background)
            painter.setTransform(self.transform)
            self._paint_maze(painter, near)
            food = self._food.dots | self._food.pellets
            self._paint_food(
                painter, self._food, [each for each in near if food >> each & 1 or each == self._food.fruit]
            )

    def _paint_maze(self, painter: QPainter, cells: Sequence[int]) -> None:
        _paint_walls(painter, self.grid, cells)
        _paint_edges(painter, self.grid, cells)
        if self._lattice:
            _paint_lattice(painter, self.grid)

    def _paint_food(self, painter: QPainter, frame: Frame, cells: Iterable[int]) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(palette().dot)
        floor, dot = palette().background, min(max(0.095, 1.2 / self.transform.m11()), 0.17)
        for cell in cells:
            if self.grid.cells[cell] in (WALL, PEN):
                continue
            x, y = centre(self.grid, cell)
            painter.fillRect(art.square(x, y, 0.92), floor)
            if frame.dots >> cell & 1:
                painter.drawEllipse(QPointF(x, y), dot, dot)
            elif frame.pellets >> cell & 1:
                painter.drawEllipse(QPointF(x, y), 0.27, 0.27)
            elif frame.fruit == cell:
                art.paint_fruit(painter, art.square(x, y, 0.68))


def changed_food(old: Frame, new: Frame) -> list[int]:
    fruit = [cell for cell in {old.fruit} ^ {new.fruit} if cell is not None]
    return [*members((old.dots ^ new.dots) | (old.pellets ^ new.pellets)), *fruit]


def _cells_in(grid: Grid, box: QRectF) -> list[int]:
    """With a rim, so that the outlines of walls that are cut off there close out of sight."""
    wide = box.adjusted(-2, -2, 2, 2).toAlignedRect() & QRect(0, 0, grid.width, grid.height)
    return [
        grid.at(x, y)
        for y in range(wide.top(), wide.bottom() + 1)
        for x in range(wide.left(), wide.right() + 1)
    ]


def _opposite(grid: Grid, cell: int) -> list[int]:
    beside = (grid.beside(cell, step) for step in STEPS)
    return [other for other in beside if abs(other - cell) not in (1, grid.width)]


def _paint_walls(painter: QPainter, grid: Grid, cells: Sequence[int]) -> None:
    line = max(0.065, 1 / painter.transform().m11())
    pen_cells = {grid.xy(cell) for cell in cells if grid.cells[cell] == PEN}
    walls = {grid.xy(cell) for cell in cells if grid.cells[cell] == WALL} | pen_cells
    painter.setBrush(palette().wall_fill)
    painter.setPen(art.pen(palette().wall, line))
    painter.drawPath(outline(walls, inset=0.13, radius=0.36))
    painter.setBrush(palette().background)
    painter.setPen(art.pen(palette().wall, line * 0.7))
    painter.drawPath(outline(pen_cells, inset=0.13, radius=0.25))
    painter.setPen(art.pen(palette().pink, 0.13))
    for gate in grid.find(GATE):
        for step, (dx, dy) in STEPS.items():
            if grid.cells[door := grid.beside(gate, step)] == PEN:
                painter.drawLine(_across(grid, door, -dx, -dy, 0.37, 0.38))


def _paint_edges(painter: QPainter, grid: Grid, cells: Sequence[int]) -> None:
    """Where a space lies on the edge: an arrowhead if a tunnel leads on, and a line if none does."""
    for space in (cell for cell in cells if grid.cells[cell] not in (WALL, PEN)):
        x, y = grid.xy(space)
        for step, (dx, dy) in STEPS.items():
            if 0 <= x + dx < grid.width and 0 <= y + dy < grid.height:
                continue
            painter.setPen(art.pen(palette().wall, 0.065))
            if grid.cells[grid.beside(space, step)] in (WALL, PEN):
                painter.drawLine(_across(grid, space, dx, dy, 0.56, 0.5))
            else:
                base, tip = _across(grid, space, dx, dy, 0.54, 0.16), _across(grid, space, dx, dy, 0.68, 0)
                painter.drawPolyline(QPolygonF([base.p1(), tip.p1(), base.p2()]))


def _across(grid: Grid, cell: int, dx: int, dy: int, away: float, half: float) -> QLineF:
    """A line at right angles to a step, so far from the middle of a cell."""
    middle = QPointF(*centre(grid, cell)) + QPointF(dx, dy) * away
    return QLineF(middle - QPointF(dy, dx) * half, middle + QPointF(dy, dx) * half)


def _paint_lattice(painter: QPainter, grid: Grid) -> None:
    painter.setPen(art.pen(art.faded(palette().text, 0.12), 0))
    painter.drawLines([QLineF(x, 0, x, grid.height) for x in range(grid.width + 1)])
    painter.drawLines([QLineF(0, y, grid.width, y) for y in range(grid.height + 1)])
