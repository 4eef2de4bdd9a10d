import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacnet.text import clean_name, printable, say


@pytest.mark.parametrize(
    "typed",
    ["\u200b", " \u00a0\u3000", "\u200d\u200c", "\ufeff\u2060\u00ad", "\u3164\u2800", "\ufe0f \u0301"],
)
def test_a_name_that_shows_nothing_is_no_name(typed):
    assert clean_name(typed) == ""


@pytest.mark.parametrize("typed", ["\u202aAda  Nová\u202c", "A\u200bda\tNová\u200d\n", "\u3164Ada\u00a0Nová"])
def test_names_that_look_the_same_are_the_same(typed):
    assert clean_name(typed) == "Ada Nová"


SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("name", ["Žofie", "👩\u200d🚀", "❤\ufe0f", SCOTLAND, "علی\u200cرضا", "देवी", "花子"])
def test_every_script_and_emoji_stays_whole(name):
    assert clean_name(name) == name


@given(st.text(st.characters() | st.sampled_from(" \u200b\u200d\u0301\u3164\x1b")))
def test_cleaning_is_done_in_one_go_and_never_lengthens(typed):
    name = clean_name(typed)
    assert clean_name(name) == name == printable(name) and len(name) <= len(typed)


def test_a_name_that_was_cut_short_ends_its_sentence_without_a_full_stop():
    assert str(say("Paused by {name}.", name="Maximilia…")) == "Paused by Maximilia…"
    assert str(say("Paused by {name}. {more}", name="Ada", more="So….")) == "Paused by Ada. So…."
