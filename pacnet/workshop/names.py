"""The names that players give to their mazes, decks and house rules."""

import unicodedata
from collections.abc import Iterable

from pacnet.rules import SetupError
from pacnet.text import clean_name

NAME_LENGTH = 40


def checked_name(name: str, built_in: Iterable[str]) -> str:
    """The name with its blanks tidied. Raises SetupError if it cannot be used."""
    name = clean_name(name)
    if not 0 < len(name) <= NAME_LENGTH:
        raise SetupError("give it a name of 1 to {most} characters", most=NAME_LENGTH)
    if same_name(name, built_in):
        raise SetupError("“{name}” is built in; choose another name", name=name)
    return name


def same_name(name: str, names: Iterable[str]) -> str | None:
    """The one of the names that Windows or macOS would take for the same, if any."""
    return next((known for known in names if _folded(known) == _folded(name)), None)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", clean_name(name)).casefold()
