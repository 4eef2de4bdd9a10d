"""Plays like a child: goes for the dots or for Pac-Man, judges by eye, and sometimes does not look."""

from random import Random

from pacnet.bots.tactics.terrain import hunters_of, terrain_of
from pacnet.rules import Position, Route, best_routes
from pacnet.rules.routes import ghost_routes

#: How often Pac-Man looks where the ghosts are, and how many steps from one feel safe.
_LOOKS, _FEELS_SAFE = 0.5, 6
#: How often a ghost sees a catch, and how often it just wanders.
_SEES_CATCH, _WANDERS = 0.8, 0.1
#: So few ways are kept that a better route is often overlooked.
_BREADTH = 1


def pacman_route(position: Position, random: Random) -> Route:
    terrain = terrain_of(position.game.maze)
    hunters = hunters_of(position.ghosts)
    wary = position.power <= 1 and random.random() < _LOOKS
    dot = max(position.game.options.dot, 1)

    def appeal(route: Route) -> tuple[bool, int, float]:
        end = 1 << route.end
        threatened = wary and route.ending == "steps"
        gap = terrain.steps_between(end, hunters, _FEELS_SAFE) if threatened else _FEELS_SAFE
        hunger = 0 if route.points else terrain.steps_between(end, position.dots, 40)
        return route.ending != "caught", gap, route.points / dot - hunger + random.uniform(0, 4)

    return max(best_routes(position, breadth=_BREADTH).values(), key=appeal)


def ghost_route(position: Position, random: Random) -> Route:
    routes = ghost_routes(position)
    catches = [route for route in routes if route.ending == "caught"]
    others = [route for route in routes if route.ending != "caught"]
    if catches and (not others or random.random() < _SEES_CATCH):
        return catches[0]
    if random.random() < _WANDERS:
        return random.choice(others)
    distance = terrain_of(position.game.maze).distances(position.pacman)
    return min(others, key=lambda route: distance[route.end] + random.uniform(0, 3))
