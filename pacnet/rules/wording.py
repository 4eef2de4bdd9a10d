"""House rules in words."""

from collections.abc import Mapping, Sequence

from pacnet.rules.options import CLASSIC, OPTIONS, PRESETS, Options, differences, of_seat, with_handicap_of
from pacnet.text import Text, joined, printable, say

#: Each preset's name, and what it is good for.
PRESET_WORDS: Mapping[str, tuple[Text, Text]] = {
    "classic": (say("Classic rules"), say("One life: the first catch ends your round.")),
    "arcade": (say("Arcade rules"), say("Three lives, fruit and bonuses, for a long match.")),
    "family": (say("Family rules"), say("Three lives and up to 15 turns: nobody is out at once.")),
    "quick": (say("Quick rules"), say("Two lives and up to 6 turns, for a short match.")),
}


def preset_of(options: Options) -> str | None:
    """The preset that these rules are, handicap aside."""
    rules = with_handicap_of(options)
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def nearest_preset(options: Options) -> str:
    return min(PRESETS, key=lambda name: len(differences(options, PRESETS[name])))


def changes(options: Options, base: Options = CLASSIC, players: Sequence[str] = ()) -> dict[str, Text]:
    """Each rule that differs from `base`, in a few words: "Ghost: 500"."""
    found = {}
    for key, value in differences(options, base).items():
        name = OPTIONS[key].name
        found[key] = name if value is True else joined(": ", (name, _value(key, value, players)))
    return found


def marked(score: str, options: Options, seat: int) -> str:
    """A score or a name, with the mark of its seat's handicap: "1,240 +2♥"."""
    extra = of_seat(options.extra_lives, seat)
    return f"{score} +{extra}♥" if extra else score


def seat_name(players: Sequence[str], seat: int) -> Text:
    name = printable(players[seat]) if seat < len(players) else ""
    return joined("", [name]) if name else say("Seat {number}", number=seat + 1)


def _value(key: str, value: int | tuple[int, ...], players: Sequence[str]) -> str | int | Text:
    if not isinstance(value, tuple):
        return say("no") if value is False else value
    if not OPTIONS[key].per_seat:
        return ", ".join(map(str, value)) or say("none")
    seats = [joined(" +", (seat_name(players, seat), count)) for seat, count in enumerate(value) if count]
    return joined(", ", seats) if seats else say("none")
