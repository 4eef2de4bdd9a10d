"""The odds of the dice."""

from collections import Counter
from functools import cache
from itertools import product

from pacnet.rules.play import DIE


@cache
def odds(dice: int) -> dict[int, float]:
    """The chance of each sum of so many dice, lowest first."""
    sums = Counter(map(sum, product(DIE, repeat=dice)))
    return {pips: sums[pips] / sums.total() for pips in sorted(sums)}
