"""Decks as JSON and CSV files."""

import json

from pacnet.rules import Deck, SetupError
from pacnet.rules.deck import Card
from pacnet.workshop.cards import CellProblem, cells_of, deck_of, read_card
from pacnet.workshop.deck_json import json_card_rows
from pacnet.workshop.deck_table import CardRow, card_rows
from pacnet.workshop.saved_text import at, decode

_HEADER = "colour,ghost 1,steps 1,ghost 2,steps 2,ghost 3,steps 3,ghost 4,steps 4"


def read_deck(data: bytes) -> Deck:
    """The content tells the format. Raises SetupError, with line and column where the cause has them."""
    cards = []
    for row in read_card_rows(data):
        card = read_card(row.texts)
        if isinstance(card, CellProblem):
            raise SetupError(at(row.line, row.cells[card.cell].column, card.cause))
        cards.append(card)
    return deck_of(cards)


def read_card_rows(data: bytes) -> list[CardRow]:
    """A deck for the editor: its cards as they are written, right or wrong. Raises SetupError."""
    text = decode(data)
    if not text.strip():
        raise SetupError("the file is empty")
    return json_card_rows(text) if text.lstrip()[0] in "{[" else card_rows(text)


def write_deck_json(deck: Deck) -> bytes:
    """One card a line."""

    def pile(cards: tuple[Card, ...]) -> str:
        return ",".join(f"\n    {json.dumps(card)}" for card in cards)

    return f'{{\n  "blue": [{pile(deck.blue)}\n  ],\n  "yellow": [{pile(deck.yellow)}\n  ]\n}}\n'.encode()


def write_deck_csv(deck: Deck) -> bytes:
    rows = (",".join(cells).replace(" ", ",") for cells in cells_of(deck))
    return "".join(f"{row}\r\n" for row in (_HEADER, *rows)).encode()
