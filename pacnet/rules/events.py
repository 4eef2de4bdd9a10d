"""The three things that can happen in a match. All else follows from them."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from pacnet.rules.errors import RuleError
from pacnet.rules.pieces import Piece
from pacnet.text import excerpt


class Roll(Struct, frozen=True, tag_field="event", tag="roll"):
    dice: tuple[int, ...]


class Draw(Struct, frozen=True, tag_field="event", tag="card"):
    card: int


class Move(Struct, frozen=True, tag_field="event", tag="move"):
    """One whole move. The path is the steps really taken, as the letters U, D, L and R."""

    piece: Piece
    path: str


Event = Roll | Draw | Move

_KINDS: Mapping[str, type[Event]] = {"roll": Roll, "card": Draw, "move": Move}


def read_event(line: Mapping[str, object]) -> Event | None:
    """The event that a parsed JSON line holds, or None if it is of a kind that the rules ignore."""
    kind = line.get("event")
    if not isinstance(kind, str) or kind not in _KINDS:
        return None
    try:
        return msgspec.convert(line, _KINDS[kind])
    except msgspec.ValidationError as error:
        raise RuleError(
            "this {kind} event is malformed: {cause}", kind=kind, cause=excerpt(error, 160)
        ) from None


def write_event(event: Event) -> dict[str, Any]:
    """An event as the plain data of a JSON line."""
    line: dict[str, Any] = msgspec.to_builtins(event)
    return line
