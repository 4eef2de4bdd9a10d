"""Decks as JSON and CSV files."""

import json
import re
from collections.abc import Iterable

from pacnet.rules import Deck, SetupError
from pacnet.rules.deck import Card
from pacnet.workshop.cards import CellProblem, Cells, deck_of, read_card, split_move, tidy_card
from pacnet.workshop.deck_json import json_card_rows
from pacnet.workshop.deck_table import CardRow, card_rows
from pacnet.workshop.saved_text import at, decode, tidy

_JSON = re.compile(r'\A\s*(?:\{|\[\s*[][{])|"(?:blue|yellow)"\s*:')
_HEADER = "colour,ghost 1,steps 1,ghost 2,steps 2,ghost 3,steps 3,ghost 4,steps 4"


def read_deck(data: bytes) -> Deck:
    """The content tells the format. Raises SetupError, with line and column where the cause has them."""
    cards = []
    for row in _card_rows(decode(data)):
        card = read_card(row.texts)
        if isinstance(card, CellProblem):
            raise SetupError(at(row.line, row.cells[card.cell].column, card.cause))
        cards.append(card)
    return deck_of(cards)


def read_cards(data: bytes) -> tuple[Cells, ...]:
    """A deck for the editor: its cards as they are written, right or wrong. Raises SetupError."""
    return pasted_cards(decode(data))


def pasted_cards(text: str) -> tuple[Cells, ...]:
    """The same for text from the clipboard."""
    return tuple(tidy_card(row.texts) for row in _card_rows(tidy(text)))


def _card_rows(text: str) -> list[CardRow]:
    if not text.strip():
        raise SetupError("the file is empty")
    return json_card_rows(text) if _JSON.search(text) else card_rows(text)


def write_deck_json(deck: Deck) -> bytes:
    """One card a line."""

    def pile(cards: tuple[Card, ...]) -> str:
        return ",".join(f"\n    {json.dumps(card)}" for card in cards)

    return f'{{\n  "blue": [{pile(deck.blue)}\n  ],\n  "yellow": [{pile(deck.yellow)}\n  ]\n}}\n'.encode()


def write_cards_csv(cards: Iterable[Cells]) -> bytes:
    """The cards need not be right. A mistyped cell stays wrong, but holds no separator and no formula."""
    rows = [_HEADER]
    for pile, *moves in map(tidy_card, cards):
        cells = [pile, *(half for move in moves for half in split_move(move))]
        rows.append(",".join(re.sub(r"[^\w .]", "?", cell) for cell in cells))
    return "".join(f"{row}\r\n" for row in rows).encode()
