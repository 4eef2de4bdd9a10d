"""Getting into the workshop, and drawing there with the mouse."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.hands import PATIENCE, click, press, wait_for, wait_to_read, write


def enter(qtbot, window):
    click(window, "Workshop")
    page = wait_for(qtbot, window, "WorkshopScreen")
    qtbot.waitUntil(lambda: page.bench.maze.ready and page.bench.deck.ready, timeout=PATIENCE)
    return page


def drag(window, *places, button=Qt.MouseButton.LeftButton):
    canvas, handle = window.page.maze_editor.canvas, window.windowHandle()
    points = [canvas.viewport().mapTo(window, canvas.point_of(canvas.grid.at(*place))) for place in places]
    QTest.mousePress(handle, button, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(handle, point)
    QTest.mouseRelease(handle, button, pos=points[-1])


def save_as(qtbot, window, name):
    press(window, "Ctrl+S")
    write(window, name)
    press(window, "Return")
    wait_to_read(qtbot, window, f"“{name}” is saved.")


def listed(findings):
    return [findings.list.item(number).text() for number in range(findings.list.count())]
