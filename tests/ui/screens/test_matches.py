from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QFileDialog

from pacnet.match.header import Header, Table
from pacnet.match.log_file import write_log
from pacnet.match.record import Match
from pacnet.match.summary import Setup, summarise
from pacnet.match.timeline import Timeline
from pacnet.rules import Game, Options
from pacnet.runtime.storage.files import load_match
from pacnet.runtime.storage.home import matches_folder
from pacnet.runtime.storage.seat_keys import unfinished
from pacnet.workshop.built_in import built_in_mazes
from pacnet_ui.bridge.library import Saved
from pacnet_ui.screens.matches import MatchesScreen, naming
from pacnet_ui.screens.matches.arranging import arrange
from pacnet_ui.screens.matches.listing import key_of, path_of
from tests.match.logs import ADA, BOT, PLAY, latecomer, logged, save
from tests.support import sample
from tests.ui.hands import PATIENCE, click, control, controls, press, text_of, wait_for, wait_to_read, write
from tests.ui.tables import host, join

DAY = 86_400
NOON = 1_767_268_800  # 2026-01-01


def match(name, day, players=("Ada", "Bo"), parents=(), events=None, kind="classic-two-players"):
    source = sample(kind)
    table = Table(match=name, ancestors=parents, started=NOON + day * DAY)
    header = Header(game=source.header.game, players=players, table=table)
    return Match(header, Timeline(header.game, source.timeline.events[:events]))


@pytest.fixture
def folder():
    folder = matches_folder()
    folder.mkdir(parents=True)
    matches = {
        "parent": match("a", 0),
        "arcade": match("b", 10, ("Cyril", "Bedřich", "<b>Dana"), kind="arcade-three-players"),
        "branch": match("c", 5, ("Eva", "Bot"), parents=("a",), events=-1),
    }
    for name, each in matches.items():
        (folder / f"{name}.pacnet").write_bytes(write_log(each))
    (folder / "empty.pacnet").touch()
    return folder


@pytest.fixture
def screen(qtbot, show, settings, folder):
    screen = show(MatchesScreen(settings), 1024, 612)
    screen.setFocus()
    wait_for_rows(qtbot, screen, ["arcade", "parent", "branch", "empty"])
    return screen


def rows(screen):
    return [Path(key_of(row)).stem for row in screen.list.rows]


def wait_for_rows(qtbot, screen, names):
    def listed():
        assert rows(screen) == names
        assert not screen.catalogue.unread

    qtbot.waitUntil(listed, timeout=PATIENCE)


def test_an_empty_library_says_how_it_fills(qtbot, show, settings):
    screen = show(MatchesScreen(settings))
    wait_to_read(qtbot, screen, "Every match that you play or watch is kept here")
    press(screen, "Return", "Delete", "Ctrl+Z")
    screen.tabs.setCurrentIndex(1)
    assert "Play a round to its end" in text_of(screen)


def test_a_row_tells_date_players_scores_and_state(screen):
    told = [screen.list.model().index(number).data() for number in range(4)]
    scores = sample().timeline.last.scores
    assert told[1].endswith(f"Ada {scores[0]}. Bo {scores[1]}")
    assert "Jan 2026" in told[1]
    assert ". unfinished. branch. " in told[2]
    assert told[3] == "empty.pacnet: the file is empty"
    assert [(row.depth, row.branches) for row in screen.list.rows[:3]] == [(0, 0), (0, 1), (1, 0)]


def test_typing_searches_without_regard_to_case_or_accents(screen):
    press(screen, "B")
    write(screen, "EDRICH cyr")
    assert rows(screen) == ["arcade"]
    write(screen, "x")
    assert "No match fits" in text_of(screen)
    press(screen, "Escape")
    write(screen, "eva jan")
    assert rows(screen) == ["branch"]


@pytest.mark.parametrize(
    ("downs", "names"),
    [
        (1, "parent branch arcade"),
        (2, "arcade parent branch"),
        (3, "parent branch arcade"),
        (4, "parent branch arcade"),
    ],
)
def test_every_order_keeps_a_branch_under_its_parent(screen, downs, names):
    control(screen, "Order").setFocus()
    press(screen, *["Down"] * downs)
    assert rows(screen) == [*names.split(), "empty"]


