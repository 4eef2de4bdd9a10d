"""Sentences for players, kept apart from their values so that each screen can translate them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from unicodedata import category

from msgspec import Struct

_FIELD = re.compile(r"\{(\w+)\}(\.?)|%L?n")
# Control characters, line separators, direction overrides and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Persian words and emoji need these two inside them.
_JOINERS = "\u200c\u200d"
# Hangul fillers and the empty Braille cell are blanks in all but name.
_BLANK_LETTERS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")
_NO_INK = ("Cf", "Mn", "Me")


class Text(Struct, frozen=True):
    """An English template with `{named}` fields, and the values that fill them.

    A template with a count has `%n` for the value `n`, which also chooses the plural form.
    """

    template: str
    values: dict[str, str | int | Text] = {}

    def render(
        self, translate: Callable[[Text], str] | None = None, number: Callable[[int], str] = str
    ) -> str:
        # Not str.format: a template can come from another computer.
        def fill(field: re.Match[str]) -> str:
            value = self.values.get(field[1] or "n", field[0].removesuffix("."))
            if isinstance(value, Text):
                value = value.render(translate, number)
            said = number(value) if field[0] == "%Ln" and isinstance(value, int) else str(value)
            # A name that was cut short needs no full stop after its "…".
            return said if said.endswith("…") else said + (field[2] or "")

        return _FIELD.sub(fill, translate(self) if translate else self.template)

    def __str__(self) -> str:
        return self.render()


def say(template: str, /, **values: str | int | Text) -> Text:
    """Make a sentence. Give the template as a literal: that is how the translation script finds it."""
    return Text(template, values)


def amount(number: int) -> Text:
    """A number with the language's separator between thousands."""
    return Text("%Ln", {"n": number})


def joined(separator: str, parts: Iterable[str | int | Text]) -> Text:
    values = {str(index): part for index, part in enumerate(parts)}
    return Text(separator.join(f"{{{index}}}" for index in values), values)


class PacnetError(Exception):
    """A refusal or failure with a sentence that a player can act on."""

    def __init__(self, template: str | Text, /, **values: str | int | Text) -> None:
        self.text = template if isinstance(template, Text) else Text(template, values)
        super().__init__(self.text)


def printable(text: str) -> str:
    """The text with everything that could steer a terminal or break a line replaced."""
    return _UNPRINTABLE.sub("\ufffd", text)


def excerpt(value: object, length: int = 40) -> str:
    """A short, printable piece of untrusted input, for quoting in a message."""
    text = printable(str(value)[: length + 1])
    return text if len(text) <= length else text[:length] + "…"


def clean_name(typed: str) -> str:
    """A name or title without what cannot be seen, and with single blanks. Empty if nothing is left."""
    visible = "".join(each for each in typed if each in _JOINERS or category(each) != "Cf" or _is_tag(each))
    words = (word.strip(_JOINERS) for word in visible.translate(_BLANK_LETTERS).split())
    # Accents and variation selectors show nothing without a letter to sit on.
    return printable(" ".join(word for word in words if any(category(each) not in _NO_INK for each in word)))


def _is_tag(character: str) -> bool:
    """These spell the region of a flag such as Scotland's."""
    return "\U000e0020" <= character <= "\U000e007f"
