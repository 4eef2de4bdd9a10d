from itertools import pairwise

import pytest

from pacnet.present.beats import beats_of
from pacnet.present.frame import facing_after, still
from pacnet.present.language import ENGLISH
from pacnet.present.motion import Motion
from pacnet.present.overlay import Trail, trail_lines
from pacnet.rules import Game, Move, start
from pacnet.rules.effects import Ate, GhostEaten
from pacnet.rules.grid import WALL
from pacnet.rules.pieces import Ghost
from tests.positions import at, ghosts_to_move, moment_of, pacman_to_move
from tests.support import sample


def motion_of(moment, calm=False):
    return Motion(moment, beats=beats_of(moment, ENGLISH), calm=calm)


def film(motion, frames=40):
    return [motion.frame(motion.seconds * (index / frames)) for index in range(frames + 1)]


@pytest.mark.parametrize("name", ["arcade-three-players", "small-maze-short-deck", "may-stop"])
def test_no_piece_crosses_a_wall_and_every_film_ends_on_its_position(name):
    for moment in sample(name).timeline.moments[:150]:
        motion, maze = motion_of(moment), moment.before.game.maze
        for frame in film(motion, 15):
            for figure in frame.figures if not frame.caption else frame.figures[:1]:
                assert maze.rows[int(figure.y) % maze.height][int(figure.x) % maze.width] != WALL
        assert frame == still(moment.after, motion.facing)


def test_a_tunnel_is_left_at_one_edge_and_entered_at_the_other():
    motion = Motion(moment_of(pacman_to_move(3, pacman=at(1, 7)), Move("pacman", "LLL")))
    columns = [frame.figures[0].x for frame in film(motion)]
    assert all(x <= 1.5 or x >= 19.5 for x in columns)
    assert (columns[0], columns[-1]) == (1.5, 19.5)


def test_dots_go_one_by_one_and_a_pellet_frightens_the_ghosts_and_floats_its_points():
    frames = film(Motion(moment_of(pacman_to_move(5, pacman=at(3, 3)), Move("pacman", "LLU"))))
    eaten = [frames[0].dots.bit_count() - frame.dots.bit_count() for frame in frames]
    assert sorted(set(eaten)) == [0, 1, 2] and eaten == sorted(eaten)
    assert [frame.figures[1].look for frame in (frames[0], frames[-2])] == ["plain", "frightened"]
    assert [spark.text for spark in frames[-2].sparks] == ["+50"]


@pytest.mark.parametrize("calm", [False, True])
def test_a_catch_is_seen_where_it_happens_before_the_board_is_set_up_again(calm):
    position = ghosts_to_move(
        {"red": 5, "pink": 1, "cyan": 1, "orange": 1}, pacman=at(3, 1), red=Ghost(at(5, 1))
    )
    frames = film(motion_of(moment_of(position, Move("red", "LL")), calm))
    assert (frames[-2].caption.beat.title, frames[-2].figures[0].x) == ("Caught by Red!", 3.5)
    assert (len(set(frames[:-1])) == 1) == calm


def test_a_stretch_that_is_walked_again_gets_a_lane_of_its_own():
    (line,) = trail_lines(pacman_to_move(3).game.maze, Trail("pacman", at(10, 13), "LRLRL"))
    lanes = [start[1] for start, end in pairwise(line) if abs(start[0] - end[0]) > 0.5]
    assert len(set(lanes)) == 5
    assert all(13.1 < lane < 13.9 for lane in lanes)


def test_a_route_through_a_tunnel_is_not_drawn_across_the_board():
    lines = trail_lines(pacman_to_move(3).game.maze, Trail("pacman", at(1, 7), "LLL"))
    assert [{x < 10 for x, _ in line} for line in lines] == [{True}, {False}]


def test_ghosts_show_their_heading_and_those_in_the_pen_stand_apart():
    position = ghosts_to_move({"red": 5, "pink": 1, "cyan": 1, "orange": 1}, red=Ghost(at(20, 7), at(0, 7)))
    _, red, *penned = still(position).figures
    assert red.facing == "L"
    assert len({(ghost.x, ghost.y) for ghost in penned}) == 3


@pytest.mark.parametrize("name", ["arcade-three-players", "classic-later-levels"])
def test_every_cue_of_a_film_comes_within_it_and_in_the_order_of_its_effects(name):
    for moment in sample(name).timeline.moments:
        motion = motion_of(moment)
        assert all(0 <= time <= motion.seconds for time, _ in motion.cues)
        eaten = [cue.step for _, cue in motion.cues if isinstance(cue, Ate | GhostEaten)]
        assert eaten == sorted(eaten)


def test_pacman_stops_on_the_ghost_that_he_eats_and_then_walks_on():
    position = pacman_to_move(3, power=2, ghosts=(Ghost(at(9, 13)), *start(Game()).ghosts[1:]))
    frames = film(motion_of(moment_of(position, Move("pacman", "LLL"))))
    assert {round(frame.figures[0].x, 3) for frame in frames if frame.caption} == {9.5}
    assert any(spark.text == "+200" for frame in frames for spark in frame.sparks)
    assert frames[-1].figures[0].x == 7.5


def test_pacman_looks_the_same_way_however_an_event_is_reached():
    moments, facing = sample("arcade-three-players").timeline.moments, "L"
    for played, moment in enumerate(moments, 1):
        facing = Motion(moment, facing).facing
        assert facing_after(moments, played) == facing
