"""Pointing repaints little, and leaves nothing behind."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject

from pacnet.rules import Roll
from pacnet.rules.position import Phase
from pacnet_ui.bridge import jobs
from tests.support import sample
from tests.ui.hands import PATIENCE
from tests.ui.repainting import left_behind, paint
from tests.ui.scenes import click_cell, point_at

MATCH = sample("arcade-three-players")
POWER_MOVE = next(
    n
    for n, each in enumerate(MATCH.timeline.moments, 1)
    if each.after.power and each.after.phase is Phase.PACMAN
)


class PaintedArea(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.pixels = 0
        widget.installEventFilter(self)

    def eventFilter(self, _watched, event):
        if event.type() == QEvent.Type.Paint:
            self.pixels += sum(box.width() * box.height() for box in event.region())
        return False


@pytest.mark.parametrize(("played", "seat"), [(1, 0), (3, 1), (POWER_MOVE, 0)])
def test_a_board_that_is_repainted_in_parts_looks_like_one_that_is_painted_whole(
    make_table, qtbot, played, seat
):
    events, random = MATCH.timeline.events[:played], Random(played)
    table = make_table(*events, game=MATCH.header.game, mine=(seat,), hints=True)
    qtbot.waitUntil(lambda: not jobs._running, timeout=PATIENCE)
    picker = table.top.viewer.entry.picker
    for count in range(24):
        space = random.choice([*picker.ends, *picker.prizes, *picker.reach[::3]])
        point_at(table.board, space)
        if count == 12 and seat == 0:
            click_cell(table.board, min(picker.ends))
        assert left_behind(table.board) < 40


def test_pointing_at_a_near_end_repaints_a_small_part_of_the_board(make_table):
    table = make_table(Roll((1, 1, 2)))
    first, second, *_ = table.top.viewer.entry.picker.ends
    point_at(table.board, first)
    paint()
    painted = PaintedArea(viewport := table.board.viewport())
    point_at(table.board, second)
    paint()
    assert 0 < painted.pixels < viewport.width() * viewport.height() / 5
