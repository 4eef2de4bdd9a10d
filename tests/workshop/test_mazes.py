"""The built-in mazes, the generator, and that whatever loads can be played."""

from random import Random
from statistics import median

import pytest
from hypothesis import example, given, settings

from pacnet.bot_levels import LEVELS
from pacnet.bots.players import choose
from pacnet.bots.simulation import Bot, play_rounds
from pacnet.match.timeline import Timeline
from pacnet.rules import Decision, Game, Options, SetupError, pending
from pacnet.rules.chance import draw
from pacnet.rules.grid import Grid
from pacnet.workshop.advice import maze_warnings
from pacnet.workshop.built_in import MAZES, built_in_mazes
from pacnet.workshop.generator import generate
from pacnet.workshop.maze_file import read_maze, write_maze
from pacnet_resources import resource
from tests.workshop.mazes import GENERATED, LARGEST, SCRIBBLED, WALL_LESS


def assert_well_made(maze):
    plain = [row.translate(str.maketrans("SGF.", "----")) for row in maze.rows]
    assert plain == [row[::-1] for row in plain]
    assert all(len(maze.exits[space]) >= 2 for space in maze.spaces)
    assert len(maze.distances(maze.start)) == len(maze.spaces)
    assert not list(maze_warnings(Grid(maze.rows)))
    assert len(maze.quarters) == 4
    assert maze.pellets.bit_count() >= 4
    assert maze.fruit is not None


def test_every_shipped_maze_is_offered():
    assert {file.name for file in resource("mazes").iterdir()} == {f"{name}.maze" for name in MAZES}


@pytest.mark.parametrize("name", MAZES)
def test_a_built_in_maze_is_symmetric_with_no_dead_end(name):
    assert_well_made(built_in_mazes()[name])


@settings(max_examples=80)
@given(GENERATED)
@example(LARGEST)
@example(generate(0, 13, 11))
def test_a_generated_maze_is_symmetric_with_no_dead_end(maze):
    assert_well_made(maze)


def test_a_seed_gives_the_same_maze_in_every_release():
    assert generate(7, 13, 11).rows == (
        "#############",
        "#...........#",
        "#o#.#####.#o#",
        "#.#---G---#.#",
        "#.#-#===#-#.#",
        "#.#-#####-#.#",
        "-.#---F---#.-",
        "#.#.#####.#.#",
        "#o#.#####.#o#",
        "#.....S.....#",
        "#############",
    )
    assert len({generate(seed) for seed in range(20)}) == 20


def test_the_generator_refuses_a_size_out_of_range():
    with pytest.raises(SetupError, match="from 13×11 to 64×64, not 65×20"):
        generate(1, 65, 20)


@settings(max_examples=24)
@given(GENERATED | SCRIBBLED)
@example(LARGEST)
@example(WALL_LESS)
def test_every_maze_that_loads_is_played_to_the_end_by_bots(maze):
    loaded = read_maze(write_maze(maze.rows))
    assert loaded == maze
    random = Random(1)
    timeline = Timeline(Game(maze=loaded, options=Options(lives=2, fruit=(100,), turn_limit=6)))
    while due := pending(timeline.last):
        if isinstance(due, Decision):
            timeline.play(choose(timeline.last, random.choice(LEVELS), random, seconds=0.005))
        else:
            timeline.play(draw(due, random.randrange))
    assert timeline.last.over


@pytest.mark.parametrize(("name", "most_turns"), [("pocket", 14), ("wormholes", 60), ("fortress", 60)])
def test_a_built_in_maze_gives_both_sides_a_game(name, most_turns):
    game = Game(maze=built_in_mazes()[name])
    turns = [played.turns for played in play_rounds(game, Bot("normal"), Bot("normal"), 1, range(12))]
    assert 4 <= median(turns) <= most_turns
