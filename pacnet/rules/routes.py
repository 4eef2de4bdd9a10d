"""Where the move that is due can end, and a good route to each such space.

Pac-Man has millions of routes of 18 steps, so they are never listed. The search goes one step at a time
and keeps, for each space, only the best few ways of having got there.
"""

from collections import deque
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pacnet.rules.events import Move
from pacnet.rules.maze import bits, members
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


def best_routes(
    position: Position, begun: str = "", breadth: int = BREADTH, tidy: bool = False
) -> dict[int, Route]:
    """For each space where the move can end, the route with the most points that the search found.

    Only routes that start with the steps `begun` count. Of equal routes, the shortest is taken. For a ghost
    the search is complete. For Pac-Man a greater `breadth` is slower, and misses the very best less often.
    With `tidy`, of his equal routes one with few turns is taken, which is easier to read.
    """
    so_far = walk(position, begun)
    routes = (
        _pacman_routes(so_far, breadth, tidy) if isinstance(so_far, PacmanWalk) else _ghost_routes(so_far)
    )
    best: dict[int, Route] = {}
    for route in routes:
        if route.end not in best or route.points > best[route.end].points:
            best[route.end] = route
    return best


def pacman_routes(position: Position, breadth: int) -> Iterator[Route]:
    """All that the search finds, shortest first. With `may_stop`, a space has one of each length."""
    begun = walk(position)
    assert isinstance(begun, PacmanWalk)
    return _pacman_routes(begun, breadth)


def ghost_routes(position: Position) -> list[Route]:
    """One route for each space and heading with which the ghost that is due can end its move."""
    return list(_ghost_routes(walk(position)))


def forced_move(position: Position) -> Move | None:
    """The move of the ghost that is due, if all its routes come to the same."""
    if position.phase is not Phase.GHOSTS:
        return None
    begun = walk(position)
    routes = _ghost_routes(begun, depth_first=True)
    first = next(routes)
    heading_counts = isinstance(begun, HunterWalk) and first.ending != "caught"
    if any(heading_counts or route.end != first.end for route in routes):
        return None
    return Move(begun.piece, next(_ghost_routes(begun)).path)


def _ghost_routes(so_far: Walk, depth_first: bool = False) -> Iterator[Route]:
    maze, may_stop = so_far.maze, so_far.position.game.options.may_stop
    hunter = so_far if isinstance(so_far, HunterWalk) else None
    exits = maze.exits if hunter else maze.homeward
    goal = so_far.position.pacman if hunter else maze.pen
    blocked = hunter.blocked if hunter else set()
    # Depth first reaches an end at once, which is all that most questions about a forced move need.
    waiting = deque([(so_far.space, hunter.came_from if hunter else None, so_far.path)])
    take, last = waiting.pop if depth_first else waiting.popleft, len(so_far.path) + so_far.steps_left
    seen, ended = set(), set()
    while waiting:
        space, came_from, path = take()
        stuck = True
        for step, to in exits[space].items() if len(path) < last and space != goal else ():
            if to != came_from and to not in blocked:
                stuck = False
                if (state := (to, space if hunter else None, len(path))) not in seen:
                    seen.add(state)
                    waiting.append((to, state[1], path + step))
        if (stuck or (may_stop and path)) and (space, came_from) not in ended:
            ended.add((space, came_from))
            yield Route(path, space, 0, "caught" if hunter and space == goal else "steps")


#: Points, path, and the points of the fruit on the board.
_Way = tuple[float, str, int | None]
#: The ways to one space, by what each has eaten.
_Ways = dict[int, _Way]


