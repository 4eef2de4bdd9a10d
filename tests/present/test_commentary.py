import pytest
from msgspec.structs import replace

from pacnet.analysis.findings import Luck, SeatReport
from pacnet.match.outline import Outline
from pacnet.present import commentary
from pacnet.present.language import CZECH, ENGLISH
from pacnet.rules import Game, start
from tests.support import sample


@pytest.mark.parametrize(
    ("kind", "steps", "danger", "usual", "said"),
    [
        ("dice", 15, 0, 0.4, "Next: a lucky roll/15 steps, more than usual/There is a safe way"),
        ("dice", 11, 0.1, 0.1, "Next: the dice/11 steps, about as usual/Every way has a risk"),
        ("dice", 3, 1, 0.2, "Next: an unlucky roll/3 steps, fewer than usual/There is no way out"),
        ("card", 11, 0, 0.6, "A lucky card for Pac-Man/11 steps, about as usual/The ghosts cannot catch him"),
        (
            "card",
            20,
            1,
            0.3,
            "A lucky card for the ghosts/20 steps, more than usual/The ghosts can catch him",
        ),
    ],
)
def test_luck_is_told_in_words(kind, steps, danger, usual, said):
    luck = Luck(
        index=0,
        round=0,
        turn=1,
        kind=kind,
        steps=steps,
        expected_steps=10.5,
        danger=danger,
        expected_danger=usual,
    )
    assert "/".join(map(ENGLISH.words, commentary.comment(luck, start(Game())))) == said


def test_a_player_is_summed_up_without_fractions():
    waiting = SeatReport(**dict.fromkeys(SeatReport.__struct_fields__, 0))
    assert commentary.luck_of(waiting) is None
    assert [*map(ENGLISH.words, commentary.summary_of(waiting))] == ["No mistakes"]
    seat = replace(waiting, pips=60, expected_pips=52.5, card_luck=-0.8, needless_risks=1, missed_catches=2)
    assert ENGLISH.words(commentary.luck_of(seat)) == "unlucky"
    assert [*map(ENGLISH.words, commentary.summary_of(seat))] == [
        "1 needless risk",
        "2 missed catches",
        "Higher rolls than usual",
        "Unlucky ghost cards",
    ]
    assert CZECH.words(commentary.summary_of(seat)[1]) == "2 promarněná chycení"


@pytest.mark.parametrize("name", ["classic-later-levels", "arcade-three-players"])
def test_the_turn_to_share_is_all_that_has_the_name_of_the_moment(name):
    timeline = sample(name).timeline
    outline, names = Outline(timeline), [str(commentary.when(moment.before)) for moment in timeline.moments]
    for played, name in enumerate([*names, names[-1]]):
        assert outline.turn_span(played) == (names.index(name), names.index(name) + names.count(name))
