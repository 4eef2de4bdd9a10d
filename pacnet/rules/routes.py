"""Where the move that is due can end, and a good route to each such space.

Pac-Man has millions of routes of 18 steps, so they are never listed. The search goes one step at a time
and keeps, for each space, only the best few ways of having got there.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pacnet.rules.events import Move
from pacnet.rules.maze import bits
from pacnet.rules.position import Phase, Position
from pacnet.rules.walk import HunterWalk, PacmanWalk, Walk, walk

Ending = Literal["steps", "pellet", "cleared", "caught"]

#: Ways kept after each step, shared out among the spaces reached.
BREADTH = 400


class Route(NamedTuple):
    path: str
    end: int
    points: int = 0
    ending: Ending = "steps"


def best_routes(position: Position, begun: str = "", breadth: int = BREADTH) -> dict[int, Route]:
    """For each space where the move can end, the route with the most points that the search found.

    Only routes that start with the steps `begun` count. Of equal routes, the shortest is taken.
    """
    so_far = walk(position, begun)
    routes = _pacman_routes(so_far, breadth) if isinstance(so_far, PacmanWalk) else _ghost_routes(so_far)
    best: dict[int, Route] = {}
    for route in routes:
        if route.end not in best or route.points > best[route.end].points:
            best[route.end] = route
    return best


def ghost_routes(position: Position) -> list[Route]:
    """One route for each space and heading with which the ghost that is due can end its move."""
    return list(_ghost_routes(walk(position)))


def forced_move(position: Position) -> Move | None:
    """The move of the ghost that is due, if all its routes come to the same."""
    if position.phase is not Phase.GHOSTS:
        return None
    begun = walk(position)
    routes = _ghost_routes(begun)
    first = next(routes)
    same = all(
        route.end == first.end and (first.ending == "caught" or not isinstance(begun, HunterWalk))
        for route in routes
    )
    return Move(begun.piece, first.path) if same else None


def _ghost_routes(so_far: Walk) -> Iterator[Route]:
    maze, may_stop = so_far.maze, so_far.position.game.options.may_stop
    hunter = so_far if isinstance(so_far, HunterWalk) else None
    exits = maze.exits if hunter else maze.homeward
    goal = so_far.position.pacman if hunter else maze.pen
    blocked = hunter.blocked if hunter else set()
    layer = {(so_far.space, hunter.came_from if hunter else None): so_far.path}
    ended = set()
    for left in range(so_far.steps_left, -1, -1):
        following: dict[tuple[int, int | None], str] = {}
        for (space, came_from), path in layer.items():
            onward = exits[space].items() if left and space != goal else ()
            steps = [(step, to) for step, to in onward if to != came_from and to not in blocked]
            if (not steps or (may_stop and path)) and (space, came_from) not in ended:
                ended.add((space, came_from))
                yield Route(path, space, 0, "caught" if hunter and space == goal else "steps")
            for step, to in steps:
                following.setdefault((to, space if hunter else None), path + step)
        layer = following


#: Points, path, and the points of the fruit on the board.
_Way = tuple[int, str, int | None]
#: For each space, the ways to it by what they leave on the board: dots, and ghosts shifted above them.
_Layer = dict[int, dict[int, _Way]]


def _pacman_routes(so_far: PacmanWalk, breadth: int) -> Iterator[Route]:
    position, maze = so_far.position, so_far.maze
    options = position.game.options
    if so_far.may_end:
        yield Route(so_far.path, so_far.space, so_far.points, _ending(so_far))
    hunters = {ghost.space for ghost in so_far.ghosts if not ghost.eyes}
    shift = len(maze.cells)
    layer: _Layer = {
        so_far.space: {so_far.dots | bits(hunters) << shift: (so_far.points, so_far.path, so_far.fruit)}
    }
    for left in reversed(range(so_far.steps_left)):
        following: _Layer = {}
        for space, ways in layer.items():
            for step, to in maze.exits[space].items():
                if to in hunters and not position.power:
                    points, path, _ = next(iter(ways.values()))
                    yield Route(path + step, to, points, "caught")
                else:
                    _step(so_far, ways, step, to, to in hunters, following.setdefault(to, {}))
        layer = {}
        keep = max(breadth // max(len(following), 1), 1)
        for space, ways in following.items():
            ranked = sorted(ways.items(), key=_points, reverse=True)
            if so_far.pellets >> space & 1:
                yield Route(ranked[0][1][1], space, ranked[0][1][0] + options.pellet, "pellet")
                continue
            if so_far.dots.bit_count() <= so_far.steps:
                yield from (
                    Route(way[1], space, way[0], "cleared") for rest, way in ranked if not rest & maze.dots
                )
                ranked = [(rest, way) for rest, way in ranked if rest & maze.dots]
                # A greedy way may clear the level and stop where a modest one walks on, so those stay too.
                ranked = ranked[:keep] + ranked[keep:][-keep:]
            else:
                ranked = ranked[:keep]
            if ranked:
                layer[space] = dict(ranked)
                if options.may_stop or not left:
                    yield Route(ranked[0][1][1], space, ranked[0][1][0])


def _step(
    so_far: PacmanWalk, ways: dict[int, _Way], step: str, to: int, ghost: bool, into: dict[int, _Way]
) -> None:
    """Extend each way by one step. This is PacmanWalk's scoring on bare integers, for speed."""
    maze, options = so_far.maze, so_far.position.game.options
    dot = 1 << to
    prey = dot << len(maze.cells) if ghost else 0
    for rest, (points, path, fruit) in ways.items():
        if rest & prey:
            rest ^= prey
            points += options.ghost
        if rest & dot:
            rest ^= dot
            points += options.dot
            if not rest & maze.quarter_of[to]:
                points += options.section
                emptied = sum(not rest & quarter for quarter in maze.quarters)
                if emptied <= len(options.fruit):
                    fruit = options.fruit[emptied - 1]
        elif fruit is not None and to == maze.fruit:
            points, fruit = points + fruit, None
        if rest not in into or points > into[rest][0]:
            into[rest] = (points, path + step, fruit)


def _points(way: tuple[int, _Way]) -> int:
    return way[1][0]


def _ending(taken: PacmanWalk) -> Ending:
    if taken.catcher:
        return "caught"
    if taken.pellets != taken.position.pellets:
        return "pellet"
    return "steps" if taken.dots else "cleared"
