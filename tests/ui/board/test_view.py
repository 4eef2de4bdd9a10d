import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageChops
from PySide6.QtGui import QIcon

from pacnet.present.frame import still, unplayed
from pacnet.present.motion import Motion
from pacnet.present.narration import percent
from pacnet.rules import Game, Maze, Move, start
from pacnet.rules.grid import WALL, Grid
from pacnet_ui import theme
from pacnet_ui.board import art
from pacnet_ui.board.camera import Camera
from pacnet_ui.board.view import BoardView
from tests.positions import moment_of, pacman_to_move
from tests.support import sample
from tests.ui.hands import PATIENCE

SMALLEST = Maze(["#####", "#S..#", "#.#G#", "#.#=#", "#####"])
LARGEST = Maze(["G=S" + "." * 61] + ["." * 64, ".#" * 32] * 31 + ["." * 64])


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_with_display_scaling_the_board_is_sharp_and_a_click_picks_its_space(scale):
    # Qt reads the factor once, so each needs a process of its own.
    done = subprocess.run(
        [sys.executable, "-m", "tests.ui.board.scaled"],
        env={**os.environ, "QT_SCALE_FACTOR": scale},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
    )
    assert done.stdout.split() == [str(float(scale)), "142", "dots", "picked"], done.stderr


@pytest.mark.parametrize("maze", [SMALLEST, LARGEST])
def test_any_maze_fits_whole(show, maze):
    board = show(BoardView(), 640, 480)
    board.show_position(start(Game(maze=maze)))
    for cell in (0, len(maze.cells) - 1):
        assert board.viewport().rect().contains(board.point_of(cell))
        assert board.cell_at(board.point_of(cell).toPointF()) == cell


def test_walls_are_painted_on_the_walls_of_any_grid_and_nowhere_else():
    random = Random(2)
    for _ in range(10):
        grid = Grid("".join(random.choices("#-", k=9)) for _ in range(9))
        picture = Camera(grid, 380).picture(unplayed(grid))
        for cell, mark in enumerate(grid.cells):
            x, y = grid.xy(cell)
            wanted = theme.palette().wall_fill if mark == WALL else theme.palette().background
            assert picture.pixelColor(30 + 40 * x, 30 + 40 * y) == wanted


def test_a_maze_that_is_edited_cell_by_cell_looks_like_one_that_is_painted_afresh(show):
    def pixels(board):
        image = board.grab().toImage()
        return Image.frombytes("RGBA", (image.width(), image.height()), image.bits()).convert("RGB")

    random, edited, fresh = Random(4), show(BoardView(), 300, 300), show(BoardView(), 300, 300)
    cells = random.choices("#.", k=81)
    for _ in range(120):
        cells[random.randrange(81)] = random.choice("##..o-=G")
        edited.show_grid(grid := Grid("".join(cells[row : row + 9]) for row in range(0, 81, 9)))
        edited.grab()
    fresh.show_grid(grid)
    assert max(most for _, most in ImageChops.difference(pixels(edited), pixels(fresh)).getextrema()) < 40


def test_food_that_is_painted_bit_by_bit_gives_the_same_picture_as_a_fresh_one():
    moments = sample("arcade-three-players").timeline.moments
    used = Camera(maze := moments[0].before.game.maze, 300)
    for moment in moments[::25]:
        assert used.picture(still(moment.after)) == Camera(maze, 300).picture(still(moment.after))


def test_an_animation_tells_each_effect_once_and_a_dropped_one_tells_no_more(show, qtbot):
    board, told = show(BoardView()), []
    board.reached.connect(told.append)
    moment = moment_of(pacman_to_move(3), Move("pacman", "LLL"))
    board.animate(Motion(moment))
    with qtbot.assertNotEmitted(board.finished):
        board.show_position(moment.before)
    assert not (board.animating or told)
    with qtbot.waitSignal(board.finished, timeout=PATIENCE):
        board.animate(Motion(moment), speed=8)
    assert tuple(told) == moment.effects


def test_a_piece_keeps_its_colour_in_a_selected_line():
    icon = art.piece_icon("orange")
    assert icon.pixmap(32, QIcon.Mode.Selected).toImage() == icon.pixmap(32).toImage()


def test_a_risk_is_never_rounded_to_safe_or_to_certain():
    assert [percent(risk) for risk in (0, 0.002, 0.5, 0.998, 1)] == ["0%", "1%", "50%", "99%", "100%"]
