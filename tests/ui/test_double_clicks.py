"""Many people click everything twice. That does once what one click does."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from pacnet.table.orders import Start
from pacnet_ui.screens.table.talk import CHAT
from pacnet_ui.widgets import Button, column
from tests.ui.hands import control, wait_for
from tests.ui.tables import host


def click_twice(widget):
    window = widget.window()
    middle = widget.mapTo(window, widget.rect().center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)


def page_of(button):
    page = QWidget()
    page.setLayout(column(button))
    return page


def test_the_second_click_does_not_put_away_the_question_that_the_first_has_opened(make_window):
    window = make_window()
    click_twice(control(window, "Host a table"))
    assert [sheet.accessibleName() for sheet in window.sheets()] == ["Host a table"]


def test_play_now_begins_one_match(make_window, qtbot):
    window, visits = make_window(), []
    window.connector.entered.connect(lambda: visits.append(window.connector.visit))
    click_twice(control(window, "Play now"))
    wait_for(qtbot, window, "TableScreen")
    assert len(visits) == 1
    window.navigator.play_now()
    assert len(visits) == 2


@pytest.mark.parametrize("change", ["screen", "label", "nothing"])
def test_the_second_click_counts_only_on_what_the_first_one_met(make_window, qapp, change):
    def pressed():
        presses.append("first")
        if change == "screen":
            window.show_page(page_of(Button("Play again", lambda: presses.append("next"))))
            window.centralWidget().layout().activate()
        elif change == "label":
            button.setText("Not ready")

    window, presses, button = make_window(), [], Button("Go on", pressed)
    window.show_page(page_of(button))
    qapp.processEvents()
    click_twice(button)
    assert presses == ["first"] * (2 if change == "nothing" else 1)


def test_the_second_click_leaves_the_keys_to_the_board_of_the_match_that_has_begun(make_window, qtbot, qapp):
    window = host(qtbot, make_window(name="Ada"), companions=("Bob",), lan=False)
    window.resize(1280, 820)
    window.bridge.do(Start())
    table = wait_for(qtbot, window, "TableScreen")
    table.talk.tabs.setCurrentIndex(CHAT)
    qapp.processEvents()
    cover = Button("Start the match", lambda: cover.hide())
    cover.setParent(table.talk)
    cover.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    cover.setGeometry(table.talk.entry.geometry())
    cover.show()
    click_twice(cover)
    assert table.top.board.hasFocus()