def test_files_that_name_each_other_as_parents_are_all_listed():
    summary = summarise(match("a", 0, events=0), 0)
    links = {"a": ("b",), "b": ("a",), "c": ("c",), "d": ("gone", "c")}
    saved = [
        Saved(Path(name), replace(summary, id=name, ancestors=parents)) for name, parents in links.items()
    ]
    listed = [(row.saved.path.name, row.depth) for row in arrange(saved, "", "newest")]
    assert listed == [("b", 0), ("a", 1), ("c", 0), ("d", 1)]


def test_only_an_unfinished_match_offers_resume_and_a_bad_file_only_its_cause(screen):
    assert not controls(screen, "Resume")
    press(screen, "Down", "Down")
    assert controls(screen, "Resume")
    press(screen, "End")
    assert "The file is empty." in text_of(screen)
    assert not controls(screen, "Watch replay")


def test_deleted_matches_come_back_one_by_one(qtbot, screen, folder):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    click(screen, "Delete")
    wait_to_read(qtbot, screen, "Deleted: Cyril · Bedřich · <b>Dana")
    press(screen, "Delete")
    wait_to_read(qtbot, screen, "Deleted: Ada · Bo")
    wait_for_rows(qtbot, screen, ["branch", "empty"])
    assert len(list(folder.iterdir())) == 2
    click(screen, "Undo")
    wait_for_rows(qtbot, screen, ["parent", "branch", "empty"])
    press(screen, "Ctrl+Z")
    wait_for_rows(qtbot, screen, ["arcade", "parent", "branch", "empty"])
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_reading_the_folder_again_does_not_move_the_selection(qtbot, screen, folder):
    click(screen, "Delete")
    wait_to_read(qtbot, screen, "Deleted: Cyril")
    for _ in range(2):
        with qtbot.waitSignal(
            screen.listed, timeout=PATIENCE, check_params_cb=lambda: not screen.catalogue.unread
        ):
            screen.refresh()
        assert path_of(screen.list.current).stem == "parent"


def test_a_delete_that_fails_says_why_and_keeps_the_match(qtbot, screen, home):
    (home / "trash").touch()
    click(screen, "Delete")
    wait_to_read(qtbot, screen, "trash")
    wait_for_rows(qtbot, screen, ["arcade", "parent", "branch", "empty"])


def test_high_scores_are_kept_apart_and_lead_to_their_match(qtbot, screen, folder):
    screen.tabs.setCurrentIndex(1)
    choice, rounds = control(screen, "Rules and maze"), control(screen, "Best rounds")
    players = {}
    for index in range(choice.count()):
        choice.setCurrentIndex(index)
        players[choice.currentText()] = {rounds.item(line, 0).text() for line in range(rounds.rowCount())}
    assert players == {
        "With friends · Arcade rules · Classic maze": {"Cyril", "Bedřich", "<b>Dana"},
        "With friends · Classic rules · Classic maze": {"Ada", "Bo"},
    }
    rounds.setFocus()
    rounds.setCurrentCell(0, 0)
    with qtbot.waitSignal(screen.replay_requested) as asked:
        rounds.activated.emit(rounds.currentIndex())
    assert asked.args == [folder / "parent.pacnet"]


def test_export_is_offered_for_the_selected_match(qtbot, screen):
    click(screen, "Export")
    wait_to_read(qtbot, screen, "Picture of the last position")
    assert control(screen, "Part of the match").currentText() == "Round 3"


def test_a_chosen_file_is_replayed(qtbot, screen, folder):
    click(screen, "Open a file…")
    chooser = screen.findChild(QFileDialog)
    chooser.focusWidget().setText(str(folder / "parent.pacnet"))
    with qtbot.waitSignal(screen.replay_requested) as asked:
        chooser.accept()
    assert asked.args == [folder / "parent.pacnet"]


def test_the_app_goes_from_the_list_to_a_replay_and_back_and_on_to_a_resumed_match(
    qtbot, make_window, folder
):
    window = make_window(name="Eva")
    click(window, "Matches")
    wait_for_rows(qtbot, wait_for(qtbot, window, "MatchesScreen"), ["arcade", "parent", "branch", "empty"])
    press(window, "Return")
    wait_to_read(qtbot, window, "Round 1, turn 1")
    press(window, "Escape")
    wait_for_rows(qtbot, wait_for(qtbot, window, "MatchesScreen"), ["arcade", "parent", "branch", "empty"])
    press(window, "Down", "Down")
    click(window, "Resume")
    wait_for(qtbot, window, "LobbyScreen")
    assert window.bridge.view.resumed_at == len(sample().timeline) - 1


