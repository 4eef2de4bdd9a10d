"""Small pictures of where matches stand."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from pacnet.match.summary import Setup, Sketch
from pacnet.present.frame import Figure, Frame, centre, unplayed
from pacnet.rules.grid import PELLET, Grid
from pacnet.rules.maze import bits
from pacnet.rules.pieces import GHOSTS
from pacnet_ui import theme
from pacnet_ui.board.camera import Camera

#: Pieces are drawn at least so large, even where that is more than a cell.
_PIECE_PIXELS = 8


def paint_thumbnail(painter: QPainter, box: QRectF, setup: Setup, sketch: Sketch | None = None) -> None:
    """Without a sketch, the maze before play."""
    ratio = painter.device().devicePixelRatioF() * painter.worldTransform().m11()
    width, height = len(setup.maze[0]), len(setup.maze)
    cell = min(box.width() / (width + 0.5), box.height() / (height + 0.5))
    grid, camera = _camera(setup.maze, int(cell * (max(width, height) + 0.5) * ratio), id(theme.palette()))
    image = camera.picture(_frame(grid, sketch, max(_PIECE_PIXELS / cell, 1)) if sketch else unplayed(grid))
    image.setDevicePixelRatio(ratio)
    corner = box.center() - QPointF(image.width(), image.height()) / (2 * ratio)
    painter.drawImage(corner.toPoint(), image)


@lru_cache(maxsize=32)
def _camera(rows: tuple[str, ...], pixels: int, _palette: int) -> tuple[Grid, Camera]:
    grid = Grid(rows)
    return grid, Camera(grid, pixels)


def _frame(grid: Grid, sketch: Sketch, size: float) -> Frame:
    figures = []
    for index, (ghost, space) in enumerate(zip(GHOSTS, sketch.ghosts, strict=True)):
        # Those in the pen stand side by side.
        aside = sketch.ghosts[:index].count(space) - (sketch.ghosts.count(space) - 1) / 2
        x, y = centre(grid, space)
        figures.append(Figure(ghost, x + aside * 0.85, y, size))
    figures.append(Figure("pacman", *centre(grid, sketch.pacman), size, facing="L"))
    food, pellets = bits(sketch.food), bits(grid.find(PELLET))
    return Frame(tuple(figures), food & ~pellets, food & pellets)
