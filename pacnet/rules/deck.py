"""The ghost cards."""

from collections.abc import Sequence

from msgspec import Struct

from pacnet import limits
from pacnet.rules.errors import SetupError
from pacnet.rules.pieces import GHOSTS, Colour
from pacnet.text import Text, excerpt, say

#: The four ghosts in the order in which they move, each with its steps.
Card = tuple[tuple[Colour, int], ...]


def no_ghost(name: str) -> Text:
    return say("“{name}” is no ghost; the ghosts are {ghosts}", name=excerpt(name), ghosts=", ".join(GHOSTS))


def card_problem(card: Sequence[tuple[str, int]]) -> Text | None:
    """What is wrong with one card, if anything."""
    names = [name for name, _ in card]
    for name, steps in card:
        if name not in GHOSTS:
            return no_ghost(name)
        if steps not in limits.CARD_STEPS:
            return say(
                "{ghost} has {steps} steps, but must have {least} to {most}",
                ghost=name,
                steps=excerpt(steps),
                least=limits.CARD_STEPS[0],
                most=limits.CARD_STEPS[-1],
            )
    missing = next((ghost for ghost in GHOSTS if ghost not in names), None)
    twice = next((name for name in names if names.count(name) > 1), None)
    if missing and twice:
        return say("{ghost} is missing from the card, and {other} is on it twice", ghost=missing, other=twice)
    if missing:
        return say("{ghost} is missing from the card", ghost=missing)
    return say("{ghost} is on the card twice", ghost=twice) if twice else None


class Deck(Struct, frozen=True):
    """Cards are numbered from 0: the blue ones, then the yellow ones. Raises SetupError if unplayable."""

    blue: tuple[Card, ...]
    yellow: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        if not self.blue:
            raise SetupError("the deck has no blue card, and level 1 needs one")
        if len(self) > limits.DECK_CARDS:
            raise SetupError(
                "the deck has {count} cards, but the limit is {most}", count=len(self), most=limits.DECK_CARDS
            )
        for number, card in enumerate(self.blue + self.yellow, 1):
            if problem := card_problem(card):
                raise SetupError("card {number}: {cause}", number=number, cause=problem)

    def __len__(self) -> int:
        return len(self.blue) + len(self.yellow)

    def __getitem__(self, number: int) -> Card:
        return self.blue[number] if number < len(self.blue) else self.yellow[number - len(self.blue)]

    def in_play(self, level: int) -> int:
        """How many cards a level uses: it uses the first so many."""
        return len(self.blue) if level == 1 else len(self)
