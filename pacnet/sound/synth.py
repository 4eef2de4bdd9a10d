"""A few instruments. Each gives samples that start and end at nothing, so that no note clicks.

A pitch is in semitones from the A above middle C.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import cos, exp, sin, tau
from operator import add
from random import Random

RATE = 24000
Samples = Sequence[float]

_ATTACK_SECONDS = 0.003
_RELEASE_SECONDS = 0.012


def bell(pitch: float, seconds: float = 0.35) -> Samples:
    """A struck bar: bright at first, then pure."""
    return _struck(pitch, seconds, ((1, 1, 1), (2, 0.3, 1.6), (4, 0.14, 3.5)))


def knock(pitch: float, seconds: float = 0.05) -> Samples:
    """Wood, whose overtones are out of tune."""
    return _struck(pitch, seconds, ((1, 1, 1), (1.58, 0.6, 1.3), (2.71, 0.4, 1.8), (4.13, 0.2, 2.5)))


def voice(pitch: float, seconds: float, to: float | None = None, wobble: float = 0) -> Samples:
    """A soft square wave, as of an old arcade. It glides `to` a pitch, and wobbles by so many semitones."""
    count, glide = round(seconds * RATE), 0 if to is None else to - pitch
    phases = accumulate(
        _radians(pitch + glide * n / count + wobble * sin(tau * 11 * n / RATE)) for n in range(count)
    )
    return _shaped(
        (sin(phase) + 0.24 * sin(3 * phase) + 0.08 * sin(5 * phase)) * (1 - (n / count) ** 2)
        for n, phase in enumerate(phases)
    )


def swish(pitch: float, seconds: float, to: float) -> Samples:
    """Air or paper: noise that swells and fades, through a filter that glides."""
    count, noise = round(seconds * RATE), Random(0).random
    samples, last, before = [], 0.0, 0.0
    for n in range(count):
        ringing = 2 * 0.88 * cos(_radians(pitch + (to - pitch) * n / count)) * last - 0.88**2 * before
        last, before = ringing + noise() - 0.5, last
        samples.append(0.9 * (last - before) * sin(tau / 2 * n / count) ** 2)
    return _shaped(samples)


def arrange(peak: float, notes: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Notes, each with its start in seconds and its level, as one sound whose highest sample is `peak`."""
    whole: list[float] = []
    for seconds, level, samples in notes:
        start = round(seconds * RATE)
        end = start + len(samples)
        whole += [0.0] * (end - len(whole))
        whole[start:end] = map(add, whole[start:end], [level * sample for sample in samples])
    gain = peak / max(map(abs, whole))
    return array("f", [gain * sample for sample in whole])


def _struck(pitch: float, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Samples:
    """Each partial is a multiple of the frequency, a level, and how much faster than the note it dies."""
    count = round(seconds * RATE)
    samples = [0.0] * count
    for multiple, level, haste in partials:
        step, decay, heard = multiple * _radians(pitch), -5 * haste / count, round(count / haste)
        # Above half the rate it would fold back as a false note.
        if step < tau * 0.45:
            samples[:heard] = [samples[n] + level * exp(decay * n) * sin(step * n) for n in range(heard)]
    return _shaped(samples)


def _shaped(raw: Iterable[float]) -> Samples:
    samples, attack, release = list(raw), round(_ATTACK_SECONDS * RATE), round(_RELEASE_SECONDS * RATE)
    for n in range(attack):
        samples[n] *= n / attack
    for n in range(release):
        samples[-1 - n] *= n / release
    return samples


def _radians(pitch: float) -> float:
    """For each sample."""
    return tau * 440 * 2 ** (pitch / 12) / RATE
