"""The hard ghosts: the play of the whole card that leaves Pac-Man the worst outlook."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from pacnet.bots import weights
from pacnet.bots.budget import Budget, Spent
from pacnet.bots.chase import catching_route, landing, mover
from pacnet.bots.outlook import WORK, Outlook
from pacnet.bots.risk import rest_of_card
from pacnet.bots.team import Team
from pacnet.bots.terrain import terrain_of
from pacnet.rules import Position, Route
from pacnet.rules.routes import ghost_routes

_WIDTHS = (1, 3, 8, 24)


def ghost_route(position: Position, budget: Budget, weights: Sequence[float] = weights.GHOSTS) -> Route:
    routes = ghost_routes(position)
    if catch := catching_route(position, routes):
        return catch
    plays = []
    if len(routes) > 1:
        team = Team(position, partial(Outlook(position, weights).worth, position), WORK, budget)
        with suppress(Spent):
            for width in _WIDTHS:
                plays.append(team.best_play(rest_of_card(position), width))
    planned = min(plays, key=lambda play: play[0])[1][mover(position)] if plays else None
    distance = terrain_of(position.game.maze).distances(position.pacman)
    return min(routes, key=lambda route: (landing(position, route) != planned, distance[route.end]))
