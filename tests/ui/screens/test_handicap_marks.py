"""A score that was made with extra lives is marked wherever it is shown."""

import shutil

from msgspec.structs import replace

from pacnet.match.formats import read_match
from pacnet.match.scores import leagues
from pacnet.match.summary import summarise
from pacnet.present.evening.person import Person
from pacnet.present.evening.results import results
from pacnet.present.language import ENGLISH
from pacnet.rules.options import with_handicap_of
from pacnet.table.view import SeatView, Stage, TableView
from pacnet_ui.screens.matches.high_scores import HighScores
from tests.support import DATA, pacnet, random_play
from tests.ui.hands import PATIENCE, wait_for

FILE = DATA / "match-2.pacnet"


def test_in_the_results():
    match = read_match(FILE.read_bytes())
    view = TableView(stage=Stage.OVER, header=match.header, seats=(SeatView(name="Ada"), SeatView(name="Bo")))
    standings = results(Person(view, ENGLISH), match.timeline.moments).placings
    assert [(each.score, each.mark) for each in standings] == [(480, ""), (340, " +2♥")]


def test_in_the_transcript():
    lines = pacnet("export", FILE, "--format", "text").stdout.splitlines()
    assert [line.rpartition(": ")[2] for line in lines[-2:]] == ["480", "340 +2♥"]


def test_in_the_high_scores(qtbot, make_window, home):
    (home / "matches").mkdir(parents=True)
    shutil.copy(FILE, home / "matches")
    window = make_window()
    window.navigator.matches()
    table = wait_for(qtbot, window, "MatchesScreen").findChild(HighScores)
    table.parentWidget().setCurrentWidget(table)
    qtbot.waitUntil(lambda: table.rounds.rowCount() == 2, timeout=PATIENCE)
    assert [table.rounds.item(line, 1).text() for line in range(2)] == ["480", "340 +2♥"]


def test_a_handicap_makes_no_league_of_its_own():
    match = read_match(FILE.read_bytes())
    game = replace(match.header.game, options=with_handicap_of(match.header.game.options))
    even = replace(match, header=replace(match.header, game=game), timeline=random_play(game))
    [league] = leagues([summarise(match, 0), summarise(even, 0)])
    assert len(league.high_scores) == 4 and league.setup.options == game.options
