"""Where a sensible Pac-Man will go after the ghosts' move, roll by roll, and how he will stand there."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import sqrt
from operator import mul
from typing import NamedTuple

from msgspec.structs import replace

from pacnet.bots import normal
from pacnet.bots.hard.outlook import THREE_CARDS, TWO_CARDS, USUAL, Escape, Outlook, Threat
from pacnet.bots.tactics.chase import prey, room
from pacnet.bots.tactics.dice import odds
from pacnet.bots.tactics.stakes import CLASSIC_STAKE, whole_life
from pacnet.bots.tactics.terrain import terrain_of
from pacnet.rules import Position
from pacnet.rules.maze import members
from pacnet.rules.pieces import GHOSTS, Ghost
from pacnet.rules.play import POWER_MOVES
from pacnet.rules.position import Phase
from pacnet.rules.routes import pacman_routes

_BREADTH = 150


class Reply(NamedTuple):
    """Signs of the space that he chooses, each scaled to about 0 to 1 on the classic maze."""

    pellet: float = 0
    prey: float = 0
    points: float = 0
    #: How far his room there falls short of 6, 12, 24 and 48 spaces.
    trapped: float = 0
    cornered: float = 0
    cramped: float = 0
    narrow: float = 0
    #: The ghosts that can come with two usual cards, and with three.
    pursuers: float = 0
    far_pursuers: float = 0
    pellet_distance: float = 0
    pincer: float = 0
    pellet_in_room: float = 0
    dots_in_room: float = 0
    hunger: float = 0
    dots_near: float = 0
    #: The spaces and the dots nearby that two usual cards cannot reach, and the spaces that one cannot.
    refuge: float = 0
    dots_in_refuge: float = 0
    shelter: float = 0
    refuge_in_room: float = 0


class Replies:
    """For line-ups of the ghosts in one position. What he can eat on the way is worked out once for all."""

    def __init__(self, position: Position, outlook: Outlook) -> None:
        self._position, self._outlook = position, outlook
        self._terrain = terrain_of(position.game.maze)
        self._life = max(whole_life(position.game.options), 1)
        self._hunger = cache(lambda end: self._terrain.steps_between(1 << end, position.dots, normal.SCENT))
        self._pellet_steps = cache(lambda end: self._terrain.steps_between(1 << end, position.pellets, 24))
        self._points = _points_by_roll(position)
        self._appeal = cache(self._rank)

    def expected(self, threat: Threat) -> list[float]:
        """A Reply averaged over the rolls. One that he does not survive counts as all zeros."""
        rooms = cache(partial(room, self._terrain, ghosts=threat.ghosts))
        preys = cache(partial(prey, self._terrain, ghosts=threat.ghosts, power=POWER_MOVES))
        chances, points = defaultdict[int, float](float), 0.0
        for escape in threat.escapes:
            if choice := max(self._choices(escape, rooms, preys), default=None):
                _, end, chance = choice
                chances[end] += chance
                points += chance * self._points[escape.pips].get(end, 0) / self._life
        replies = [
            Reply(pellet=1, prey=preys(end))
            if self._position.pellets >> end & 1
            else self._standing(end, threat, rooms(end))
            for end in chances
        ]
        replies.append(Reply(points=points * CLASSIC_STAKE / 100))
        return [sum(map(mul, column, (*chances.values(), 1))) for column in zip(*replies, strict=True)]

    def _rank(self, pips: int) -> list[tuple[float, int]]:
        """The ends of a roll, each with the share of a life that it is worth if no ghost is near."""
        ends = self._points[pips].items()
        worths = ((points / self._life - normal.HUNGER * self._hunger(end), end) for end, points in ends)
        return sorted(worths, reverse=True)

    def _choices(
        self, escape: Escape, rooms: Callable[[int], int], preys: Callable[[int], float]
    ) -> Iterator[tuple[float, int, float]]:
        """Worth, end and the chance of standing there, weighed as the normal bot does."""
        lives, best = 1 - escape.risk, -1.0
        for appeal, end in self._appeal(escape.pips):
            if lives + appeal <= best:
                break
            if escape.ends >> end & 1:
                best = max(best, worth := appeal + lives * (1 - normal.cramp(rooms(end))))
                yield worth, end, escape.chance * lives
        for end in members(escape.pellets):
            feast = self._position.game.options.ghost * preys(end)
            gain = (self._points[escape.pips].get(end, 0) + feast) / self._life
            yield 1 + gain - normal.PELLET - normal.HUNGER * self._hunger(end), end, escape.chance

    def _standing(self, end: int, threat: Threat, his_room: int) -> Reply:
        terrain, dots, pellets = self._terrain, self._position.dots, self._position.pellets
        spaces, refuge = his_room.bit_count(), threat.beyond[TWO_CARDS]
        pursuers = self._outlook.pursuers(threat, end, TWO_CARDS)
        return Reply(
            trapped=max(1 - spaces / 6, 0),
            cornered=max(1 - spaces / 12, 0),
            cramped=max(1 - spaces / 24, 0),
            narrow=max(1 - spaces / 48, 0),
            pursuers=pursuers / 2,
            far_pursuers=self._outlook.pursuers(threat, end, THREE_CARDS) / 4,
            pellet_distance=self._pellet_steps(end) / 24,
            pincer=pursuers > 1,
            pellet_in_room=bool(his_room & pellets),
            dots_in_room=sqrt((his_room & dots).bit_count()) / 6,
            hunger=min(self._hunger(end), 12) / 12,
            dots_near=(terrain.around(end, 6) & dots).bit_count() / 20,
            refuge=(terrain.around(end, 10) & refuge).bit_count() / 40,
            dots_in_refuge=sqrt((terrain.around(end, 12) & refuge & dots).bit_count()) / 6,
            shelter=(terrain.around(end, 10) & threat.beyond[USUAL]).bit_count() / 60,
            refuge_in_room=bool(his_room & refuge),
        )


def _points_by_roll(position: Position) -> dict[int, dict[int, int]]:
    """For each sum of the dice, the most points on the way to each end, with no ghost in the way."""
    game, longest = position.game, max(odds(3))
    alone = replace(
        position,
        game=replace(game, options=replace(game.options, may_stop=True)),
        ghosts=(Ghost(game.maze.pen),) * len(GHOSTS),
        phase=Phase.PACMAN,
        dice=(longest,),
    )
    table: dict[int, dict[int, int]] = {pips: {} for pips in range(1, longest + 1)}
    for path, end, points, ending in pacman_routes(alone, _BREADTH):
        exact = ending == "steps" and not game.options.may_stop
        for pips in range(len(path), (len(path) if exact else longest) + 1):
            table[pips][end] = max(points, table[pips].get(end, 0))
    return table
