"""The cards in a table: a CSV file, or cells pasted from a spreadsheet.

This finds which cells belong to which card. What the cells say is judged in `cards`.
"""

import csv
import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from pacnet import limits
from pacnet.rules import SetupError
from pacnet.rules.pieces import GHOSTS, Colour
from pacnet.text import excerpt, say
from pacnet.workshop.cards import CELLS, GHOST_NAMES, Cells, pile_in, split_move
from pacnet.workshop.saved_text import at

_PILE_HEADINGS = {"colour", "color", "cardcolour", "cardcolor", "back", "pile"}
_ORDINALS = {"first": "1", "second": "2", "third": "3", "fourth": "4"}
_MOVE_HEADING = re.compile(r"(?P<before>[1-4]?)(?:st|nd|rd|th)?(?P<kind>ghost|move|steps?|)(?P<after>[1-4]?)")
# A title is short, so a file with no card this far down is something else.
_TITLE_LINES = 50


class Cell(NamedTuple):
    text: str
    #: From 1, as a spreadsheet counts.
    column: int


class CardRow(NamedTuple):
    line: int
    #: The colour, then the moves: at least four, empty where one is missing.
    cells: tuple[Cell, ...]

    @property
    def texts(self) -> Cells:
        return tuple(cell.text for cell in self.cells)


class _Row(NamedTuple):
    line: int
    texts: list[str]

    def cell(self, index: int) -> Cell:
        return Cell(self.texts[index] if index < len(self.texts) else "", index + 1)

    def filled(self) -> list[Cell]:
        return [Cell(text, column) for column, text in enumerate(self.texts, 1) if text]


_Layout = Callable[[_Row], list[Cell]]


def card_rows(text: str) -> list[CardRow]:
    """Raises SetupError if the text has no cards, too many, or a header that could mean two things."""
    layout: _Layout | None = None
    cards: list[CardRow] = []
    coloured = _has_colours(text)
    for row in _rows(text):
        if headed := _layout_under(row, coloured):
            layout = headed
        elif layout or _is_card(row):
            layout = layout or partial(_by_position, coloured=coloured)
            cells = layout(row)
            cells += [Cell("", cells[-1].column + 1)] * (CELLS - len(cells))
            cards.append(CardRow(row.line, tuple(cells)))
            if len(cards) > limits.DECK_CARDS:
                cause = say("the deck goes on past the limit of {most} cards", most=limits.DECK_CARDS)
                raise SetupError(at(row.line, 1, cause))
        elif row.line > _TITLE_LINES:
            break
    if not cards:
        raise SetupError(
            "no cards were found; a card is a row such as: blue, pink 4, red 7, orange 7, cyan 3"
        )
    return cards


