import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacnet.rules import Deck, Game, SetupError
from pacnet.workshop.cards import cells_of
from pacnet.workshop.deck_file import read_cards, read_deck, write_cards_csv, write_deck_json
from pacnet.workshop.deck_sketch import deck_problems
from pacnet_resources import resource

DECK = Deck(
    blue=((("pink", 4), ("red", 7), ("orange", 7), ("cyan", 3)),),
    yellow=((("cyan", 8), ("red", 11), ("orange", 12), ("pink", 9)),),
)
HEADER = "colour,ghost 1,steps 1,ghost 2,steps 2,ghost 3,steps 3,ghost 4,steps 4\n"
CARDS = "blue,pink,4,red,7,orange,7,cyan,3\nyellow,cyan,8,red,11,orange,12,pink,9\n"
CSV = HEADER + CARDS
JSON = write_deck_json(DECK).decode()

SAVED_AS = {
    "commas": CSV,
    "semicolons": CSV.replace(",", ";"),
    "semicolons and decimal commas": CSV.replace(",", ";").replace(";7;", ";7,00;"),
    "tabs": CSV.replace(",", "\t"),
    "spaces": CARDS.replace(",", " "),
    "quoted and padded": '"' + CSV.strip().replace(",", '", "').replace("\n", '"\n"') + '"',
    "upper case": CSV.upper(),
    "empty rows": CSV.replace("\n", "\n,,,\n\n"),
    "empty first column": "," + CSV.replace("\n", "\n,"),
    "title": "Red box, 2019 edition\n\n" + CSV,
    "title with commas over semicolons": "Ghosts, cards, and so, on\n" + CSV.replace(",", ";"),
    "title that looks like a move": "Blue 35, yellow 5, red 1\n" + CSV,
    "separator line": "sep=;\n" + CSV.replace(",", ";"),
    "no header": CARDS,
    "unknown header": "barva,duch,kroky,duch,kroky,duch,kroky,duch,kroky\n" + CARDS,
    "unnumbered header": "Color" + ",Ghost,Steps" * 4 + "\n" + CARDS,
    "repeated header": CSV.replace("\nyellow", f"\n{HEADER}yellow"),
    "numbered cards": "1,blue,pink 4,red 7,orange 7,cyan 3\n2,yellow,cyan 8,red 11,orange 12,pink 9",
    "steps first": "blue,4,pink,7,red,7,orange,3,cyan\nyellow,8,cyan,11,red,12,orange,9,pink",
    "numbered, steps first": "1,blue,4 pink,7 red,7 orange,3 cyan\n2,yellow,8,cyan,11,red,12,orange,9,pink",
    "letters": "b,P4,R7,O7,C3\ny,c8,r11,o12,p9",
    "nicknames": CSV.replace("pink", "Pinky").replace("red", "Blinky").replace("cyan", "Inky"),
    "yellow first": "\n".join(reversed(CARDS.split())),
    "other column order and notes": "no.,second,first,third,fourth,back,note\n"
    "1,red 7,pink 4,orange 7,cyan 3,blue,red 2 is torn\n2,red 11,cyan 8,orange 12,pink 9,yellow,",
    "a column for each ghost": "card,red,pink,cyan,orange,order\nblue,7,4,3,7,PROC\n"
    "yellow,11,9,8,12,cyan red orange pink",
    "spreadsheet numbers": CSV.replace("pink,4", "pink,4E+00")
    .replace("red,7", "red,'7")
    .replace("12", "12.0"),
    "full-width": CSV.replace("pink,4", "ｐｉｎｋ,４"),
    "JSON": JSON,
    "JSON in one line, with a name": json.dumps({"name": "a [b] {", **json.loads(JSON.upper())}),
    "JSON with objects": json.dumps({pile: [dict(cards[0])] for pile, cards in json.loads(JSON).items()}),
    "JSON copied from a chat": f"```json\n{JSON}```",
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_deck_loads_however_it_is_laid_out(form):
    assert read_deck(SAVED_AS[form].encode()) == DECK


@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "utf-8-sig", "utf-16"])
def test_a_deck_loads_in_any_encoding(encoding):
    assert read_deck(f"Naše hra\n{CSV}".replace("\n", "\r\n").encode(encoding)) == DECK


