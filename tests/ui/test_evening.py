"""A short evening in three windows on real sockets. `python -m tests.ui.evening` plays a long one."""

from pathlib import Path

from pacnet.match.credits import round_players
from pacnet.match.players import Player
from pacnet.rules import Game, Options
from pacnet.runtime.storage.files import load_match
from tests.ui.hands import PATIENCE, activate, choose, click, text_of, wait_for, wait_to_read
from tests.ui.tables import find_row, host, join, names, unique
from tests.ui.test_whole_match import move_by_keys, play_to_the_end


def test_a_latecomer_a_leaver_and_a_dawdler_are_credited_with_their_own_play(qtbot, make_window):
    ada, bob, eva = (
        make_window(name=name, reduced_motion=True, animation_speed=4) for name in ("Ada", "Bob", "Eva")
    )
    title = unique("Evening")
    host(qtbot, ada, title, game=Game(seats=3, options=Options(turn_limit=1)), seed=1)
    join(qtbot, bob, ada)
    click(ada, "Add a bot")
    wait_to_read(qtbot, ada, "3 rounds")
    click(ada, "Start the match")
    wait_for(qtbot, ada, "TableScreen")

    # Ada dawdles over her first move, so nothing is played until she is done with all this.
    wait_for(qtbot, bob, "TableScreen")
    qtbot.waitUntil(lambda: bool(bob.page.menu.controls.nudge), timeout=PATIENCE)
    choose(bob, "Table", "Nudge Ada")
    wait_to_read(qtbot, ada, "Bob nudges you")
    choose(bob, "Table", "Pause")
    wait_to_read(qtbot, ada, "Paused by Bob.")
    click(ada, "Play on")

    row = find_row(qtbot, eva, ada)
    qtbot.waitUntil(lambda: row.listing.playing, timeout=PATIENCE)
    click(find_row(qtbot, eva, ada), f"Join: {title}")
    wait_to_read(qtbot, eva, "You can take over from Bip (bot).")
    click(eva, "Take the seat")
    wait_to_read(qtbot, ada, "Eva would like to take over")
    click(ada, "Agree")
    wait_to_read(qtbot, eva, "Eva (you)")

    click(bob, "Leave")
    click(bob, "Going home")
    wait_to_read(qtbot, ada, "bot stands in")
    play_to_the_end(qtbot, {ada: move_by_keys, eva: move_by_keys})

    played = (Player("Ada"), Player.stand_in("Bob"), Player("Eva"))
    for window in (ada, eva):
        assert round_players(load_match(Path(window.bridge.view.file))) == played
        assert {each.name for each in window.page.results.placings} == {"Ada", "Bot for Bob", "Eva"}
        assert {tally.name: tally.score for tally in window.bridge.view.standings}["Bob"] == 0

    activate(eva)
    click(eva, "Play again")
    wait_to_read(qtbot, ada, "Ready for another: Eva.")
    click(ada, "Play again")
    for window in (ada, eva):
        wait_for(qtbot, window, "LobbyScreen")
        assert names(window) == ["Eva", "Ada"]
        assert "Match 2" in text_of(window) and "Wins: " in text_of(window)
    click(ada, "Last results")
    wait_to_read(qtbot, ada, "Bot for Bob")
    click(ada, "Play again")

    click(ada, "Start the match")
    wait_for(qtbot, ada, "TableScreen")
    choose(ada, "Table", "Move timer", "120 seconds")
    qtbot.waitUntil(lambda: eva.bridge.view.move_seconds == 120, timeout=PATIENCE)
    choose(ada, "Table", "End the match…")
    click(ada, "End the match")
    wait_for(qtbot, eva, "LobbyScreen")
