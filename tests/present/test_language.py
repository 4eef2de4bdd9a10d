import pytest

from pacnet.present import narration
from pacnet.present.language import CZECH, ENGLISH
from pacnet.text import Text, amount, joined


@pytest.mark.parametrize(
    ("count", "english", "czech"),
    [
        (0, "0 steps", "0 kroků"),
        (1, "1 step", "1 krok"),
        (4, "4 steps", "4 kroky"),
        (22, "22 steps", "22 kroků"),
    ],
)
def test_one_text_has_its_plural_in_each_language_at_once(count, english, czech):
    text = narration.steps(count)
    assert (ENGLISH.words(text), CZECH.words(text)) == (english, czech)


def test_only_an_amount_gets_a_separator_between_thousands():
    text = joined(" / ", (amount(12500), 47474))
    assert (ENGLISH.words(text), CZECH.words(text)) == ("12,500 / 47474", "12\xa0500 / 47474")


def test_a_name_is_never_read_as_a_template():
    assert CZECH.words(joined(" ", ("%n {1}", "up"))) == "%n {1} up"


@pytest.mark.parametrize("values", [{}, {"n": "many"}, {"n": -3}])
def test_a_plural_from_another_computer_is_shown_whatever_its_count(values):
    assert "krok" in CZECH.words(Text("%n step(s)", values))
