"""Putting a Text into one language. Any number of languages can be in use at once."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import msgspec

from pacnet.text import Text
from pacnet_resources import resource


class Language(NamedTuple):
    code: str
    #: In its own words, so that anyone can find theirs.
    name: str
    #: What stands between thousands.
    separator: str
    #: Which of a translation's forms goes with a count.
    plural: Callable[[int], int]

    def words(self, text: Text) -> str:
        return text.render(self._translate, self.number)

    def sentence(self, text: Text) -> str:
        """The same for a text that stands alone: it starts with a capital and ends with a full stop."""
        said = self.words(text)
        # A text that starts with a field starts with a name, which must stay as it was typed.
        if not self._translate(text).startswith("{"):
            said = said[:1].upper() + said[1:]
        return said if said.endswith((".", "!", "?", "…")) else said + "."

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", self.separator)

    def _translate(self, text: Text) -> str:
        forms, count = _catalogue(self.code).get(text.template, [text.template]), text.values.get("n")
        return forms[self.plural(count) if isinstance(count, int) and len(forms) > 1 else 0]


ENGLISH = Language("en", "English", ",", lambda n: int(n != 1))
CZECH = Language("cs", "Čeština", "\xa0", lambda n: 0 if n == 1 else 1 if 2 <= n <= 4 else 2)
LANGUAGES = {language.code: language for language in (ENGLISH, CZECH)}


@cache
def _catalogue(code: str) -> dict[str, list[str]]:
    """scripts/translations.py writes it."""
    stored = resource("translations", f"pacnet_{code}.json").read_bytes()
    return msgspec.json.decode(stored, type=dict[str, list[str]])
