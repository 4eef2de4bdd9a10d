"""The points that Pac-Man can still expect when he is about to roll, judged without playing on.

It is his chance of living through the turn, over all rolls and the cards left, times a weighted sum of signs.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

from pacnet.bots.tactics.chase import room
from pacnet.bots.tactics.dice import odds
from pacnet.bots.tactics.stakes import CLASSIC_STAKE, stake
from pacnet.bots.tactics.terrain import HORIZON, hunters_of, terrain_of
from pacnet.rules import Position
from pacnet.rules.maze import members
from pacnet.rules.pieces import GHOSTS, Ghost

#: What one judgement takes from a search's budget.
WORK = 4

#: A ghost's next card in six sizes, longest first: its rank among the cards left, and its share of them.
_CARD_SIZES = ((1.0, 0.07), (0.85, 0.13), (0.7, 0.2), (0.5, 0.2), (0.3, 0.2), (0.1, 0.2))
#: Places in `Threat.beyond`.
LONGEST, USUAL, TWO_CARDS, THREE_CARDS = 0, 3, 6, 7
_FAR = 24
_PREY_STEPS = 16


class Signs(NamedTuple):
    """Each is scaled to about 0 to 1 on the classic maze."""

    alive: float
    #: Averages over the rolls: the chance of living, how many ends no card can reach, and whether one is out
    #: of reach of two usual cards, or three.
    safety: float
    safe_ends: float
    lead: float
    long_lead: float
    #: The spaces that he can get to first at a ghost's pace, and at his own, and the food there.
    room: float
    range: float
    dots_in_room: float
    dots_in_range: float
    pellets_in_range: float
    #: The chance of reaching a pellet with this roll, and that times the ghosts near it.
    pellet_chance: float
    prey: float
    pellets_left: float
    dots_left: float
    nearly_cleared: float
    hunger: float
    #: How far off the ghosts are, how many can come within two usual cards, and how many are eyes.
    distance: float
    pursuers: float
    eyes: float


#: The points that each sign is worth in the classic game, from tests/benchmarks/tune_bots.py.
WEIGHTS = Signs(
    -281, 622, 464, 26, -7, -349, -10, 55, 111, 16, -37, 273, 1029, 307, 1482, -106, -289, -68, -21
)


class Escape(NamedTuple):
    """Where one sum of the dice lets him go."""

    pips: int
    chance: float
    #: The ends that the fewest cards can reach, and the share of the cards that can.
    ends: int
    risk: float
    pellets: int


class Threat(NamedTuple):
    """What one line-up of the ghosts does to the maze."""

    ghosts: Sequence[Ghost]
    horizons: Sequence[Sequence[int]]
    #: The spaces that no ghost can enter, for each of the card sizes, then for two and three usual cards.
    beyond: Sequence[int]
    escapes: Sequence[Escape]
    #: The spaces that he can get to first, each side at its usual pace.
    territory: int


class Outlook:
    """For positions that differ from this one only in where the pieces are and what has been eaten."""

    def __init__(self, position: Position) -> None:
        self._terrain = terrain_of(position.game.maze)
        self._may_stop = position.game.options.may_stop
        self._scale = stake(position) / CLASSIC_STAKE
        cards = [dict(position.game.deck[card]) for card in position.cards_left()]
        by_ghost = [sorted(card[ghost] for card in cards) for ghost in GHOSTS]
        self._sizes = [
            [steps[round(rank * (len(cards) - 1))] for steps in by_ghost] for rank, _ in _CARD_SIZES
        ]
        usual = self._sizes[USUAL]
        self._sizes += [[min(steps * turns, HORIZON) for steps in usual] for turns in (2, 3)]
        #: A ghost's usual steps for each of his.
        self.pace = sum(usual) / len(usual) / 10.5

    def worth(self, position: Position, ghosts: Sequence[Ghost]) -> float:
        signs = self.signs(position, self.threat(position, ghosts))
        return signs.safety * self._scale * max(sum(map(mul, signs, WEIGHTS)), 1.0)

    def threat(self, position: Position, ghosts: Sequence[Ghost]) -> Threat:
        red, pink, cyan, orange = horizons = [self._terrain.horizon(ghost) for ghost in ghosts]
        floor = self._terrain.floor
        beyond = [floor & ~(red[a] | pink[b] | cyan[c] | orange[d]) for a, b, c, d in self._sizes]
        free = floor & ~hunters_of(ghosts)
        escapes = [*self._escapes(position, free, beyond)]
        return Threat(ghosts, horizons, beyond, escapes, self._territory(position.pacman, free, horizons))

    def pursuers(self, threat: Threat, space: int, cards: int) -> int:
        """How many ghosts can come to a space with TWO_CARDS or THREE_CARDS."""
        return sum(
            its[steps] >> space & 1 for its, steps in zip(threat.horizons, self._sizes[cards], strict=True)
        )

    def signs(self, position: Position, threat: Threat) -> Signs:
        terrain, maze, ghosts = self._terrain, self._terrain.maze, threat.ghosts
        pacman, dots, pellets = position.pacman, position.dots, position.pellets
        safety, safe_ends, lead, long_lead, pellet_chance, pellet = _averages(threat)
        near, far = room(terrain, pacman, ghosts), threat.territory
        distance, dots_left = terrain.distances(pacman), dots.bit_count()
        return Signs(
            1.0,
            safety,
            safe_ends / 4,
            lead,
            long_lead,
            sqrt(near.bit_count()) / 8,
            sqrt(far.bit_count()) / 10,
            sqrt((near & dots).bit_count()) / 8,
            sqrt((far & dots).bit_count()) / 10,
            min((far & pellets).bit_count(), 2) / 2,
            pellet_chance,
            pellet_chance * self._prey(pellet, ghosts),
            min(pellets.bit_count(), 4) / 4,
            dots_left / maze.dots.bit_count(),
            10 / (10 + dots_left),
            terrain.steps_between(1 << pacman, dots, _FAR) / _FAR,
            sum(min(distance[ghost.space], _FAR) for ghost in ghosts) / (4 * _FAR),
            self.pursuers(threat, pacman, TWO_CARDS) / 4,
            sum(ghost.eyes for ghost in ghosts) / 4,
        )

    def _escapes(self, position: Position, free: int, beyond: Sequence[int]) -> Iterator[Escape]:
        spread, chances = self._terrain.spread, odds(3)
        ends, pellets = 1 << position.pacman, 0
        for pips in range(1, max(chances) + 1):
            ends = spread(ends) & free | (ends if self._may_stop and pips > 1 else 0)
            if reached := ends & position.pellets:
                pellets, ends = pellets | reached, ends ^ reached
            if pips in chances:
                risk = 0.0
                for (_, share), spared in zip(_CARD_SIZES, beyond, strict=False):
                    if ends & spared:
                        break
                    risk += share
                yield Escape(pips, chances[pips], ends & spared, risk, pellets)

    def _territory(self, pacman: int, free: int, horizons: Sequence[Sequence[int]]) -> int:
        """Like his room, but he and the ghosts each go at their usual pace."""
        red, pink, cyan, orange = horizons
        own = edge = 1 << pacman
        for step in range(1, _FAR):
            theirs = min(int(step * self.pace) + 1, HORIZON)
            edge = self._terrain.spread(edge) & free
            edge &= ~(own | red[theirs] | pink[theirs] | cyan[theirs] | orange[theirs])
            if not edge:
                break
            own |= edge
        return own

    def _prey(self, pellets: int, ghosts: Sequence[Ghost]) -> float:
        if not pellets:
            return 0
        distance = self._terrain.distances(next(members(pellets)))
        return sum(max(1 - distance[ghost.space] / _PREY_STEPS, 0) for ghost in ghosts if not ghost.eyes) / 2


def _averages(threat: Threat) -> tuple[float, float, float, float, float, int]:
    """The first signs, which are averages over the rolls, and the nearest pellets that he can reach."""
    safety, safe_ends, lead, long_lead, pellet_chance, nearest = 1.0, 0.0, 0.0, 0.0, 0.0, 0
    two_cards, three_cards = threat.beyond[TWO_CARDS:]
    for _, chance, ends, risk, pellets in threat.escapes:
        if pellets:
            pellet_chance, nearest = pellet_chance + chance, nearest or pellets
        else:
            safety -= chance * risk
        if not risk:
            safe_ends += chance * sqrt(ends.bit_count())
            lead += chance if ends & two_cards else 0
            long_lead += chance if ends & three_cards else 0
    return safety, safe_ends, lead, long_lead, pellet_chance, nearest
