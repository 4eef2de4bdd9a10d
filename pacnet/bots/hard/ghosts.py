"""The hard ghosts: the play of the whole card that leaves Pac-Man the least."""

from contextlib import suppress

from pacnet.bots.hard.budget import Budget, Spent
from pacnet.bots.hard.card_search import CardSearch
from pacnet.bots.hard.forecast import WORK, Forecast
from pacnet.bots.risk import rest_of_card
from pacnet.bots.tactics.chase import catching_route, landing, mover
from pacnet.bots.tactics.terrain import terrain_of
from pacnet.rules import Position, Route
from pacnet.rules.routes import ghost_routes

_WIDTHS = (1, 3, 8)


def ghost_route(position: Position, budget: Budget) -> Route:
    routes = ghost_routes(position)
    if catch := catching_route(position, routes):
        return catch
    plays = []
    if len(routes) > 1:
        team = CardSearch(position, Forecast(position).worth, WORK, budget)
        with suppress(Spent):
            for width in _WIDTHS:
                plays.append(team.best_play(rest_of_card(position), width))
    planned = min(plays, key=lambda play: play[0])[1][mover(position)] if plays else None
    distance = terrain_of(position.game.maze).distances(position.pacman)
    return min(routes, key=lambda route: (landing(position, route) != planned, distance[route.end]))
