import pytest

from pacnet_ui.sound import Sounds, output
from tests.support import sample
from tests.ui.hands import press, wait_to_read


@pytest.fixture
def hear(monkeypatch, settings):
    """What the speaker is asked for in two whole matches."""
    played = []
    monkeypatch.setattr(output().speaker, "play", lambda *sound: played.append(sound))

    def hear():
        sounds = Sounds(settings, settings)
        for name in ("arcade-three-players", "classic-later-levels"):
            for moment in sample(name).timeline.moments:
                sounds.begin(moment)
                for effect in moment.effects:
                    sounds.effect(effect)
        return played

    return hear


def test_all_that_happens_has_its_sound_at_the_chosen_volume(hear, settings):
    settings.volume = 50
    names = "roll card chomp chomp_again glide pellet bonus ghost_eaten power_ends revived caught cleared"
    assert set(hear()) == {(name, 0.25) for name in names.split()}


def test_muted_there_is_silence(hear, settings):
    settings.muted = True
    assert hear() == []


def test_preferences_say_that_there_is_no_device(make_window, qtbot):
    window = make_window()
    press(window, "Ctrl+,")
    wait_to_read(qtbot, window, "No sound device was found")
