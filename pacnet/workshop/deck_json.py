"""The cards in a JSON file, each with its place in the text."""

import json
import re
from bisect import bisect
from collections.abc import Iterator
from typing import Any

from pacnet import limits
from pacnet.rules import SetupError
from pacnet.text import Text, excerpt, say
from pacnet.workshop.cards import CELLS, pile_in
from pacnet.workshop.deck_table import CardRow, Cell
from pacnet.workshop.saved_text import at

_STRUCTURE = re.compile(r'"(?:[^"\\]|\\.)*"|[][{}]')
#: Keys and values in order, so that a repeated key is seen.
_Pairs = tuple[tuple[str, Any], ...]


def json_card_rows(text: str) -> list[CardRow]:
    """Raises SetupError unless the text is an object with lists of cards under `blue` and `yellow`."""
    piles = _parse(text)
    line_starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def place(offset: int) -> tuple[int, int]:
        line = bisect(line_starts, offset)
        return line, offset - line_starts[line - 1] + 1

    rows: list[CardRow] = []
    seen = set()
    for (key, cards), (key_offset, card_offsets) in zip(piles, _offsets(text), strict=False):
        pile = pile_in(key)
        if cause := _pile_problem(key, cards, repeated=pile is not None and pile in seen):
            raise SetupError(at(*place(key_offset), cause))
        seen.add(pile)
        if pile is None or cards is None:
            continue
        if len(rows) + len(cards) > limits.DECK_CARDS:
            cause = say("the deck goes on past the limit of {most} cards", most=limits.DECK_CARDS)
            raise SetupError(at(*place(key_offset), cause))
        for card, offset in zip(cards, card_offsets, strict=True):
            line, column = place(offset)
            texts = [pile, *map(_move_text, card), *[""] * (CELLS - 1 - len(card))]
            rows.append(CardRow(line, tuple(Cell(cell, column) for cell in texts)))
    return rows


def _parse(text: str) -> _Pairs:
    try:
        # Numbers stay text: `cards` judges them, as it does a spreadsheet's.
        piles = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        cause = say("this is not valid JSON ({detail})", detail=error.msg)
        raise SetupError(at(error.lineno, error.colno, cause)) from None
    except RecursionError:
        piles = None
    if not isinstance(piles, tuple):
        raise SetupError("a JSON deck is an object with lists of cards under “blue” and “yellow”")
    return piles


def _pile_problem(key: str, cards: object, repeated: bool) -> Text | None:
    if repeated:
        return say("“{key}” is in the file twice", key=excerpt(key))
    if pile_in(key) is None:
        # A name or a note is harmless. A list of lists under another key is cards that would be lost.
        holds_cards = isinstance(cards, list) and any(isinstance(card, list | tuple) for card in cards)
        return say("a card is blue or yellow, not “{text}”", text=excerpt(key)) if holds_cards else None
    if cards is None or (isinstance(cards, list) and all(isinstance(card, list | tuple) for card in cards)):
        return None
    return say("“{key}” must be a list of cards, each a list of ghosts with their steps", key=excerpt(key))


def _move_text(move: object) -> str:
    parts = move if isinstance(move, list | tuple) else [move]
    return " ".join(part if isinstance(part, str) else "?" for part in parts if part is not None)


def _offsets(text: str) -> Iterator[tuple[int, list[int]]]:
    """For each key of the outermost object, where it starts and where each card under it does."""
    keys: list[tuple[int, list[int]]] = []
    colon = re.compile(r"\s*:")
    depth = 0
    for token in _STRUCTURE.finditer(text):
        if token[0] in "[{":
            depth += 1
            if depth == 3:
                keys[-1][1].append(token.start())
        elif token[0] in "]}":
            depth -= 1
        elif depth == 1 and colon.match(text, token.end()):
            keys.append((token.start(), []))
    return iter(keys)