def _rows(text: str) -> Iterator[_Row]:
    """The rows that are neither empty nor comments."""
    reader = csv.reader(io.StringIO(text), delimiter=_delimiter(text), skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            texts = [cell.strip() for cell in cells]
            row = _Row(line, texts)
            if any(texts) and not (texts[0].startswith("#") and len(row.filled()) == 1):
                yield row
            line = reader.line_num + 1
    except csv.Error:
        raise SetupError(at(line, 1, say("a quotation mark is opened and never closed"))) from None


def _delimiter(text: str) -> str:
    # csv.Sniffer gives up on titles and empty rows. Cards outnumber both, so counting lines does not.
    lines = text.split("\n")
    counts = {mark: sum(line.count(mark) >= len(GHOSTS) - 1 for line in lines) for mark in "\t;|,"}
    best = max(counts, key=lambda mark: counts[mark])
    return best if counts[best] else next((mark for mark in counts if mark in text), " ")


def _is_card(row: _Row) -> bool:
    """Generous, because a mistyped first card must be reported and not passed over as a title."""
    cells = row.filled()
    named = sum(map(_names_a_ghost, cells))
    numbered = sum(split_move(cell.text)[1].isdecimal() for cell in cells)
    if any(pile_in(cell.text) for cell in cells):
        return named + numbered > 1
    return (named > 1 and numbered > 0) or (named > 0 and numbered >= len(GHOSTS))


def _names_a_ghost(cell: Cell) -> bool:
    return split_move(cell.text)[0].casefold() in GHOST_NAMES


def _has_colours(text: str) -> bool:
    rows = islice(_rows(text), _TITLE_LINES + limits.DECK_CARDS)
    return any(pile_in(cell.text) for row in rows if len(row.filled()) > 2 for cell in row.filled())


def _by_position(row: _Row, coloured: bool) -> list[Cell]:
    """With no header: perhaps the card's number, its colour, and moves in one cell or two."""
    cells = row.filled()
    # Before a ghost's name, a number may be its steps. It is not if the row ends with steps.
    if (
        len(cells) > 1
        and cells[0].text.isdecimal()
        and (not _names_a_ghost(cells[1]) or cells[-1].text[-1].isdecimal())
    ):
        del cells[0]
    pile = next((cell for cell in cells if pile_in(cell.text)), None)
    if (
        pile is None
        and not _names_a_ghost(cells[0])
        and (coloured or sum(map(_names_a_ghost, cells)) >= len(GHOSTS))
    ):
        pile = cells[0]
    moves: list[Cell] = []
    for cell in cells:
        if cell is pile:
            continue
        if moves and _belong_together(moves[-1].text, cell.text):
            moves[-1] = _joined(moves[-1], cell)
        else:
            moves.append(cell)
    return [pile or Cell("" if coloured else "blue", cells[0].column), *moves]


def _belong_together(first: str, second: str) -> bool:
    (name, steps), (next_name, next_steps) = split_move(first), split_move(second)
    return not (steps or next_name) or not (name or next_steps)


def _joined(ghost: Cell, steps: Cell) -> Cell:
    """It stands in the column of the half that is more likely to be wrong."""
    column = steps.column if ghost.text.casefold() in GHOST_NAMES else ghost.column
    return Cell(f"{ghost.text} {steps.text}".strip(), column)


def _layout_under(header: _Row, coloured: bool) -> _Layout | None:
    """How to read the rows below, if this row is a header."""
    headings = [re.sub(r"[\W_]", "", text.casefold()) for text in header.texts]
    # Three bare names beside "blue" are no card: they head columns, with cyan misnamed.
    misnamed = sum(heading in GHOST_NAMES for heading in headings) == len(GHOSTS) - 1
    if any(pile_in(heading) for heading in headings) and not misnamed:
        return None
    moves = _move_columns(headings) or _ghost_columns(headings, header)
    if moves is None:
        return None
    piles = [index for index, heading in enumerate(headings) if heading in _PILE_HEADINGS]
    if len(piles) > 1:
        raise SetupError(at(header.line, piles[1] + 1, say("a second column for the card's colour")))

    def colour(row: _Row) -> Cell:
        if piles:
            return row.cell(piles[0])
        # Any text under an unknown heading may be meant as the colour, so it must not pass for blue.
        known = {index + 1 for index, heading in enumerate(headings) if _is_known(heading)}
        others = [cell for cell in row.filled() if cell.column not in known and not cell.text.isdecimal()]
        others.sort(key=lambda cell: pile_in(cell.text) is None)
        return others[0] if others else Cell("" if coloured else "blue", 1)

    def layout(row: _Row) -> list[Cell]:
        beyond = [cell for cell in row.filled() if cell.column > header.filled()[-1].column]
        return [colour(row), *moves(row), *filter(_names_a_ghost, beyond)]

    return layout


def _is_known(heading: str) -> bool:
    return heading in (*GHOST_NAMES, "order", "note", "notes") or _move_heading(heading) is not None


def _move_heading(heading: str) -> tuple[bool, str] | None:
    """Whether it heads steps rather than a ghost, and the move's number if it has one."""
    if not heading or heading.isdecimal():
        return None
    for word, digit in _ORDINALS.items():
        heading = heading.replace(word, digit)
    parts = _MOVE_HEADING.fullmatch(heading)
    return ("step" in heading, parts["before"] + parts["after"]) if parts else None


def _move_columns(headings: list[str]) -> _Layout | None:
    """Columns such as `ghost 1` and `steps 1`, or `first` alone. Those with no number count from the left."""
    ghosts: list[tuple[str, int]] = []
    steps: list[tuple[str, int]] = []
    for index, heading in enumerate(headings):
        if found := _move_heading(heading):
            (steps if found[0] else ghosts).append((found[1], index))
    if len(ghosts) != len(GHOSTS) or len(steps) not in (0, len(GHOSTS)):
        return None
    ghosts.sort()
    steps.sort()
    if not steps:
        return lambda row: [row.cell(index) for _, index in ghosts]
    return lambda row: [
        _joined(row.cell(g), row.cell(s)) for (_, g), (_, s) in zip(ghosts, steps, strict=True)
    ]


def _ghost_columns(headings: list[str], header: _Row) -> _Layout | None:
    """A column of steps for each ghost. They move from left to right, unless `order` says otherwise."""
    named = [
        (GHOST_NAMES[heading], index) for index, heading in enumerate(headings) if heading in GHOST_NAMES
    ]
    if len(named) < len(GHOSTS) - 1 or any(heading.isdecimal() for heading in headings):
        return None
    columns = dict(named)
    if len(columns) != len(GHOSTS) or len(named) != len(GHOSTS):
        cause = say("the header must name each ghost once: {ghosts}", ghosts=", ".join(GHOSTS))
        raise SetupError(at(header.line, named[-1][1] + 1, cause))

    def layout(row: _Row) -> list[Cell]:
        order = _order(row, headings.index("order")) if "order" in headings else list(columns)
        return [_joined(Cell(ghost, 0), row.cell(columns[ghost])) for ghost in order]

    return layout


def _order(row: _Row, index: int) -> list[Colour]:
    text = row.cell(index).text
    words = re.findall(r"\w+", text.casefold())
    order = [GHOST_NAMES.get(word) for word in (words[0] if len(words) == 1 else words)]
    if len(order) != len(GHOSTS) or set(order) != set(GHOSTS):
        cause = say("the order must name each ghost once, such as PROC, not “{text}”", text=excerpt(text))
        raise SetupError(at(row.line, index + 1, cause))
    return [ghost for ghost in order if ghost]
