import io
import sys
import wave
from array import array
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject

from pacnet_ui.bridge import jobs
from pacnet_ui.sound import Sounds, player
from pacnet_ui.sound.synth import RATE, TUNES, wav
from tests.support import sample


@pytest.fixture
def hear(monkeypatch, qtbot, settings):
    """Plays a whole match on a computer with these audio devices, or with None for no QtMultimedia."""
    played = []

    class Effect(QObject):
        def setSource(self, url):
            with wave.open(url.toLocalFile()):
                self.name = url.fileName().removesuffix(".wav")

        def setVolume(self, volume):
            self.volume = volume

        def play(self):
            played.append((self.name, self.volume))

    def hear(devices):
        module = SimpleNamespace(
            QSoundEffect=Effect, QMediaDevices=SimpleNamespace(audioOutputs=lambda: devices)
        )
        monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None if devices is None else module)
        sounds = Sounds(settings, settings)
        qtbot.waitUntil(lambda: not jobs._running, timeout=60_000)
        for name in ("arcade-three-players", "classic-later-levels"):
            for moment in sample(name).timeline.moments:
                sounds.begin(moment)
                for effect in moment.effects:
                    sounds.effect(effect)
        return played

    player._speaker.cache_clear()
    yield hear
    player._speaker.cache_clear()


def test_every_sound_is_short_gentle_and_free_of_clicks():
    for notes in TUNES.values():
        with wave.open(io.BytesIO(wav(notes))) as file:
            samples = array("h", file.readframes(file.getnframes()))
        assert len(samples) < RATE
        assert 2000 < max(map(abs, samples)) < 16384
        assert abs(samples[0]) + abs(samples[-1]) < 10


def test_all_that_happens_has_its_sound_at_the_chosen_volume(hear, settings):
    settings.volume = 50
    assert set(hear(["speaker"])) == {(name, 0.25) for name in TUNES.keys() - {"call", "ping"}}


@pytest.mark.parametrize(("devices", "muted"), [(None, False), ([], False), (["speaker"], True)])
def test_without_the_extra_without_a_device_or_muted_there_is_silence(hear, settings, devices, muted):
    settings.muted = muted
    assert hear(devices) == []
