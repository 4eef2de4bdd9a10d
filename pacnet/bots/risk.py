"""The exact chance that the next card lets the ghosts catch Pac-Man.

Until he is caught, Pac-Man changes nothing about how ghosts may move. So a card threatens the spaces that any
ghost can enter in any play of it, and one search answers for all his spaces at once.
"""

from collections.abc import Iterable, Mapping, Sequence

from pacnet.bots.tactics.terrain import hunters_of, terrain_of
from pacnet.rules import Move, Position, Route, apply
from pacnet.rules.deck import Card
from pacnet.rules.maze import bits, members
from pacnet.rules.pieces import GHOSTS, Ghost
from pacnet.rules.position import Phase

#: After so many of a ghost's ends have not let a later one through, ask whether any can.
_TRIES_BEFORE_BOUND = 2


def risks(position: Position, ends: Mapping[int, Route]) -> dict[int, float]:
    """For each end of `best_routes`, the chance of being caught before Pac-Man rolls again.

    That is 1 for walking into a ghost, and 0 where no card follows: on a pellet, between power moves and
    when the level is cleared.
    """
    found = {end: float(route.ending == "caught") for end, route in ends.items()}
    if position.power > 1:
        return found
    by_ghosts: dict[tuple[Ghost, ...], list[int]] = {}
    for end, route in ends.items():
        if route.ending == "steps":
            # The last power move can turn ghosts into eyes on its way.
            after = apply(position, Move("pacman", route.path))[0] if position.power else position
            by_ghosts.setdefault(after.ghosts, []).append(end)
    for ghosts, spaces in by_ghosts.items():
        found |= risks_at(position, ghosts, spaces)
    return found


def risk_now(position: Position) -> float:
    """The risk where Pac-Man stands, when a card is due."""
    return risks_at(position, position.ghosts, [position.pacman])[position.pacman]


def risks_at(position: Position, ghosts: Sequence[Ghost], spaces: Iterable[int]) -> dict[int, float]:
    """The share of the cards left with which these ghosts can enter each of the spaces."""
    counts = dict.fromkeys(spaces, 0)
    wanted, cards = bits(counts), position.cards_left()
    hunt = Hunt(position)
    for card in cards:
        for space in members(hunt.threatened(ghosts, position.game.deck[card], wanted)):
            counts[space] += 1
    return {space: count / len(cards) for space, count in counts.items()}


def rest_of_card(position: Position) -> Card:
    """The ghosts that have yet to move in this turn, with their steps."""
    if position.phase is not Phase.GHOSTS or position.card is None:
        return ()
    return position.game.deck[position.card][position.moved :]


def can_catch(position: Position) -> bool:
    """Whether the ghosts that have yet to move on this card can catch Pac-Man, if they work together."""
    return bool(Hunt(position).threatened(position.ghosts, rest_of_card(position), 1 << position.pacman))


class Hunt:
    """Searches the plays of a card, on the maze and under the rules of a position."""

    def __init__(self, position: Position) -> None:
        self._terrain = terrain_of(position.game.maze)
        self._may_stop = position.game.options.may_stop

    def threatened(self, ghosts: Sequence[Ghost], card: Card, wanted: int) -> int:
        """Which of the wanted spaces a ghost can enter. Ghosts that the card leaves out stand still."""
        waiting = dict(zip(GHOSTS, ghosts, strict=True))
        movers = [(ghost, steps) for colour, steps in card if not (ghost := waiting.pop(colour)).eyes]
        near = 0
        for ghost, steps in movers:
            near |= self._terrain.horizon(ghost)[steps]
        if not wanted & near:
            return 0
        return self._entered(movers, hunters_of(waiting.values()), 0, wanted & near)

    def _entered(self, movers: Sequence[tuple[Ghost, int]], standing: int, unsure: int, wanted: int) -> int:
        (ghost, steps), *later = movers
        # What the later ghosts could add, if those before them vanished instead of moving.
        hope, blocked = 0, standing
        for other, its_steps in reversed(later):
            if self._terrain.horizon(other)[its_steps] & wanted:
                hope |= self._terrain.reach(other, its_steps, blocked, self._may_stop).entered
            blocked |= 1 << other.space
        reach = self._terrain.reach(ghost, steps, blocked, self._may_stop, unsure)
        found = reach.entered & wanted
        hope &= wanted ^ found
        for tried, end in enumerate(members(reach.ends)):
            if hope and tried == _TRIES_BEFORE_BOUND:
                # In a later ghost's way, this one can also help, by cutting its move short. Where even a
                # ghost that only ever helps is of no use, its hundreds of other ends need no trying.
                hope = self._entered(later, standing, unsure | reach.ends, hope)
            if not hope:
                break
            more = self._entered(later, standing | 1 << end, unsure, hope)
            found |= more
            hope ^= more
        return found
