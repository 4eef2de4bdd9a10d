"""What the deck editor does to cards that may be unfinished. Each function gives new cards."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pacnet import limits
from pacnet.rules import Deck, SetupError
from pacnet.text import Text
from pacnet.workshop.cards import CELLS, CellProblem, Cells, deck_of, read_card, split_move, tidy_card

Cards = tuple[Cells, ...]

_ONE_MOVE = re.compile(r"[^\W\d]+[\s:=]*[0-9]+")


class DeckProblem(NamedTuple):
    cause: Text
    #: Card and cell from 0, or None where the problem has no one place.
    place: tuple[int, int] | None = None


def deck_problems(cards: Cards) -> Iterator[DeckProblem]:
    read = [read_card(cells) for cells in cards]
    wrong = [
        DeckProblem(c.cause, (number, c.cell)) for number, c in enumerate(read) if isinstance(c, CellProblem)
    ]
    yield from wrong
    if not wrong:
        try:
            finished_deck(cards)
        except SetupError as error:
            yield DeckProblem(error.text)


def finished_deck(cards: Cards) -> Deck:
    """Raises SetupError."""
    good = []
    for number, cells in enumerate(cards, 1):
        card = read_card(cells)
        if isinstance(card, CellProblem):
            raise SetupError("card {number}: {cause}", number=number, cause=card.cause)
        good.append(card)
    return deck_of(good)


def moves_typed(text: str) -> list[str]:
    """One cell's worth, or several: `p4 r7 o7 c3` is a whole card."""
    return _ONE_MOVE.findall(text) if text.strip() and not _ONE_MOVE.sub("", text).strip(" ,;") else [text]


def typed(cards: Cards, number: int, cell: int, texts: Iterable[str]) -> Cards:
    """The texts in a card's cells from `cell` on. The number after the last card adds one.

    A bare number keeps the ghost that is there. Raises SetupError if the deck grows too large.
    """
    if number == len(cards):
        cards = joined(cards, ((cards[-1][0] if cards else "blue", *[""] * (CELLS - 1)),))
    cells = list(cards[number])
    for index, text in enumerate(texts, cell):
        if index >= CELLS:
            cells.append(text)
        elif index and text.strip().isdecimal():
            cells[index] = f"{split_move(cells[index])[0]} {text}"
        else:
            cells[index] = text
    return (*cards[:number], tidy_card(cells), *cards[number + 1 :])


def joined(cards: Cards, more: Cards) -> Cards:
    """Raises SetupError if that makes too many."""
    count = len(cards) + len(more)
    if count > limits.DECK_CARDS:
        raise SetupError(
            "the deck has {count} cards, but the limit is {most}", count=count, most=limits.DECK_CARDS
        )
    return cards + more