class _Food:
    """PacmanWalk's scoring on bare integers, for speed.

    Only what is within reach gets a bit, so the integers stay short in the largest maze too.
    """

    def __init__(self, so_far: PacmanWalk) -> None:
        maze, self._options = so_far.maze, so_far.position.game.options
        self._fruit_space = maze.fruit
        near = maze.distances(so_far.space, so_far.steps_left)
        dots = [space for space in near if so_far.dots >> space & 1]
        self._dot = {space: 1 << number for number, space in enumerate(dots)}
        hunters = [ghost.space for ghost in so_far.ghosts if not ghost.eyes]
        self.hunter = {space: 1 << number for number, space in enumerate(hunters, len(dots))}
        left = [so_far.dots & quarter for quarter in maze.quarters]
        self._emptied = left.count(0)
        within_reach = bits(dots)
        #: The quarters that this move might empty.
        self._quarters = [
            sum(self._dot[space] for space in members(rest))
            for rest in left
            if rest and not rest & ~within_reach
        ]
        #: What a way has eaten when the level is cleared, if it can be.
        self.all_dots = (1 << len(dots)) - 1 if so_far.dots == within_reach else None

    def step(self, ways: _Ways, step: str, to: int, into: _Ways) -> None:
        options, dot, prey = self._options, self._dot.get(to, 0), self.hunter.get(to, 0)
        for eaten, (points, path, fruit) in ways.items():
            if prey & ~eaten:
                eaten |= prey
                points += options.ghost
            if dot & ~eaten:
                eaten |= dot
                points += options.dot
                if self._quarters and any(
                    dot & quarter and not quarter & ~eaten for quarter in self._quarters
                ):
                    points += options.section
                    emptied = self._emptied + sum(not quarter & ~eaten for quarter in self._quarters)
                    fruit = options.fruit[emptied - 1] if emptied <= len(options.fruit) else fruit
            elif fruit is not None and to == self._fruit_space:
                points, fruit = points + fruit, None
            if eaten not in into or points > into[eaten][0]:
                into[eaten] = (points, path + step, fruit)


class _TidyFood(_Food):
    """A turn costs a little and a turn back more, but all of them together less than half a point."""

    def step(self, ways: _Ways, step: str, to: int, into: _Ways) -> None:
        costs = _TURN_COSTS[step]
        charged = {eaten: (way[0] - costs[way[1][-1:]], way[1], way[2]) for eaten, way in ways.items()}
        super().step(charged, step, to, into)


_TURN_COSTS = {
    step: {**dict.fromkeys("UDLR", 0.003), back: 0.02, step: 0, "": 0}
    for step, back in ("UD", "DU", "LR", "RL")
}


def _pacman_routes(so_far: PacmanWalk, breadth: int, tidy: bool = False) -> Iterator[Route]:
    position, exits = so_far.position, so_far.maze.exits
    options, food = position.game.options, (_TidyFood if tidy else _Food)(so_far)
    deadly = {} if position.power else food.hunter
    if so_far.may_end:
        yield Route(so_far.path, so_far.space, so_far.points, _ending(so_far))
    layer: dict[int, _Ways] = {so_far.space: {0: (so_far.points, so_far.path, so_far.fruit)}}
    for left in reversed(range(so_far.steps_left)):
        following: dict[int, _Ways] = {}
        for space, ways in layer.items():
            for step, to in exits[space].items():
                if to in deadly:
                    points, path, _ = next(iter(ways.values()))
                    yield Route(path + step, to, round(points), "caught")
                else:
                    food.step(ways, step, to, following.setdefault(to, {}))
        layer = {}
        keep = max(breadth // max(len(following), 1), 1)
        for space, ways in following.items():
            ranked = sorted(ways.items(), key=_points, reverse=True)
            if so_far.pellets >> space & 1:
                yield Route(ranked[0][1][1], space, round(ranked[0][1][0]) + options.pellet, "pellet")
                continue
            if every := food.all_dots:
                yield from (
                    Route(way[1], space, round(way[0]), "cleared")
                    for eaten, way in ranked
                    if not every & ~eaten
                )
                ranked = [(eaten, way) for eaten, way in ranked if every & ~eaten]
                # A greedy way may clear the level and stop where a modest one walks on, so those stay too.
                ranked = ranked[:keep] + ranked[keep:][-keep:]
            else:
                ranked = ranked[:keep]
            if ranked:
                layer[space] = dict(ranked)
                if options.may_stop or not left:
                    yield Route(ranked[0][1][1], space, round(ranked[0][1][0]))


def _points(way: tuple[int, _Way]) -> float:
    return way[1][0]


def _ending(taken: PacmanWalk) -> Ending:
    if taken.catcher:
        return "caught"
    if taken.pellets != taken.position.pellets:
        return "pellet"
    return "steps" if taken.dots else "cleared"
