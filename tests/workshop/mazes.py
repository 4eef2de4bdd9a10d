"""Mazes for property tests."""

from random import Random

from hypothesis import strategies as st

from pacnet import limits
from pacnet.rules import Maze
from pacnet.rules.grid import Grid
from pacnet.workshop.generator import HEIGHTS, WIDTHS, generate


def among(values):
    return st.integers(values[0], values[-1])


def scribble(seed, width, height, walls):
    """Noise that just loads: dead ends, open fields, tunnels anywhere, perhaps ghosts that are walled in."""
    random = Random(seed)
    cells = ["#" if random.random() < walls else random.choice("......---o") for _ in range(width * height)]

    def grid():
        return Grid("".join(cells[y * width : (y + 1) * width]) for y in range(height))

    shape = grid()
    gate = random.randrange(len(cells))
    pen = shape.beside(gate, random.choice("UDLR"))
    start, step = random.choice(
        [(c, s) for c in range(len(cells)) for s in "UDLR" if not {c, shape.beside(c, s)} & {gate, pen}]
    )
    cells[random.randrange(len(cells))] = "F"
    cells[gate], cells[pen], cells[start], cells[shape.beside(start, step)] = "G=S."
    reached = grid().distances(start)
    cells = ["-" if mark == "." and cell not in reached else mark for cell, mark in enumerate(cells)]
    return Maze(grid().rows)


SEEDS = st.integers(0, 10**9)
GENERATED = st.builds(generate, SEEDS, among(WIDTHS), among(HEIGHTS))
SCRIBBLED = st.builds(
    scribble, SEEDS, among(limits.MAZE_SIDE), among(limits.MAZE_SIDE), st.sampled_from([0, 0.2, 0.4, 0.9])
)
LARGEST = generate(1, 64, 64)
WALL_LESS = scribble(1, 64, 64, walls=0)
