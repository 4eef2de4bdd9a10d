"""The house rules as one table, and the presets.

Each field of `Options` is a row. `--set`, the lobby, the rules page and match headers all work from the rows.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, get_type_hints

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from pacnet import limits
from pacnet.rules.errors import SetupError
from pacnet.text import Text, excerpt, say

Value = bool | int | tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Option:
    name: Text
    about: Text
    #: What a number may be. An option without is a switch.
    values: range | None = None
    #: An option with this is a list of up to so many numbers.
    length: int = 0
    #: Whether that list has a number for each seat, where a missing one is 0. Presets leave it alone.
    per_seat: bool = False
    #: The version of the match format that brought it. Older matches are played with its default.
    since: int = 1

    @property
    def allowed(self) -> Text:
        if self.values is None:
            return say("true or false")
        least, most = self.values[0], self.values[-1]
        if not self.length:
            return say("a whole number from {least} to {most}", least=least, most=most)
        return say(
            "a list of up to {count} whole numbers from {least} to {most}",
            count=self.length,
            least=least,
            most=most,
        )

    def allows(self, value: Any) -> bool:
        if self.values is None:
            return True
        if self.length:
            return len(value) <= self.length and all(number in self.values for number in value)
        return value in self.values


class Options(Struct, frozen=True, kw_only=True):
    """The defaults are the classic rules. Raises SetupError for a value out of range."""

    lives: Annotated[
        int,
        Option(say("Lives"), say("Pac-Man's round ends when he has been caught this often."), limits.LIVES),
    ] = 1
    dot: Annotated[int, Option(say("Dot"), say("Points for each dot."), limits.POINTS)] = 10
    pellet: Annotated[int, Option(say("Pellet"), say("Points for each power pellet."), limits.POINTS)] = 50
    ghost: Annotated[int, Option(say("Ghost"), say("Points for each ghost eaten."), limits.POINTS)] = 200
    section: Annotated[
        int, Option(say("Quarter"), say("Points for the last dot of a quarter of the maze."), limits.POINTS)
    ] = 0
    fruit: Annotated[
        tuple[int, ...],
        Option(
            say("Fruit"),
            say("Points for each fruit, in order. One appears whenever a quarter is emptied."),
            limits.POINTS,
            limits.FRUITS,
        ),
    ] = ()
    may_stop: Annotated[
        bool, Option(say("May stop"), say("Any piece may end its move early, after at least one step."))
    ] = False
    turn_limit: Annotated[
        int,
        Option(
            say("Turn limit"), say("A round ends after this many turns, caught or not."), limits.TURN_LIMIT
        ),
    ] = 200
    extra_lives: Annotated[
        tuple[int, ...],
        Option(
            say("Extra lives"),
            say("A younger or newer player gets more lives as Pac-Man. Their score is marked."),
            limits.EXTRA_LIVES,
            limits.PLAYERS[-1],
            per_seat=True,
            since=2,
        ),
    ] = ()

    def __post_init__(self) -> None:
        for key, option in OPTIONS.items():
            value = getattr(self, key)
            if not option.allows(value):
                raise refusal(key, list(value) if option.length else value)
            # Without its last zeros, the same handicap is always the same value.
            while option.per_seat and value and not value[-1]:
                force_setattr(self, key, value := value[:-1])


OPTIONS: Mapping[str, Option] = {
    key: hint.__metadata__[0] for key, hint in get_type_hints(Options, include_extras=True).items()
}
PER_SEAT = tuple(key for key, option in OPTIONS.items() if option.per_seat)

CLASSIC = Options()
PRESETS: Mapping[str, Options] = {
    "classic": CLASSIC,
    "arcade": Options(lives=3, section=800, fruit=(100, 200, 500)),
    "family": Options(lives=3, turn_limit=15),
    "quick": Options(lives=2, turn_limit=6),
}


def refusal(key: str, value: object) -> SetupError:
    return SetupError(
        "{key} must be {allowed}, not “{value}”", key=key, allowed=OPTIONS[key].allowed, value=excerpt(value)
    )


def changed(options: Options, changes: Mapping[str, Value]) -> Options:
    """Raises SetupError for a value out of range."""
    new = replace(options, **changes)
    new.__post_init__()  # Older releases of msgspec do not check what `replace` makes.
    return new


def differences(options: Options, base: Options = CLASSIC) -> dict[str, Any]:
    return {key: value for key in OPTIONS if (value := getattr(options, key)) != getattr(base, key)}


def with_handicap_of(options: Options, other: Options = CLASSIC) -> Options:
    """These rules with the other's options for single seats, or with none."""
    return changed(options, {key: getattr(other, key) for key in PER_SEAT})


def of_seat(numbers: tuple[int, ...], seat: int) -> int:
    return numbers[seat] if seat < len(numbers) else 0


def stored(options: Options) -> dict[str, Any]:
    """As plain data. An option newer than the first format is left out unless it is used."""
    used = differences(options)
    return {key: getattr(options, key) for key, option in OPTIONS.items() if option.since == 1 or key in used}
