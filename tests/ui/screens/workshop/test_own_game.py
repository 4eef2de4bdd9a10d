"""From an empty editor to a finished match on the LAN, and any maze on the board."""

from hypothesis import example, given, settings

from pacnet.rules import Game, Options, start
from pacnet.rules.grid import DOT, EMPTY, PELLET, WALL
from pacnet_ui.board.backdrop import extent
from pacnet_ui.board.view import BoardView
from tests.ui.hands import PATIENCE, activate, click, press, text_of, wait_for, write
from tests.ui.screens.workshop.bench import drag, enter, save_as
from tests.ui.tables import host, join
from tests.ui.test_whole_match import move_by_keys, move_by_mouse, play_to_the_end
from tests.workshop.mazes import GENERATED, LARGEST, SCRIBBLED, WALL_LESS

DRAWN = (
    "###########",
    "#....G....#",
    "#.###=###.#",
    "-.#######.-",
    "#o#######o#",
    "#....S....#",
    "###########",
)


def test_a_maze_is_drawn_saved_hosted_and_played_with_a_guest(qtbot, make_window):
    ada, dana = (make_window(name=name, reduced_motion=True, animation_speed=4) for name in ("Ada", "Dana"))
    activate(ada)
    enter(qtbot, ada)
    click(ada, "New")
    write(ada, "11")
    press(ada, "Tab")
    write(ada, "7")
    press(ada, "Return")
    assert "Not playable yet" in text_of(ada)
    drag(ada, (5, 1), (1, 1), (1, 5), (5, 5))
    for brush, place in {
        "Start": (5, 5),
        "Gate": (5, 1),
        "Pen": (5, 2),
        "Pellet": (1, 4),
        "Tunnel": (0, 3),
    }.items():
        click(ada, brush)
        drag(ada, place)
    assert "Ready to play" in text_of(ada)
    save_as(qtbot, ada, "ring")
    click(ada, "Back")

    rules = host(qtbot, ada, title="Ring", game=Game(options=Options(turn_limit=2))).page.rules
    qtbot.waitUntil(lambda: rules.maze.findText("ring") >= 0, timeout=PATIENCE)
    rules.maze.setFocus()
    press(ada, "R")
    join(qtbot, dana, ada)
    click(ada, "Start the match")
    wait_for(qtbot, dana, "TableScreen")
    play_to_the_end(qtbot, {ada: move_by_mouse, dana: move_by_keys})

    end = dana.bridge.moments[-1].after
    assert (end.game.maze.rows, end.over) == (DRAWN, True)
    assert end == ada.bridge.moments[-1].after
    assert all(end.scores)


@settings(max_examples=10)
@given(GENERATED | SCRIBBLED)
@example(LARGEST)
@example(WALL_LESS)
def test_every_maze_that_loads_is_drawn_with_each_dot_in_its_place(maze):
    board = BoardView()
    board.show_position(start(Game(maze=maze)))
    whole = extent(maze)
    image = board.picture(round(20 * max(whole.width(), whole.height())))

    def colour(cell):
        x, y = maze.xy(cell)
        return image.pixelColor(int(20 * (x + 0.5 - whole.left())), int(20 * (y + 0.5 - whole.top())))

    lit = {cell for cell, mark in enumerate(maze.cells) if mark in "#.o-" and colour(cell).lightness() > 150}
    assert lit == {*maze.find(DOT), *maze.find(PELLET)}
    floor = {colour(cell).rgb() for cell in maze.find(EMPTY)}
    assert not floor & {colour(cell).rgb() for cell in maze.find(WALL)}
