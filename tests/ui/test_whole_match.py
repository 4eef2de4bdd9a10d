"""Two windows on real sockets, from the first screen to the replay, by mouse and keys alone."""

from pathlib import Path

from PySide6.QtCore import QPoint

from pacnet.rules import best_routes
from pacnet.runtime.storage.files import load_match
from tests.ui.hands import (
    PATIENCE,
    activate,
    click,
    click_at,
    control,
    is_on,
    press,
    wait_for,
    wait_to_read,
    write,
)
from tests.ui.tables import find_row, names, unique

ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


def picker_of(window):
    return window.page.top.viewer.entry.picker if is_on(window, "TableScreen") else None


def good_route(window):
    position = picker_of(window).position
    pacman = window.page.top.viewer.turn.piece == "pacman"
    return max(
        best_routes(position).values(), key=lambda route: (pacman != (route.ending == "caught"), route.points)
    )


def move_by_mouse(window):
    board, end = window.page.top.board, good_route(window).end
    picker = picker_of(window)
    for _ in range(2):
        if picker_of(window) is picker:
            click_at(board, board.point_of(end))


def move_by_keys(window):
    press(window, "Escape", *(ARROWS[step] for step in good_route(window).path), "Return")


def play_to_the_end(qtbot, players):
    def over():
        return all(is_on(window, "ResultsScreen") for window in players)

    while not over():
        qtbot.waitUntil(lambda: over() or any(map(picker_of, players)), timeout=PATIENCE)
        for window, move in players.items():
            if picker_of(window):
                activate(window)
            if picker_of(window):
                move(window)


def shorten_rounds(qtbot, window, turns):
    click(window, "Change…")
    control(window, "Turn limit").setFocus()
    press(window, "Ctrl+A", *str(turns))
    click(window, "Done")
    qtbot.waitUntil(lambda: window.bridge.view.header.game.options.turn_limit == turns, timeout=PATIENCE)


def seek_through(window, live):
    """Clicks on the timeline and keys both lead to the very positions that were played."""
    track, playback = control(window, "Timeline"), window.page.studio.playback
    for played in (len(live) * 2 // 3, 2):
        click_at(track, QPoint(round(track.x_of(played)), 8))
        assert (playback.played, playback.position) == (played, live[played - 1].after)
    press(window, "End")
    assert playback.position == live[-1].after
    press(window, "Home")
    assert playback.position == live[0].before


def test_two_windows_host_find_join_play_replay_and_rematch(qtbot, make_window):
    ada, dana = (make_window(name=name, reduced_motion=True, animation_speed=4) for name in ("Ada", "Dana"))
    title = unique("Friday")
    activate(ada)
    click(ada, "Host a table")
    write(ada, title)
    press(ada, "Return")
    wait_for(qtbot, ada, "LobbyScreen")
    shorten_rounds(qtbot, ada, 3)

    activate(dana)
    click(find_row(qtbot, dana, ada), f"Join: {title}")
    wait_to_read(qtbot, ada, "2 rounds")
    click(ada, "Start the match")
    play_to_the_end(qtbot, {ada: move_by_mouse, dana: move_by_keys})

    live = ada.bridge.moments
    assert live == dana.bridge.moments
    assert live[-1].after.over
    assert all(score > 0 for score in live[-1].after.scores)

    activate(dana)
    click(dana, "Watch replay")
    replay = wait_for(qtbot, dana, "ReplayScreen")
    qtbot.waitUntil(lambda: replay.studio is not None, timeout=PATIENCE)
    seek_through(dana, live)
    press(dana, "Escape")
    wait_for(qtbot, dana, "ResultsScreen")

    files = [window.bridge.view.file for window in (ada, dana)]
    click(ada, "Play again")
    wait_to_read(qtbot, dana, "The lobby for the next match is open.")
    click(dana, "Play again")
    qtbot.waitUntil(lambda: not is_on(dana, "ResultsScreen"), timeout=PATIENCE)
    assert sorted(names(dana)) == ["Ada", "Dana"]
    assert len(dana.bridge.moments) < len(live)
    for file in files:
        assert load_match(Path(file)).timeline.moments == live