WRONG = {
    "line 2, column 8: cyan is missing from the card": CSV.replace(",cyan,3", ""),
    "line 2, column 7: orange is missing from the card, and red is on it twice": CSV.replace(
        "orange,7", "red,7"
    ),
    "line 1, column 4: the header must name each ghost once: red": "red,pink,blue,orange\n7,4,3,7",
    "line 2, column 2: “pnik” is no ghost": CSV.replace("pink,4", "pnik,4"),
    "line 1, column 1: a card is blue or yellow, not “bleu”": CARDS.replace("blue", "bleu"),
    "line 3, column 1: a card is blue or yellow, not “”": CSV.replace("yellow", ""),
    "line 2, column 1: a card is blue or yellow, not “yelow”": "card,red,pink,cyan,orange\nyelow,1,2,3,4",
    "line 2, column 1: a card is blue or yellow, not “žlutá”": "\nžlutá,p1,r1,o1,c1",
    "line 2, column 3: pink has “31” steps, but must have a whole number from 1 to 30": CSV.replace(
        ",4,", ",31,"
    ),
    "line 3, column 1: a card is blue or yellow, not": "kind,red,pink,cyan,orange\nyellow,1,2,3,4\n,1,2,3,4",
    "line 2, column 3: pink has “4.5” steps": CSV.replace(",4,", ",4.5,"),
    "line 2, column 3: pink has “4.000” steps": CSV.replace(",4,", ",4.000,"),
    "line 2, column 3: pink has no number of steps": CSV.replace(",4,", ",,"),
    "line 1, column 10: red is on the card twice": CARDS.replace("cyan,3", "cyan,3,red,1").replace(
        "red,1\n", "red 1\n"
    ),
    "line 1, column 4: the header must name each ghost once": "card,red,pink,cyan\nblue,1,2,3",
    "line 2, column 5: the order must name each ghost once": "red,pink,cyan,orange,order\n1,2,3,4,RRPC",
    "line 4, column 1: a card is blue or yellow, not “Total”": CSV + "Total,,12",
    "line 501, column 1: the deck goes on past the limit of 500 cards": CARDS * 10_000,
    "the deck has no blue card": CSV.replace("blue", "yellow"),
    "no cards were found": HEADER,
    "the file is empty": "",
    "this is a document or a workbook": "PK\x03\x04",
    "line 3, column 5: cyan is missing from the card": JSON.replace(', ["cyan", 3]', ""),
    "line 6, column 5: red has “?” steps": JSON.replace("11", "true"),
    "line 5, column 3: a card is blue or yellow, not “yelow”": JSON.replace("yellow", "yelow"),
    "line 5, column 3: “blue” is in the file twice": JSON.replace("yellow", "blue"),
    "line 1, column 2: “blue” must be a list of cards": '{"blue": 4}',
    "line 1, column 1: this is not valid JSON": "// mine\n" + JSON,
    "a JSON deck is an object": "[" * 100_000,
}


@pytest.mark.parametrize("message", WRONG)
def test_a_wrong_deck_is_refused_with_its_place_and_cause(message):
    with pytest.raises(SetupError) as refusal:
        read_deck(WRONG[message].encode())
    assert str(refusal.value).startswith(message)


def test_cards_without_a_colour_are_blue():
    assert read_deck(b"pink 4,red 7,orange 7,cyan 3") == Deck(DECK.blue)


def test_the_classic_deck_survives_both_formats():
    deck = Game().deck
    assert write_deck_json(deck) == resource("decks", "classic.json").read_bytes()
    assert read_deck(write_cards_csv(cells_of(deck))) == deck


def test_an_unfinished_deck_is_saved_with_its_faults_and_without_formulas():
    cards = (("blue", "pink 4", "red", "", "=1+1"), ("green", "red -4", "@x", "a,b", "cyan 3"))
    data = write_cards_csv(cards)
    assert not set("=+-@") & set(data.decode())
    assert [place for _, place in deck_problems(read_cards(data))] == [(0, 2), (1, 0)]


@given(
    st.sampled_from(sorted(SAVED_AS)),
    st.integers(0, 200),
    st.integers(0, 9),
    st.text(',;"[]{}:\n 0ry²', max_size=4),
)
def test_a_damaged_file_is_a_deck_that_saves_again_or_a_refusal(form, offset, lost, inserted):
    text = SAVED_AS[form]
    try:
        deck = read_deck((text[:offset] + inserted + text[offset + lost :]).encode())
    except SetupError as error:
        assert "\n" not in str(error)
    else:
        assert read_deck(write_deck_json(deck)) == deck
