import pytest
from msgspec.structs import replace

from pacnet.analysis.awards import awards
from pacnet.match.log_file import write_log
from pacnet.present.evening.person import Person
from pacnet.present.evening.results import results
from pacnet.present.language import ENGLISH
from pacnet.table.view import SeatView, Stage, TableView, Update
from pacnet.text import say
from tests.support import sample
from tests.ui.hands import PATIENCE, click, control, press, text_of, wait_for, wait_to_read


def ended(match):
    seats = tuple(SeatView(name=name) for name in match.header.players)
    return TableView(stage=Stage.OVER, header=match.header, seats=seats)


def test_the_standings_add_up_to_what_was_played():
    match = sample("classic-five-players")
    standings = results(Person(ended(match), ENGLISH), match.timeline.moments).placings
    assert [(each.place, each.name, each.score) for each in standings] == [
        (1, "Player 1", 2950),
        (2, "Player 3", 2710),
        (3, "Player 5", 1890),
        (4, "Player 4", 1630),
        (5, "Player 2", 1440),
    ]
    assert sum(each.catches for each in standings) == 5
    for each in standings:
        for_pellets = each.score - 10 * each.dots - 200 * each.ghosts
        assert for_pellets in range(0, 401, 50)


@pytest.mark.parametrize(
    ("scores", "mine", "headline"),
    [
        ((20, 10), (True, False), "You win!"),
        ((20, 10), (False, True), "{0} <i> wins!"),
        ((20, 10), (True, True), "{0} <i> wins!"),
        ((10, 10), (True, False), "It’s a tie!"),
    ],
)
def test_the_headline_names_the_winner(make_window, scores, mine, headline):
    window, match = make_window(), sample("classic-two-players")
    last = match.timeline.moments[-1]
    seats = tuple(SeatView(name=name, mine=own) for name, own in zip(("{0} <i>", "Bo"), mine, strict=True))
    moments = (last._replace(after=replace(last.after, scores=scores)),)
    window.bridge.receive(Update(view=replace(ended(match), seats=seats), moments=moments))
    assert window.page.headline.text() == headline
    assert not control(window, "Watch replay").isEnabled()


def test_the_results_stay_when_the_table_closes_but_no_rematch_is_offered(make_window):
    window, match = make_window(), sample()
    window.bridge.receive(Update(view=ended(match), moments=tuple(match.timeline.moments)))
    assert control(window, "Play again").isEnabled()
    window.bridge.receive(Update(view=replace(ended(match), stage=Stage.CLOSED, closed=say("all went home"))))
    assert "All went home." in text_of(window.page)
    assert "wins!" in text_of(window.page)
    assert not control(window, "Play again").isEnabled()


def test_an_award_opens_its_moment_in_the_replay(qtbot, make_window, tmp_path):
    window, match, file = make_window(), sample("may-stop"), tmp_path / "match.pacnet"
    file.write_bytes(write_log(match))
    view = replace(ended(match), file=str(file))
    window.bridge.receive(Update(view=view, moments=tuple(match.timeline.moments)))
    award = awards(match)[-1]
    wait_to_read(qtbot, window, str(award.text))
    click(window, f"{award.title}: {award.text}")
    replay = wait_for(qtbot, window, "ReplayScreen")
    qtbot.waitUntil(lambda: replay.studio is not None, timeout=PATIENCE)
    assert replay.studio.playback.played == award.played
    press(window, "Escape")
    wait_for(qtbot, window, "ResultsScreen")
