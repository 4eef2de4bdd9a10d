"""House rules as they are typed: `lives=3`, `fruit=100,200,500`, `may_stop=yes`."""

import re
from collections.abc import Iterable

from pacnet.rules import Options, SetupError
from pacnet.rules.options import OPTIONS, Option, Value, changed, refusal
from pacnet.text import excerpt

_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_NUMBER = re.compile(r"\+?[0-9]{1,12}")
_THOUSANDS = re.compile(r"[0-9][,\s]0[0-9]")


def with_settings(options: Options, settings: Iterable[str]) -> Options:
    """The options after each `KEY=VALUE` in turn. Raises SetupError, which says what is allowed."""
    for setting in settings:
        name, equals, value = setting.partition("=")
        key = name.strip().casefold().replace("-", "_")
        if key not in OPTIONS:
            raise SetupError(
                "there is no rule “{key}”; the rules are {known}",
                key=excerpt(name),
                known="; ".join(f"{key} ({option.allowed})" for key, option in OPTIONS.items()),
            )
        if not equals:
            raise SetupError(
                "write {key}=VALUE, where the value is {allowed}", key=key, allowed=OPTIONS[key].allowed
            )
        options = with_value(options, key, value)
    return options


def with_value(options: Options, key: str, text: str) -> Options:
    """Raises SetupError, which says what is allowed."""
    value = _value(OPTIONS[key], text.strip().casefold())
    if value is None:
        raise refusal(key, text)
    return changed(options, {key: value})


def _value(option: Option, text: str) -> Value | None:
    if option.values is None:
        return _SWITCH.get(text)
    if not option.length:
        return int(text) if _NUMBER.fullmatch(text) else None
    inside = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    words = [] if text == "none" else re.findall(r"[^\s,;]+", inside)
    if 1000 in option.values and _THOUSANDS.search(inside):
        raise SetupError("“{text}” could be one fruit or two; write a thousand as 1000", text=excerpt(text))
    return tuple(map(int, words)) if all(map(_NUMBER.fullmatch, words)) else None
