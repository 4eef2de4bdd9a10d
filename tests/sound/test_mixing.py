from array import array
from itertools import pairwise
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacnet.sound import Sound
from pacnet.sound.mixer import CEILING, Mixer
from pacnet.sound.synth import RATE
from pacnet.sound.tunes import samples_of

SOUNDS = get_args(Sound)


def read(mixer, count):
    return array("f", mixer.read(count))


@pytest.mark.parametrize("sound", SOUNDS)
def test_a_sound_is_short_audible_and_free_of_clicks(sound):
    samples = samples_of(sound)
    assert 0.05 < len(samples) / RATE < 1.5
    assert 0.05 < max(map(abs, samples)) < CEILING
    assert samples[0] == samples[-1] == 0
    assert abs(sum(samples)) / len(samples) < 0.005
    assert max(abs(b - a) for a, b in pairwise(samples)) < 0.35


def test_one_sound_comes_out_unchanged_in_pieces_of_any_size_and_then_silence():
    mixer, samples = Mixer(), samples_of("card")
    mixer.add(samples, 1)
    mixer.add(samples, 1)
    assert read(mixer, 1) + read(mixer, 479) + read(mixer, len(samples)) == samples + array("f", [0] * 480)
    assert not any(read(mixer, 480))


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(SOUNDS), st.integers(1, 900)), min_size=4, max_size=14))
def test_sounds_that_overlap_never_clip(sounds):
    mixer, heard = Mixer(), array("f")
    for sound, gap in sounds:
        mixer.add(samples_of(sound), 1)
        heard += read(mixer, gap)
    heard += read(mixer, RATE // 2)
    assert 0.05 < max(map(abs, heard)) <= CEILING + 1e-6
