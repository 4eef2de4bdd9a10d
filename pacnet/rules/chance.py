"""Dice and cards, from a source of chance that is handed in."""

from collections.abc import Callable

from pacnet.rules.events import Draw, Roll
from pacnet.rules.play import DIE
from pacnet.rules.position import CardDue, DiceDue

#: Gives a whole number from 0 up to, not including, its argument: `Random(seed).randrange`, for one.
Chance = Callable[[int], int]


def draw(due: DiceDue | CardDue, chance: Chance) -> Roll | Draw:
    if isinstance(due, DiceDue):
        return Roll(tuple(DIE[chance(len(DIE))] for _ in range(due.count)))
    return Draw(due.cards[chance(len(due.cards))])
