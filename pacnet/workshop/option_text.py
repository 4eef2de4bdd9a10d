"""House rules as they are typed: `lives=3`, `fruit=100,200,500`, `may_stop=yes`."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from pacnet.rules import Options, SetupError
from pacnet.rules.options import allowed, refusal
from pacnet.text import excerpt

KEYS = Options.__struct_fields__

_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_NUMBER = re.compile(r"\+?[0-9]{1,12}")
_THOUSANDS = re.compile(r"[0-9][,\s]0[0-9]")


def with_settings(options: Options, settings: Iterable[str]) -> Options:
    """The options after each `KEY=VALUE` in turn. Raises SetupError, which says what is allowed."""
    for setting in settings:
        name, equals, value = setting.partition("=")
        key = name.strip().casefold().replace("-", "_")
        if key not in KEYS:
            raise SetupError(
                "there is no rule “{key}”; the rules are {known}",
                key=excerpt(name),
                known="; ".join(f"{key} ({allowed(key)})" for key in KEYS),
            )
        if not equals:
            raise SetupError("write {key}=VALUE, where the value is {allowed}", key=key, allowed=allowed(key))
        options = with_value(options, key, value)
    return options


def with_value(options: Options, key: str, text: str) -> Options:
    """Raises SetupError, which says what is allowed."""
    value = _value(key, text.strip().casefold())
    if value is None:
        raise refusal(key, text)
    changes: dict[str, object] = {key: value}
    changed = replace(options, **changes)
    changed.__post_init__()  # Older releases of msgspec do not check what `replace` makes.
    return changed


def _value(key: str, text: str) -> bool | int | tuple[int, ...] | None:
    if key == "may_stop":
        return _SWITCH.get(text)
    if key != "fruit":
        return int(text) if _NUMBER.fullmatch(text) else None
    inside = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    words = [] if text == "none" else re.findall(r"[^\s,;]+", inside)
    if _THOUSANDS.search(inside):
        raise SetupError("“{text}” could be one fruit or two; write a thousand as 1000", text=excerpt(text))
    return tuple(map(int, words)) if all(map(_NUMBER.fullmatch, words)) else None
