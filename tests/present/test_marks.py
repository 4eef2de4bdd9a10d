from itertools import pairwise

import pytest

from pacnet.present.inputs import Point, Tap
from pacnet.present.marking import mark_for
from pacnet.present.overlay import End, Prize
from pacnet.rules import Game, Move, Roll, best_routes, start, walk
from pacnet.rules.pieces import Ghost
from pacnet.rules.position import Phase
from pacnet.table.orders import Play
from tests.positions import at, ghosts_to_move, pacman_to_move
from tests.present.viewers import Computer, screen_at
from tests.support import sample

IN_PEN = start(Game()).ghosts[1:]
INTO_RED = Roll((6, 6, 6))


def test_each_band_of_risk_has_its_mark():
    marks = [mark_for(risk) for risk in (None, 0, 0.01, 0.49, 0.5, 0.99, 1)]
    assert marks == ["plain", "safe", "low", "low", "high", "high", "deadly"]


def test_with_risks_off_no_end_claims_to_be_safe_and_a_ghost_is_no_prize():
    overlay = Computer(INTO_RED).screen().scene.overlay
    assert {end.mark for space, end in overlay.ends.items() if space != at(10, 5)} == {"plain"}
    assert overlay.ends[at(10, 5)] == End("deadly") and at(10, 5) not in overlay.prizes


def test_a_dangerous_end_stays_dangerous_when_it_is_chosen():
    overlay = Computer(INTO_RED, hints=True).screen().do(Tap(at(8, 5))).overlay
    assert (overlay.ends[at(8, 5)], overlay.tag.tone) == (End("deadly", "100%"), "danger")


def test_a_risk_is_a_number_only_under_the_pointer_unless_all_are_wanted():
    def numbered(scene):
        return {space for space, end in scene.overlay.ends.items() if end.label}

    computer = Computer(INTO_RED, hints=True)
    usual, everywhere = computer.screen(), numbered(computer.screen(risk_numbers=True).scene)
    assert len(everywhere) > 5 and not numbered(usual.scene)
    assert numbered(usual.do(Point(min(everywhere)))) == {min(everywhere)}


@pytest.mark.parametrize("steps", [2, 3])
def test_a_ghost_that_can_be_eaten_is_a_prize_and_a_click_on_it_eats_it_wherever_the_move_ends(steps):
    position = pacman_to_move(steps, power=2, ghosts=(Ghost(at(8, 13)), *IN_PEN))
    screen = screen_at(position, 0)
    assert screen.scene.overlay.prizes == {at(8, 13): Prize(label="+200")}
    screen.do(Tap(at(8, 13)), Tap(at(8, 13)))
    (play,) = screen.orders
    assert walk(position, play.move.path).points > 200


def test_a_pellet_and_fruit_are_prizes_and_only_a_ghosts_catch_has_sights():
    assert screen_at(pacman_to_move(5, pacman=at(3, 3)), 0).scene.overlay.prizes == {at(1, 2): Prize()}
    fruit = Game().maze.fruit
    prizes = screen_at(pacman_to_move(3, pacman=fruit - 1, fruit=100), 0).scene.overlay.prizes
    assert prizes == {fruit: Prize(label="+100")}
    card = {"red": 5, "pink": 1, "cyan": 1, "orange": 1}
    catching = screen_at(ghosts_to_move(card, pacman=at(3, 1), red=Ghost(at(5, 1))), 1)
    assert catching.scene.overlay.prizes == {at(3, 1): Prize(catch=True)}


def test_one_click_can_move_pacman_but_walking_into_a_ghost_still_asks():
    computer = Computer(INTO_RED)
    screen = computer.screen(confirm_pacman=False)
    assert screen.do(Tap(at(10, 5))).question and not computer.orders
    screen.do("decline", Tap(at(1, 14)))
    assert [play.move.piece for play in computer.sent(Play)] == ["pacman"]


def test_tidy_routes_end_where_the_others_do_for_the_points_that_they_say_and_turn_back_less():
    moments = sample("arcade-three-players").timeline.moments
    positions = [moment.before for moment in moments if moment.before.phase is Phase.PACMAN][:40]
    turned_back, points = {False: 0, True: 0}, {False: 0, True: 0}
    for position in positions:
        assert best_routes(position, tidy=True).keys() == best_routes(position).keys()
        for tidy in turned_back:
            for route in best_routes(position, tidy=tidy).values():
                assert walk(position, route.path).points == route.points
                points[tidy] += route.points
                turned_back[tidy] += sum(set(pair) in ({*"UD"}, {*"LR"}) for pair in pairwise(route.path))
    assert points[True] >= points[False] and turned_back[True] < 0.7 * turned_back[False]


def test_steps_that_must_be_spent_on_an_empty_board_are_spent_in_one_go():
    screen = screen_at(pacman_to_move(6, dots=1 << at(1, 1)), 0)
    screen.do(Tap(at(8, 13)), "confirm")
    assert screen.orders[0].move in (Move("pacman", path) for path in ("LLLLRR", "RRLLLL"))
