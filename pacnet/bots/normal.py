"""Looks one move ahead. Pac-Man weighs points against exact risk; a ghost catches, or shrinks his room."""

from collections.abc import Mapping
from random import Random

from pacnet.bots.chase import catching_route, landing, mover, room, with_ghost
from pacnet.bots.risk import risks
from pacnet.bots.stakes import stake
from pacnet.bots.terrain import hunters_of, terrain_of
from pacnet.rules import Position, Route, best_routes
from pacnet.rules.routes import ghost_routes

#: A ghost weighs only so many of its routes, those that end nearest to Pac-Man.
_ROUTES_WEIGHED = 32
#: Dots further away than this do not draw Pac-Man.
_SCENT = 64


def pacman_route(position: Position, random: Random) -> Route:
    routes = best_routes(position)
    worth = route_worths(position, routes, risks(position, routes))
    return routes[max(routes, key=lambda end: (worth[end], random.random()))]


def route_worths(
    position: Position, routes: Mapping[int, Route], risk: Mapping[int, float]
) -> dict[int, float]:
    """For each end: the points on the way, the life if he keeps it, and a little for being near food."""
    terrain, options, life = terrain_of(position.game.maze), position.game.options, stake(position)
    hunters = hunters_of(position.ghosts)

    def worth(route: Route) -> float:
        end = 1 << route.end
        hunger = terrain.steps_between(end, position.dots, _SCENT) * life / 1000
        points = route.points + (1 - risk[route.end]) * life - hunger
        if position.power > 1 and (prey := hunters & ~end):
            pips = 6 * (position.power - 1)
            points += options.ghost / 2 * (1 - terrain.steps_between(end, prey, pips) / pips)
        return points

    return {end: worth(route) for end, route in routes.items()}


def ghost_route(position: Position, random: Random) -> Route:
    routes = ghost_routes(position)
    if catch := catching_route(position, routes):
        return catch
    terrain, index = terrain_of(position.game.maze), mover(position)
    distance = terrain.distances(position.pacman)

    def slack(route: Route) -> tuple[int, int, float]:
        ghosts = with_ghost(position.ghosts, index, landing(position, route))
        return room(terrain, position.pacman, ghosts).bit_count(), distance[route.end], random.random()

    return min(sorted(routes, key=lambda route: distance[route.end])[:_ROUTES_WEIGHED], key=slack)
