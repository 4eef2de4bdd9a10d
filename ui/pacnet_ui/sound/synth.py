"""Every sound as a few gliding notes, and those as a WAV file."""

import io
import wave
from array import array
from collections.abc import Mapping, Sequence
from math import sin, tau
from typing import NamedTuple

RATE = 22050
_LOUDEST = 0.4 * 32767
_ATTACK_SECONDS = 0.004


class Note(NamedTuple):
    seconds: float
    #: In semitones from the A above middle C, at its start and at its end.
    pitch: float
    glide_to: float | None = None
    level: float = 1


def _run(seconds: float, *pitches: int, last: float = 0.25) -> list[Note]:
    return [Note(seconds, pitch) for pitch in pitches[:-1]] + [Note(last, pitches[-1])]


TUNES: Mapping[str, Sequence[Note]] = {
    "roll": [
        Note(0.04 + 0.012 * bounce, pitch, pitch - 14, 0.6) for bounce, pitch in enumerate((5, 1, 7, 0, 3))
    ],
    "card": [Note(0.12, -12, 3, 0.4), Note(0.06, -5, -17, 0.6)],
    "chomp": [Note(0.06, -2, -9, 0.5)],
    "chomp_again": [Note(0.06, -9, -2, 0.5)],
    "glide": [Note(0.16, -17, -12, 0.35)],
    "pellet": _run(0.06, -2, 2, 5, 10),
    "bonus": _run(0.07, 10, 15, 19, last=0.18),
    "ghost_eaten": [Note(0.2, -9, 15), Note(0.15, 19, level=0.6)],
    "power_ends": [Note(0.1, 2, level=0.5), Note(0.2, -5, level=0.5)],
    "revived": [Note(0.1, -10, -5, 0.5), Note(0.15, -5, -2, 0.5)],
    "caught": [Note(0.16, 3, 1), Note(0.16, 0, -2), Note(0.16, -4, -6), Note(0.45, -7, -16)],
    "cleared": _run(0.09, 3, 7, 10, 7, 10, 15, last=0.4),
    "call": _run(0.13, 7, 12, last=0.35),
    "ping": [Note(0.22, 17, level=0.6)],
}


def wav(notes: Sequence[Note]) -> bytes:
    samples = array("h")
    for note in notes:
        samples.extend(_samples(note))
    with wave.open(buffer := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", ""))
        file.writeframes(samples.tobytes())
    return buffer.getvalue()


def _samples(note: Note) -> list[int]:
    """A sine with a touch of its third harmonic. It starts and ends at nothing, so that it never clicks."""
    count, phase, samples = round(note.seconds * RATE), 0.0, []
    glide = 0 if note.glide_to is None else note.glide_to - note.pitch
    for index in range(count):
        part = index / count
        phase += tau * 440 * 2 ** ((note.pitch + glide * part) / 12) / RATE
        loudness = note.level * min(index / RATE / _ATTACK_SECONDS, 1) * (1 - part) ** 1.5
        samples.append(round(_LOUDEST * loudness * (sin(phase) + 0.12 * sin(3 * phase))))
    return samples
