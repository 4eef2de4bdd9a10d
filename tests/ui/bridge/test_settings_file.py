import json

import pytest
from msgspec.structs import replace

from pacnet_ui.bridge.settings import SettingsFile
from pacnet_ui.settings import Choices
from tests.support import DATA

SAMPLE = (DATA / "settings-1.json").read_text("utf-8")
CHOSEN = Choices(
    name="Bedřich 👻",
    language="cs",
    volume=35,
    muted=True,
    animation_speed=2.0,
    reduced_motion=True,
    high_contrast=True,
    opponent="hard",
    window=b"\1\2\3",
)


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_format_one_is_read_however_an_editor_saved_it(file, encoding):
    file.write_text(SAMPLE, encoding)
    stored = SettingsFile()
    assert (stored.settings.choices, stored.notice) == (CHOSEN, None)


def test_the_first_start_has_the_defaults_and_writes_nothing(home):
    stored = SettingsFile()
    stored.flush()
    assert (stored.settings.choices, stored.notice, home.exists()) == (Choices(), None, False)


def test_changes_are_saved_by_themselves_in_format_one(qtbot, home):
    stored = SettingsFile()
    for name in Choices.__struct_fields__:
        setattr(stored.settings, name, getattr(CHOSEN, name))
    qtbot.waitUntil(stored.path.exists)
    assert json.loads(stored.path.read_bytes()).items() >= json.loads(SAMPLE).items()


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\xfe\xfd", b"[]", b"{}", SAMPLE[:60].encode(), b'{"a":' * 9000],
    ids=lambda data: len(data),
)
def test_a_damaged_file_gives_the_defaults_and_a_notice_and_is_kept(file, data):
    file.write_bytes(data)
    stored = SettingsFile()
    stored.flush()
    kept = file.with_name("settings.damaged.json")
    assert stored.settings.choices == Choices()
    assert str(kept) in str(stored.notice)
    assert kept.read_bytes() == data
    assert SettingsFile().notice is None


def test_one_bad_value_does_not_cost_the_others(file):
    file.write_text(SAMPLE.replace("35", "350"), "utf-8")
    stored = SettingsFile()
    stored.flush()
    assert "damaged" in str(stored.notice)
    again = SettingsFile().settings
    assert (again.name, again.volume) == (CHOSEN.name, Choices().volume)


def test_a_newer_file_is_used_as_far_as_it_goes_and_left_untouched(file):
    newer = SAMPLE.replace('"version": 1', '"version": 2')
    file.write_text(newer, "utf-8")
    stored = SettingsFile()
    stored.settings.volume = 1
    stored.flush()
    assert "format 2, not 1" in str(stored.notice)
    assert stored.settings.name == CHOSEN.name
    assert file.read_text("utf-8") == newer


def test_settings_that_cannot_be_saved_say_so(qtbot, home):
    home.write_text("a file where the folder should be")
    stored = SettingsFile()
    with qtbot.waitSignal(stored.failed) as failure:
        stored.settings.muted = True
    assert str(failure.args[0]).startswith(f"the settings cannot be saved: {home}")


def test_the_zoom_is_remembered_beside_the_settings_of_release_one(file):
    file.write_text(SAMPLE, "utf-8")
    stored = SettingsFile()
    stored.settings.zoom = 150
    stored.flush()
    assert SettingsFile().settings.choices == replace(CHOSEN, zoom=150)
