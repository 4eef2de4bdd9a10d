"""Run by test_view under a scale factor: finds each dot among the screen's pixels, and clicks there."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from pacnet.rules import Game, start
from pacnet_ui import theme
from pacnet_ui.board.view import BoardView
from pacnet_ui.widgets import column

theme.install(app := QApplication([]))
window, board, picked = QWidget(), BoardView(), []
window.setLayout(column(board, margin=7))
window.resize(701, 563)
window.show()
board.show_position(start(game := Game()))
board.pressed.connect(lambda cell, _: picked.append(cell))
assert QTest.qWaitForWindowExposed(window)
pixels, ratio = window.grab().toImage(), window.devicePixelRatioF()
reach = round(0.4 * board.transform().m11())
for cell in (dots := game.maze.find(".")):
    middle = board.viewport().mapTo(window, board.point_of(cell))
    x, y = round(middle.x() * ratio), round(middle.y() * ratio)
    across = [pixels.pixelColor(x + aside, y) for aside in range(-reach, reach)]
    assert across[reach] == theme.palette().dot
    # An enlarged picture would blur or double the one soft pixel on each side of the dot.
    assert sum(colour not in (theme.palette().dot, theme.palette().background) for colour in across) <= 4
    for corner in (QPoint(reach, reach), QPoint(-reach, -reach)):
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle + corner)
        assert picked.pop() == cell
print(ratio, len(dots), "dots picked")
