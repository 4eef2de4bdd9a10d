"""A moment as frames for the page to play, so that the network's delays do not show in them."""

from math import ceil

from msgspec import Raw, json

from pacnet.match.timeline import Moment
from pacnet.present.language import Language
from pacnet.present.motion import Motion
from pacnet.present.phone import art
from pacnet.present.phone.elements import Parts
from pacnet.present.scene import Act
from pacnet.present.sounds import sound_of

#: The style sheet glides from one frame to the next in as long.
FRAME_SECONDS = 0.04
_KEPT = 24


class Films:
    """All phones of a computer see the same moments, so each is filmed once."""

    def __init__(self) -> None:
        self._made: dict[object, tuple[Moment, Raw]] = {}

    def of(self, act: Act, language: Language, calm: bool) -> Raw:
        assert act.moment
        # Keeping the moment keeps its id from being used again.
        key = id(act.moment), act.facing, act.beats, language, calm
        if key not in self._made:
            self._made[key] = act.moment, _film(Motion(act.moment, act.facing, act.beats, calm), language)
            if len(self._made) > _KEPT:
                del self._made[next(iter(self._made))]
        return self._made[key][1]


def _film(motion: Motion, language: Language) -> Raw:
    grid, frames = motion.moment.before.game.maze, []
    sounds = [(0.0, sound_of(motion.moment.event)), *((time, sound_of(cue)) for time, cue in motion.cues)]
    shown: Parts = {}
    # The last frame would be the position afterwards, which must not flash up before a catch is held.
    for time in (number * FRAME_SECONDS for number in range(ceil(motion.seconds / FRAME_SECONDS - 0.01))):
        parts = art.frame_parts(grid, motion.frame(time), language)
        changed = {name: part for name, part in parts.items() if shown.get(name) != part}
        due = [sound for when, sound in sounds if sound and time <= when < time + FRAME_SECONDS]
        if changed or due:
            frames.append((round(time, 2), changed, due))
        shown = parts
    return Raw(json.encode(frames))
