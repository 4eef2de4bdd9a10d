"""The house rules, and the two presets."""

from collections.abc import Mapping

from msgspec import Struct

from pacnet import limits
from pacnet.rules.errors import SetupError
from pacnet.text import Text, excerpt, say

#: The options that are one whole number, and what each may be.
RANGES: Mapping[str, range] = {
    "lives": limits.LIVES,
    "dot": limits.POINTS,
    "pellet": limits.POINTS,
    "ghost": limits.POINTS,
    "section": limits.POINTS,
    "turn_limit": limits.TURN_LIMIT,
}


def allowed(key: str) -> Text:
    """What an option may be, in words."""
    if key == "may_stop":
        return say("true or false")
    if key == "fruit":
        return say(
            "a list of up to {count} whole numbers from {least} to {most}",
            count=limits.FRUITS,
            least=limits.POINTS[0],
            most=limits.POINTS[-1],
        )
    return say("a whole number from {least} to {most}", least=RANGES[key][0], most=RANGES[key][-1])


def refusal(key: str, value: object) -> SetupError:
    return SetupError(
        "{key} must be {allowed}, not “{value}”", key=key, allowed=allowed(key), value=excerpt(value)
    )


class Options(Struct, frozen=True, kw_only=True):
    """The defaults are the classic rules. Raises SetupError for a value out of range."""

    lives: int = 1
    dot: int = 10
    pellet: int = 50
    ghost: int = 200
    section: int = 0
    fruit: tuple[int, ...] = ()
    may_stop: bool = False
    turn_limit: int = 200

    def __post_init__(self) -> None:
        for key, values in RANGES.items():
            if getattr(self, key) not in values:
                raise refusal(key, getattr(self, key))
        if len(self.fruit) > limits.FRUITS or any(points not in limits.POINTS for points in self.fruit):
            raise refusal("fruit", list(self.fruit))


PRESETS: Mapping[str, Options] = {
    "classic": Options(),
    "arcade": Options(lives=3, section=800, fruit=(100, 200, 500)),
}
