"""The big screen's window. The tour inspects its pages."""

import pytest
from PySide6.QtCore import QSize

from pacnet.present.beats import beats_of
from pacnet.present.big_screen import Gathering, Idle, Playing
from pacnet.present.motion import Motion
from pacnet.rules import Game, Maze
from pacnet.table.orders import Start
from pacnet.table.view import Stage
from pacnet_ui import i18n
from pacnet_ui.screens.big_screen import BigScreenWindow
from tests.positions import NAMES, Fed
from tests.support import sample
from tests.ui.hands import PATIENCE, activate, press
from tests.ui.repainting import left_behind
from tests.ui.tables import host, join, names
from tests.ui.tour.guide import guided
from tests.ui.tour.painted import LEAST_PIXELS, big_screen_faults, painted_words


@pytest.fixture
def make_television(make_bridge, settings, qtbot):
    made = []

    def make(game, events=(), size=(1920, 1080)):
        fed, bridge = Fed(game), make_bridge()
        fed.receive = bridge.receive
        fed.play(*events)
        made.append(window := BigScreenWindow(bridge, settings))
        window.fed = fed
        window.resize(*size)
        window.show()
        qtbot.waitUntil(window.windowHandle().isExposed, timeout=PATIENCE)
        return window

    yield make
    for window in made:
        window.close()


@pytest.mark.parametrize("language", ["en", "cs"])
def test_at_1080p_every_letter_of_every_kind_of_moment_is_large_enough(make_television, language):
    i18n.install(language)
    match, examples, texts = sample("arcade-three-players"), {}, set()
    for played, moment in enumerate(match.timeline.moments):
        beats = beats_of(moment, i18n.current(), NAMES)
        for kind in [beat.kind for beat in beats] or [type(moment.event)]:
            examples.setdefault(kind, (played, Motion(moment, "L", beats), beats))
    assert {"caught", "ghost_eaten", "lead", "escape", "blocked"} <= examples.keys()
    for played, motion, beats in examples.values():
        window = make_television(match.header.game, match.timeline.events[:played])
        times = [when + 0.2 for when, cue in motion.cues if cue in beats] or [motion.seconds * 0.9]
        for time in times:
            window.board.show_frame(match.header.game.maze, motion.frame(time))
            words = painted_words(window)
            assert [each for each in words if each.capitals < LEAST_PIXELS] == []
            texts |= {each.text.replace("\N{WORD JOINER}", "").lower() for each in words}
        assert {beat.title.lower() for beat in beats} <= texts
        window.hide()
    assert f"+{match.header.game.options.ghost}" in texts


def test_the_largest_maze_brings_no_small_letters(make_television):
    window = make_television(Game(maze=Maze(["G=S" + "." * 61] + ["." * 64] * 63)))
    assert big_screen_faults(window) == []


def test_a_key_opens_it_beside_a_table_that_plays_on_and_it_follows_that_table(make_window, qtbot):
    ada, bob = make_window(name="Ada"), make_window(name="Bob")
    join(qtbot, bob, host(qtbot, ada, seed=1))
    qtbot.waitUntil(lambda: names(bob) == ["Ada", "Bob"], timeout=PATIENCE)
    activate(bob)
    press(bob, "Ctrl+B")
    television = bob.big_screen.window
    assert isinstance(television.page, Gathering)
    assert {"Ada", "Bob"} <= {each.text for each in painted_words(television)}
    ada.bridge.do(Start())
    qtbot.waitUntil(
        lambda: isinstance(television.page, Playing) and television.page.scene.shown == 1, timeout=PATIENCE
    )
    bob.navigator.home()
    assert isinstance(television.page, Idle)
    activate(television)
    press(television, "Escape")
    assert (bob.big_screen.is_open, bob.isVisible()) == (False, True)


@pytest.mark.parametrize(
    ("mine", "alone", "fills"), [(0, False, False), (None, False, True), (0, True, True)]
)
def test_it_fills_the_only_display_unless_someone_plays_there(mine, alone, fills):
    with guided(QSize(900, 440), "en") as guide:
        guide.sit(Stage.PLAYING, events=3, mine=mine)
        guide.window.big_screen.open(alone)
        assert guide.in_front.isFullScreen() == fills


def test_it_follows_the_language_and_closes_with_the_main_window(make_window, qtbot):
    window = make_window()
    window.big_screen.open()
    window.settings.language = "cs"
    qtbot.waitUntil(lambda: "stůl" in window.big_screen.window.page.text, timeout=PATIENCE)
    window.close()
    qtbot.waitUntil(lambda: not window.big_screen.is_open, timeout=PATIENCE)


def test_what_is_repainted_in_parts_looks_like_a_window_that_is_painted_whole(make_television):
    match = sample("arcade-three-players")
    window = make_television(match.header.game, match.timeline.events[:20], (960, 540))
    for event in match.timeline.events[20:28]:
        window.fed.play(event)
        while act := window.page.scene.act:
            motion = Motion(act.moment, act.facing, act.beats)
            for part in (0.1, 0.3, 0.9):
                window.board.show_frame(match.header.game.maze, motion.frame(part * motion.seconds))
                assert left_behind(window) < 40
            window.board.finished.emit()
