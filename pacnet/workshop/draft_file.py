"""Unsaved work of an editor, as it is kept on disk in case of a crash."""

from typing import Literal

import msgspec
from msgspec import Struct

from pacnet import limits
from pacnet.rules import SetupError
from pacnet.rules.game import checked
from pacnet.workshop.cards import CELLS, Cells
from pacnet.workshop.maze_file import read_rows, write_maze
from pacnet.workshop.presets_file import read_versioned
from pacnet.workshop.sketch import Rows

FORMAT = "pacnet-draft"
VERSION = 1

Kind = Literal["maze", "deck"]


class Draft(Struct, frozen=True):
    #: The name under which it was last saved, if it was.
    name: str
    content: Rows | tuple[Cells, ...]


def write_draft(kind: Kind, draft: Draft) -> bytes:
    return msgspec.json.encode(
        {"format": FORMAT, "version": VERSION, "name": draft.name, kind: draft.content}
    )


def read_draft(kind: Kind, data: bytes) -> Draft:
    """Raises SetupError unless an editor can show it."""
    plain = read_versioned(data, FORMAT, VERSION)
    name = checked(plain.get("name"), str, "name")
    if kind == "maze":
        return Draft(name, read_rows(write_maze(checked(plain.get(kind), Rows, kind))))
    cards = checked(plain.get(kind), tuple[Cells, ...], kind)
    if len(cards) > limits.DECK_CARDS or any(len(cells) != CELLS for cells in cards):
        raise SetupError("this is not a {format} file", format=FORMAT)
    return Draft(name, cards)
