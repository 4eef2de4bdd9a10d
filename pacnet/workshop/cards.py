"""A card as five cells of text, the way it is typed: `blue`, `pink 4`, `red 7`, `orange 7`, `cyan 3`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from pacnet import limits
from pacnet.rules import Deck
from pacnet.rules.deck import Card, card_problem, no_ghost
from pacnet.rules.pieces import GHOSTS, Colour
from pacnet.text import Text, excerpt, say

Pile = Literal["blue", "yellow"]
#: The card's colour, then its four moves in order.
Cells = tuple[str, ...]

CELLS = 1 + len(GHOSTS)
PILES: Mapping[str, Pile] = {"blue": "blue", "b": "blue", "yellow": "yellow", "y": "yellow"}
GHOST_NAMES: Mapping[str, Colour] = {
    name: ghost
    for ghost, nickname in zip(GHOSTS, ("blinky", "pinky", "inky", "clyde"), strict=True)
    for name in (ghost, ghost[0], nickname)
}

_NAME_FIRST = re.compile(r"(?P<name>[^\W\d]*)[\s:=]*(?P<steps>.*)", re.DOTALL)
_STEPS_FIRST = re.compile(r"(?P<steps>[0-9]+)\s*(?P<name>[^\W\d]+)")
# Spreadsheets may show a whole number with decimals or an exponent, or mark it as text with an apostrophe.
# Three decimals are left out: "4,000" may be four thousand.
_NUMBER = re.compile(r"'?(\+?[0-9]{1,9}(?:[.,](?![0-9]{3}$)[0-9]{1,9})?(?:[eE]\+?0?[01])?)")


class CellProblem(NamedTuple):
    cell: int
    cause: Text


def _plain(cell: str) -> str:
    """East Asian keyboards give full-width letters and digits."""
    return unicodedata.normalize("NFKC", cell).strip()


def pile_in(cell: str) -> Pile | None:
    return PILES.get(_plain(cell).casefold())


def split_move(cell: str) -> tuple[str, str]:
    """The name and the steps in `pink 4`, `P4` or `4 pink`. Either may be empty or nonsense."""
    parts = _STEPS_FIRST.fullmatch(_plain(cell)) or _NAME_FIRST.fullmatch(_plain(cell))
    assert parts
    return parts["name"], parts["steps"]


def move_in(cell: str) -> tuple[Colour, int] | Text:
    """The ghost and its steps, or why the cell holds no such thing."""
    name, steps = split_move(cell)
    if not name:
        return say("“{text}” names no ghost; write a ghost and its steps, such as red 5", text=excerpt(cell))
    ghost = GHOST_NAMES.get(name.casefold())
    if ghost is None:
        return no_ghost(name)
    if not steps:
        return say("{ghost} has no number of steps", ghost=ghost)
    number = _NUMBER.fullmatch(steps)
    count = float(number[1].replace(",", ".")) if number else 0
    if count not in limits.CARD_STEPS:
        return say(
            "{ghost} has “{steps}” steps, but must have a whole number from {least} to {most}",
            ghost=ghost,
            steps=excerpt(steps),
            least=limits.CARD_STEPS[0],
            most=limits.CARD_STEPS[-1],
        )
    return ghost, int(count)


def read_card(cells: Cells) -> tuple[Pile, Card] | CellProblem:
    pile = pile_in(cells[0])
    if pile is None:
        return CellProblem(0, say("a card is blue or yellow, not “{text}”", text=excerpt(cells[0])))
    moves: list[tuple[Colour, int]] = []
    suspect = len(cells) - 1
    for index, cell in enumerate(cells[1:], 1):
        if not cell.strip():
            suspect = min(suspect, index)
            continue
        move = move_in(cell)
        if isinstance(move, Text):
            return CellProblem(index, move)
        if move[0] in dict(moves):
            suspect = min(suspect, index)
        moves.append(move)
    cause = card_problem(moves)
    return CellProblem(suspect, cause) if cause else (pile, tuple(moves))


def tidy_card(cells: Sequence[str]) -> Cells:
    """Five cells, each in its standard spelling if it has one. Moves too many are left in the last."""

    def tidy(cell: str) -> str:
        move = move_in(cell)
        return excerpt(" ".join(cell.split())) if isinstance(move, Text) else f"{move[0]} {move[1]}"

    moves = [*cells[1 : CELLS - 1], " ".join(cells[CELLS - 1 :])]
    return (pile_in(cells[0]) or excerpt(cells[0]), *map(tidy, moves))


def deck_of(cards: Sequence[tuple[Pile, Card]]) -> Deck:
    """Raises SetupError if there is no blue card, or there are too many."""
    return Deck(
        blue=tuple(card for pile, card in cards if pile == "blue"),
        yellow=tuple(card for pile, card in cards if pile == "yellow"),
    )


def cells_of(deck: Deck) -> tuple[Cells, ...]:
    piles: Iterable[tuple[Pile, tuple[Card, ...]]] = (("blue", deck.blue), ("yellow", deck.yellow))
    return tuple(
        (pile, *(f"{ghost} {steps}" for ghost, steps in card)) for pile, cards in piles for card in cards
    )
