"""Exact risk, held against brute force."""

from random import Random

from msgspec.structs import replace

from pacnet.bots.risk import risk_now, risks, risks_at
from pacnet.bots.tactics.terrain import Terrain, hunters_of, terrain_of
from pacnet.rules import Draw, Move, apply, best_routes, walk
from pacnet.rules.pieces import GHOSTS
from pacnet.rules.position import Phase
from tests.bots.games import all_paths, crowded, entered_by_card
from tests.rules.board import Board, card


def test_the_risk_where_pacman_stands_is_that_of_brute_force():
    seen = set()
    for seed in range(40):
        position = crowded(seed)
        cards = entered_by_card(position)
        seen.add(risk := risk_now(position))
        assert risk == sum(position.pacman in spaces for spaces in cards) / len(cards), seed
    assert {0, 1} < seen


def test_the_risk_of_every_space_is_that_of_brute_force():
    for seed in range(100, 200):
        position = crowded(seed)
        cards = entered_by_card(replace(position, pacman=-1))
        free = [space for space in position.game.maze.spaces if not hunters_of(position.ghosts) >> space & 1]
        brute = {space: sum(space in spaces for spaces in cards) / len(cards) for space in free}
        assert risks_at(position, position.ghosts, free) == brute, seed


def test_skipping_hopeless_ends_changes_no_risk(monkeypatch):
    def all_risks(tries):
        monkeypatch.setattr("pacnet.bots.risk._TRIES_BEFORE_BOUND", tries)
        return [risks_at(position, position.ghosts, position.game.maze.spaces) for position in positions]

    positions = [crowded(seed) for seed in range(800)]
    assert all_risks(0) == all_risks(10**9)


def test_each_end_has_the_risk_of_the_position_that_its_route_leads_to():
    endings = set()
    for seed in range(150):
        random = Random(seed)
        position = replace(crowded(seed), phase=Phase.PACMAN, dice=(random.randint(1, 6),), power=seed % 3)
        routes = best_routes(position)
        for end, risk in risks(position, routes).items():
            after, _ = apply(position, Move("pacman", routes[end].path))
            card_follows = after.phase is Phase.CARD
            assert risk == (risk_now(after) if card_follows else routes[end].ending == "caught"), seed
            endings.add(routes[end].ending)
    assert endings >= {"steps", "pellet", "caught"}


def test_a_ghost_lands_wherever_the_rules_let_it_and_nowhere_else():
    for seed in range(300):
        position = crowded(seed)
        position, _ = apply(replace(position, pacman=-1), Draw(position.cards_left()[0]))
        due = walk(position)
        ghost = position.ghost(due.piece)
        moved = {apply(position, Move(due.piece, path))[0].ghost(due.piece) for path in all_paths(position)}
        others = hunters_of(position.ghosts) & ~(1 << ghost.space)
        found = terrain_of(due.maze).landings(ghost, due.steps, others, position.game.options.may_stop)
        assert set(found) <= moved if ghost.eyes else set(found) == moved, seed


def in_a_corridor(order):
    """Pink can reach Pac-Man only if red, in front of it, has gone down the side passage."""
    steps = {"red": 2, "pink": 6, "cyan": 1, "orange": 1}
    board = Board(
        rows=("#########", "#G-----S#", "#=##-####", "####.####", "#########"),
        blue=(tuple((colour, steps[colour]) for colour in order),),
    )
    return board.put("red", 3, 1, came_from=(2, 1)).put("pink", 2, 1, came_from=(1, 1)).set(phase=Phase.CARD)


def test_a_ghost_that_moves_first_can_make_way_and_one_that_moves_later_cannot():
    assert risk_now(in_a_corridor(GHOSTS).position) == 1
    assert risk_now(in_a_corridor(("pink", "red", "cyan", "orange")).position) == 0


def test_only_the_cards_left_count():
    board = Board(blue=(card(1), card(1), card(1), card(3))).put("red", 7, 5, came_from=(7, 4))
    assert risk_now(board.position) == 1 / 4
    assert risk_now(board.set(drawn=0b0011).position) == 1 / 2
    assert risk_now(board.set(drawn=0b1000).position) == 0


def test_ghosts_with_hundreds_of_ends_are_not_tried_in_all_pairs_when_a_third_must_block(monkeypatch):
    field = ["." * 40] * 20
    rows = ["#" * 40, "#" + "-" * 38 + "#", "#" * 38 + "-#", "=G" + "." * 37 + "S", *field]
    board = Board(rows, blue=((("red", 20), ("pink", 20), ("cyan", 1), ("orange", 30)),))
    board.put("red", 10, 12).put("pink", 20, 14).put("cyan", 5, 1, came_from=(4, 1)).put("orange", 1, 1)
    calls, reach = [], Terrain.reach
    monkeypatch.setattr(Terrain, "reach", lambda *arguments: calls.append(1) or reach(*arguments))
    assert risk_now(board.put("pacman", 20, 1).position) == 0
    assert len(calls) < 200
