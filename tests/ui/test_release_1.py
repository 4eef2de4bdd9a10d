"""A window at a table that release 1 hosts."""

from pacnet.table.visit import Join, Visitor
from tests.release1.test_rematch import person  # noqa: F401
from tests.ui.hands import PATIENCE, click, wait_for, wait_to_read


def test_a_window_goes_along_to_release_1s_rematch(qtbot, make_window, person, tmp_path):  # noqa: F811
    old, window = person("Ada", "old", "host"), make_window(reduced_motion=True, animation_speed=4)
    window.connector.enter(Join(where=(old.address,)), Visitor(name="Bob", autopilot="easy", pace=0))
    first = wait_for(qtbot, window, "ResultsScreen")
    wait_to_read(qtbot, window, "Only the host can open a rematch.")
    match = window.bridge.view.header.table.match
    click(window, "Play again")
    (tmp_path / "Ada.asks").touch()
    qtbot.waitUntil(lambda: window.page is not first, timeout=PATIENCE)
    wait_for(qtbot, window, "ResultsScreen")
    assert window.bridge.view.header.table.match != match
    assert {placing.name for placing in window.page.results.placings} == {"Ada", "Bob"}
