"""The hard Pac-Man: tries his best ends against many cards, each answered by the ghosts as a team.

All ends meet the same dice and cards, so that few trials tell them apart. After each round of trials the
worse half is dropped.
"""

from contextlib import suppress
from itertools import count
from math import sqrt
from random import Random

from pacnet.bots import normal
from pacnet.bots.hard.budget import Budget, Spent
from pacnet.bots.hard.card_search import CardSearch
from pacnet.bots.hard.outlook import WORK, Outlook
from pacnet.bots.risk import Hunt, risk_now, risks
from pacnet.bots.tactics.chase import room
from pacnet.bots.tactics.terrain import terrain_of
from pacnet.rules import Move, Position, Roll, Route, apply, best_routes
from pacnet.rules.play import DIE, POWER_MOVES
from pacnet.rules.position import Phase

#: About the work of one trial of one end, and of one power move within it.
_TRIAL_WORK, _POWER_MOVE_WORK = 24, 40
_MOST_TRIALS = 36


def pacman_route(position: Position, random: Random, budget: Budget) -> Route:
    routes = best_routes(position)
    risk = risks(position, routes)
    at_a_glance = normal.route_worths(position, routes, risk)
    ranked = sorted(routes.values(), key=lambda route: -at_a_glance[route.end])
    ranked = [route for route in ranked if risk[route.end] < 1] or ranked[:1]
    del ranked[int(sqrt(budget.left / _TRIAL_WORK)) + 1 :]
    search, trials = _Search(position, random, budget), 0

    def worth(route: Route) -> float:
        """The first glance counts as one more trial."""
        return search.worth(route, trials) + at_a_glance[route.end]

    with suppress(Spent):
        for rounds_left in range((len(ranked) - 1).bit_length(), 0, -1):
            affordable = int(budget.left / (rounds_left * len(ranked) * _TRIAL_WORK))
            # One trial at a time, so that there is a ranking whenever the budget runs out.
            for _ in range(max(affordable, 1)):
                trials = min(trials + 1, _MOST_TRIALS)
                ranked = sorted(ranked, key=worth, reverse=True)
            del ranked[(len(ranked) + 1) // 2 :]
    return ranked[0]


class _Search:
    def __init__(self, position: Position, random: Random, budget: Budget) -> None:
        self._position, self._random, self._budget = position, random, budget
        self._outlook, self._hunt = Outlook(position), Hunt(position)
        self._cards = list(position.cards_left())
        random.shuffle(self._cards)
        # In every six trials, each die shows each face once.
        self._dice = [
            [face for _ in range(_MOST_TRIALS // len(DIE)) for face in random.sample(DIE, len(DIE))]
            for _ in range(POWER_MOVES)
        ]
        self._trials: dict[Route, list[float]] = {}
        self._moved: dict[Route, Position] = {}
        self._power_moves: dict[tuple[Position, int], Position] = {}
        self._teams: dict[Position, tuple[float, CardSearch]] = {}

    def worth(self, route: Route, trials: int) -> float:
        """The points of a route and all that follows, summed over the first so many trials."""
        results = self._trials.setdefault(route, [])
        while len(results) < trials:
            results.append(self._trial(self._after(route), len(results)))
        return sum(results[:trials])

    def _after(self, route: Route) -> Position:
        if route not in self._moved:
            self._moved[route], _ = apply(self._position, Move("pacman", route.path))
        return self._moved[route]

    def _trial(self, position: Position, trial: int) -> float:
        before = self._position
        for made in count():
            if position.phase is not Phase.ROLL or not position.power:
                break
            position = self._power_move(position, self._dice[made % POWER_MOVES][trial])
        points = position.scores[before.round] - before.scores[before.round]
        if position.phase is Phase.CARD:
            return points + self._face_card(position, trial)
        if position.over or position.round != before.round:
            return points
        return points + self._outlook.worth(position, position.ghosts)

    def _power_move(self, position: Position, die: int) -> Position:
        if (position, die) not in self._power_moves:
            self._budget.spend(_POWER_MOVE_WORK)
            rolled, _ = apply(position, Roll((die,)))
            route = normal.pacman_route(rolled, self._random)
            self._power_moves[position, die], _ = apply(rolled, Move("pacman", route.path))
        return self._power_moves[position, die]

    def _face_card(self, position: Position, trial: int) -> float:
        """The risk is known exactly, so only cards that he survives are tried."""
        if position not in self._teams:
            terrain = terrain_of(position.game.maze)
            team = CardSearch(
                position, lambda ghosts: room(terrain, position.pacman, ghosts).bit_count(), 1, self._budget
            )
            self._teams[position] = risk_now(position), team
        risk, team = self._teams[position]
        if risk == 1:
            return 0
        first = trial % len(self._cards)
        cards = (position.game.deck[card] for card in self._cards[first:] + self._cards[:first])
        card = next(
            c
            for c in cards
            if not risk or not self._hunt.threatened(position.ghosts, c, 1 << position.pacman)
        )
        ghosts = team.quick_play(card)
        self._budget.spend(WORK)
        return (1 - risk) * self._outlook.worth(position, ghosts)