def test_a_match_against_bots_is_listed_unasked_and_resumes_at_once_off_the_lan(qtbot, make_window):
    window = make_window(name="Ada")
    click(window, "Play now")
    qtbot.waitUntil(lambda: bool(window.bridge.moments), timeout=PATIENCE)
    roll = window.bridge.moments[0].event
    window.navigator.matches()
    qtbot.waitUntil(lambda: bool(unfinished()), timeout=PATIENCE)
    window.page.refresh()
    wait_to_read(qtbot, window, "Stopped in round 1 of 2")
    click(window, "Resume")
    wait_for(qtbot, window, "TableScreen")
    assert window.bridge.moments[0].event == roll
    assert [seat.mine for seat in window.bridge.view.seats] == [True, False]
    assert not window.connector.visit.hosting.lan


@pytest.mark.parametrize("words", ["arcade rules", "{:,}", "{}"])
def test_search_finds_the_rules_and_a_score_as_the_row_shows_them(screen, words):
    screen.search.setText(words.format(max(sample("arcade-three-players").timeline.last.scores)))
    assert rows(screen) == ["arcade"]


def test_the_newest_match_is_selected_even_if_it_stands_under_its_parent(screen):
    screen.search.setText("bo")
    assert (rows(screen), path_of(screen.list.current).stem) == (["parent", "branch"], "branch")


def test_whoever_left_a_lan_match_last_resumes_it_on_the_lan(qtbot, make_window):
    first = host(qtbot, make_window(name="Ada"))
    last = join(qtbot, make_window(name="Dana"), first)
    click(first, "Start the match")
    wait_for(qtbot, last, "TableScreen")
    first.bridge.close()
    qtbot.waitUntil(lambda: last.bridge.view.hosting, timeout=PATIENCE)
    assert not last.close()
    assert "The match stops here" in text_of(last)
    click(last, "Stay")
    last.navigator.matches()
    qtbot.waitUntil(lambda: len(unfinished()) == 2, timeout=PATIENCE)
    assert [summarise(load_match(match.file), 0).alone for match in unfinished()] == [False, False]
    wait_to_read(qtbot, last, "Stopped in round 1 of 2")
    click(last, "Resume")
    wait_for(qtbot, last, "LobbyScreen")
    assert last.bridge.view.addresses


def test_built_in_mazes_and_house_rules_are_named_in_words():
    setup = Setup.of(Game(maze=built_in_mazes()["pocket"], options=Options(fruit=(1, 2), may_stop=True)))
    assert naming.setup_name(setup) == "House rules · Maze “pocket”"
    assert naming.house_rules(setup) == "Fruit: 1, 2 · May stop"


def test_an_evening_heads_its_matches_and_shows_its_standings(qtbot, show, settings):
    for name, day, log in (
        ("first", 0, partial(logged, {0: (ADA, BOT)}, id="e", match="a", number=1)),
        ("between", 1, partial(logged, {0: (ADA, BOT)}, id="f", match="b")),
        ("second", 2, partial(latecomer, id="e", match="c", number=2)),
    ):
        save(log(started=NOON + day * DAY), matches_folder() / name)
    screen = show(MatchesScreen(settings))
    screen.setFocus()
    wait_for_rows(qtbot, screen, ["e", "second", "first", "between"])
    assert screen.list.currentIndex().data().startswith("Ada · Cleo.")
    press(screen, "Up", "Return", "Delete")
    assert "2 of 3 matches" in text_of(screen) and not controls(screen, "Delete")
    table, (first, second) = control(screen, "Standings"), PLAY.last.scores
    assert [[table.item(line, n).text() for n in range(3)] for line in range(table.rowCount())] == [
        ["Cleo", "1", str(second)],
        ["Chip (bot)", "1", str(second)],
        ["Ada", "0", str(2 * first)],
    ]
    screen.search.setText("cleo")
    assert rows(screen) == ["e", "second"]
    assert len(screen.list.rows[0].standings) == 3
