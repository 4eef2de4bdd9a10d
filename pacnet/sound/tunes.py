"""What each sound is made of. All are in C major, so that those which overlap agree."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from pacnet.sound import Sound
from pacnet.sound.synth import Samples, arrange, bell, knock, swish, voice

Note = tuple[float, float, Samples]

C4, E4, G4, A4, C5, D5, E5, G5, A5, C6, E6, G6 = -9, -5, -2, 0, 3, 5, 7, 10, 12, 15, 19, 22
#: What comes in every turn stays in the background, and what is rare stands out.
_QUIET, _PLAIN, _LOUD = 0.2, 0.4, 0.6


@cache
def samples_of(sound: Sound) -> Samples:
    peak, notes = _TUNES[sound]
    return arrange(peak, notes())


def _run(play: Callable[[float], Samples], gap: float, *pitches: int, start: float = 0) -> Iterator[Note]:
    return ((start + index * gap, 1, play(pitch)) for index, pitch in enumerate(pitches))


def _chord(start: float, seconds: float, *pitches: int) -> Iterator[Note]:
    return ((start + index * 0.012, 0.7, bell(pitch, seconds)) for index, pitch in enumerate(pitches))


def _blip(pitch: float) -> Samples:
    return voice(pitch, 0.09)


def _dice() -> Iterator[Note]:
    """Three dice, each of which bounces ever sooner and softer."""
    for thrown, pitch, gap in ((0, 14, 0.15), (0.04, 19, 0.17), (0.09, 10, 0.13)):
        for bounce in range(5):
            yield thrown, 0.68**bounce, knock(pitch + bounce % 2 * 2.5)
            thrown += gap * 0.72**bounce


def _caught() -> Iterator[Note]:
    yield 0, 1, knock(-20, 0.2)
    for index, pitch in enumerate((E5, C5, A4)):
        yield 0.06 + index * 0.19, 0.8, voice(pitch, 0.18, pitch - 1.5)
    yield 0.63, 0.9, voice(E4, 0.55, E4 - 9, wobble=0.7)


_TUNES: Mapping[Sound, tuple[float, Callable[[], list[Note]]]] = {
    "roll": (_PLAIN, lambda: [*_dice()]),
    "card": (0.3, lambda: [(0, 0.7, swish(16, 0.17, 36)), (0.16, 1, knock(-4, 0.07))]),
    "chomp": (0.14, lambda: [(0, 1, voice(G4, 0.06, C4))]),
    "chomp_again": (0.14, lambda: [(0, 1, voice(C4, 0.06, G4))]),
    "glide": (0.08, lambda: [(0, 1, voice(G4 - 12, 0.16, C4, wobble=0.5))]),
    "pellet": (0.35, lambda: [*_run(_blip, 0.06, C4, G4, C5), (0.18, 1, voice(G5, 0.3, wobble=0.5))]),
    "bonus": (_PLAIN, lambda: [*_run(bell, 0.07, G5, C6, E6)]),
    "ghost_eaten": (_LOUD, lambda: [(0, 0.8, voice(C4, 0.2, C6, wobble=1)), *_chord(0.18, 0.42, C6, E6, G6)]),
    "power_ends": (_QUIET, lambda: [(0, 1, voice(G4, 0.11)), (0.11, 1, voice(E4, 0.22, C4))]),
    "revived": (_QUIET, lambda: [(0, 1, voice(C4, 0.26, A4, wobble=0.8))]),
    "cleared": (
        _LOUD,
        lambda: [*_run(_blip, 0.09, C5, E5, G5, D5, G5, A5), *_chord(0.56, 0.72, C5, G5, C6, E6)],
    ),
    "escape": (_PLAIN, lambda: [(0, 1, swish(34, 0.3, 8)), *_run(bell, 0.1, D5, G5, start=0.25)]),
    "caught": (0.5, lambda: [*_caught()]),
    "round": (0.5, lambda: [*_run(_blip, 0.12, G4, G4, C5), *_chord(0.36, 0.52, C5, E5, G5)]),
    "lead": (_LOUD, lambda: [*_run(bell, 0.07, C5, E5, G5, C6), *_chord(0.32, 0.56, G5, C6, G6)]),
    "your_turn": (_PLAIN, lambda: [(0, 0.8, bell(G5)), (0.13, 1, bell(C6, 0.5))]),
    "nudge": (0.5, lambda: [*_run(lambda pitch: knock(pitch, 0.11), 0.13, G4, G4, C5)]),
    "chat": (_QUIET, lambda: [(0, 0.7, bell(E5, 0.08)), (0.06, 1, bell(A5, 0.16))]),
    "ping": (0.3, lambda: [(0, 1, bell(E6, 0.25)), (0.14, 0.25, bell(E6, 0.25))]),
}
