"""Random mazes, decks, options and play, held against the reference and against brute force."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacnet.match.timeline import Timeline
from pacnet.rules import (
    CardDue,
    Decision,
    Deck,
    DiceDue,
    Draw,
    Game,
    Maze,
    Move,
    Options,
    Roll,
    RuleError,
    SetupError,
    apply,
    best_routes,
    pending,
    read_event,
    start,
    walk,
    write_event,
)
from pacnet.rules.effects import Ate, GhostEaten, Moved
from pacnet.rules.maze import members
from pacnet.rules.routes import forced_move, ghost_routes
from tests.rules.reference import COLOURS, Reference
from tests.support import random_play

seeds = st.integers(0, 2**32)


def random_maze(random):
    """Small, with open edges, dead ends, sealed corners, stray pen cells and at times only a dot or two."""
    while True:
        width, height = random.randint(5, 8), random.randint(5, 7)
        weights = (random.uniform(2, 12), random.choice((0.5, 2, 10)), random.uniform(0, 3), 8, 0.3)
        cells = random.choices("#.o-=", weights, k=width * height)
        for mark, cell in zip(
            "SG=F"[: random.randint(3, 4)], random.sample(range(len(cells)), 4), strict=False
        ):
            cells[cell] = mark
        try:
            return Maze("".join(cells[y * width : (y + 1) * width]) for y in range(height))
        except SetupError:
            continue


def random_game(random):
    def cards(count):
        return tuple(
            tuple((c, random.randint(1, 5)) for c in random.sample(COLOURS, 4)) for _ in range(count)
        )

    options = Options(
        lives=random.randint(1, 4),
        dot=random.choice((0, 1, 10)),
        pellet=random.choice((0, 50)),
        ghost=random.choice((0, 200)),
        section=random.choice((0, 800)),
        fruit=tuple(random.choices((0, 100, 500, 3000), k=random.randint(0, 5))),
        may_stop=random.random() < 0.3,
        turn_limit=random.randint(1, 12),
    )
    deck = Deck(cards(random.randint(1, 3)), cards(random.randint(0, 2)))
    return Game(seats=random.randint(2, 5), maze=random_maze(random), deck=deck, options=options)


def side_by_side(seed, die=6):
    """Each position of a random match with the reference at the same point. The reference picks the moves."""
    random = Random(seed)
    game = random_game(random)
    position, reference = start(game), Reference(game)
    while True:
        yield position, reference
        match pending(position):
            case None:
                return
            case DiceDue(count):
                event = Roll(tuple(random.randint(1, die) for _ in range(count)))
                reference.roll(event.dice)
            case CardDue():
                event = Draw(random.choice(sorted(reference.cards_left())))
                reference.draw(event.card)
            case _:
                while (steps := reference.legal_steps()) and not (
                    reference.may_end() and random.random() < 0.2
                ):
                    reference.step(random.choice(list(steps)))
                event = Move(reference.piece, reference.path)
                reference.end_move()
        position, _ = apply(position, event)


def decisions(seed, pacman, most_steps):
    for position, reference in side_by_side(seed, die=3):
        due = pending(position)
        if isinstance(due, Decision) and (due.piece == "pacman") == pacman and due.steps <= most_steps:
            yield position, reference


def accepts(position, event):
    try:
        apply(position, event)
    except RuleError:
        return False
    return True


def assert_same_table(position, reference):
    xy = position.game.maze.xy
    for name in ("scores", "round", "level", "turn", "lives", "power", "fruit"):
        assert getattr(position, name) == getattr(reference, name), name
    assert set(map(xy, members(position.dots))) == reference.dots
    assert set(map(xy, members(position.pellets))) == reference.pellets
    assert set(position.cards_left()) == reference.cards_left()
    assert xy(position.pacman) == reference.at["pacman"]
    for colour in COLOURS:
        ghost = position.ghost(colour)
        assert (xy(ghost.space), ghost.eyes) == (reference.at[colour], colour in reference.eyes)
        assert (None if ghost.came_from is None else xy(ghost.came_from)) == reference.behind[colour]


@settings(max_examples=200)
@given(seeds)
def test_every_position_is_the_one_that_the_reference_reaches(seed):
    for position, reference in side_by_side(seed):
        assert position.over == reference.over
        if position.over:
            break
        assert_same_table(position, reference)
        due = pending(position)
        assert isinstance(due, Decision) == bool(reference.due)
        if reference.due:
            assert (due.piece, due.steps) == reference.due[0]
            offered = {step: position.game.maze.xy(to) for step, to in walk(position).legal_steps().items()}
            assert offered == reference.legal_steps()
    assert position.scores == reference.scores


def test_random_games_reach_every_kind_of_effect():
    """Otherwise the properties here would hold for want of cases."""
    seen = Counter(
        effect.food if isinstance(effect, Ate) else getattr(effect, "why", type(effect).__name__)
        for seed in range(100)
        for moment in random_play(random_game(Random(seed)), seed).moments
        for effect in moment.effects
    )
    kinds = (
        "dot pellet fruit section GhostEaten FruitPlaced PowerEnded Revived LevelCleared caught turn_limit"
    )
    assert [kind for kind in kinds.split() if seen[kind] < 10] == []


def offered_paths(position, path=""):
    begun = walk(position, path)
    if begun.may_end:
        yield path
    for step in begun.legal_steps():
        yield from offered_paths(position, path + step)


@pytest.mark.parametrize("pacman", [True, False], ids=["pacman", "ghosts"])
@settings(max_examples=15)
@given(seeds)
def test_the_moves_accepted_are_exactly_those_that_the_offered_steps_make(pacman, seed):
    for position, reference in decisions(seed, pacman, most_steps=3):
        due = pending(position)
        paths = (
            "".join(steps) for length in range(due.steps + 2) for steps in product("UDLR", repeat=length)
        )
        accepted = {path for path in paths if accepts(position, Move(due.piece, path))}
        assert accepted == set(offered_paths(position)) == {move.path for move in reference.all_moves()}


@given(seeds)
def test_play_is_never_stuck_and_always_ends(seed):
    game = random_game(Random(seed))
    # A turn has a roll and a move, three more of each for a pellet, a card and four ghosts.
    longest = game.seats * game.options.turn_limit * (7 + 6 * game.maze.pellets.bit_count())
    assert random_play(game, seed, most=longest).last.over


@settings(max_examples=50)
@given(seeds)
def test_a_replay_from_plain_data_gives_every_live_position(seed):
    game = random_game(Random(seed))
    live = random_play(game, seed)
    again = Game.from_header(game.to_header(("?",) * game.seats))
    assert Timeline(again, (read_event(write_event(event)) for event in live.events)).moments == live.moments


@settings(max_examples=50)
@given(seeds)
def test_effects_account_for_every_point_and_every_step(seed):
    game = random_game(Random(seed))
    for before, event, effects, after in random_play(game, seed).moments:
        meals = [effect for effect in effects if isinstance(effect, Ate | GhostEaten)]
        assert sum(meal.points for meal in meals) == sum(after.scores) - sum(before.scores)
        if isinstance(event, Move):
            moved = effects[0]
            assert isinstance(moved, Moved)
            assert list(map(game.maze.beside, moved.spaces, event.path)) == list(moved.spaces[1:])
            assert all(moved.spaces[meal.step] == meal.space for meal in meals)


def best_by_brute_force(reference, begun=""):
    best = {}
    for move in reference.all_moves():
        if move.path.startswith(begun):
            points, end = sum(move.scores) - sum(reference.scores), move.at[move.piece]
            best[end] = max(best.get(end, (-1,)), (points, -len(move.path)))
    return best


def summary(position, routes):
    return {position.game.maze.xy(end): (route.points, -len(route.path)) for end, route in routes.items()}


@settings(max_examples=60)
@given(seeds)
def test_best_routes_have_the_most_points_and_then_the_fewest_steps(seed):
    for position, reference in decisions(seed, pacman=True, most_steps=5):
        for begun in ("", next(iter(reference.legal_steps()))):
            found = best_routes(position, begun, breadth=10**6)
            assert summary(position, found) == best_by_brute_force(reference, begun)


@settings(max_examples=60)
@given(seeds, st.sampled_from([1, 400]))
def test_a_narrow_search_still_finds_every_end_by_a_true_route(seed, breadth):
    for position, reference in decisions(seed, pacman=True, most_steps=5):
        moves = {move.path: move for move in reference.all_moves()}
        found = best_routes(position, breadth=breadth)
        # The narrowest search may clear the level on another of the last dots, and so miss an end.
        ends = {move.at["pacman"] for move in moves.values() if breadth > 1 or move.ending != "cleared"}
        assert ends <= set(map(position.game.maze.xy, found))
        for end, route in found.items():
            move = moves[route.path]
            assert (position.game.maze.xy(end), route.end) == (move.at["pacman"], end)
            assert (route.points, route.ending) == (sum(move.scores) - sum(reference.scores), move.ending)


def outcome(move):
    """All that a ghost's move changes. After a catch its heading no longer matters."""
    return move.at[move.piece], move.behind[move.piece] if move.path and move.ending != "caught" else None


@settings(max_examples=60)
@given(seeds)
def test_ghost_routes_cover_every_outcome_and_a_move_is_forced_when_there_is_one(seed):
    for position, reference in decisions(seed, pacman=False, most_steps=5):
        moves = {move.path: move for move in reference.all_moves()}
        outcomes = set(map(outcome, moves.values()))
        routes = ghost_routes(position)
        assert {outcome(moves[route.path]) for route in routes} == outcomes
        assert all(route.ending == moves[route.path].ending for route in routes)
        assert summary(position, best_routes(position)) == best_by_brute_force(reference)
        forced = forced_move(position)
        assert (forced is not None) == (len(outcomes) == 1)
        assert forced is None or accepts(position, forced)


def test_only_a_ghost_is_ever_forced():
    for position, reference in side_by_side(1):
        if not reference.due or reference.piece == "pacman":
            assert forced_move(position) is None
