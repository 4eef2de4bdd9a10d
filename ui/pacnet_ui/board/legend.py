"""What the risk marks mean, for the tutorial and the rules."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from pacnet.present.marking import LEGEND
from pacnet.present.overlay import End
from pacnet_ui.board import art
from pacnet_ui.board.signs import paint_end
from pacnet_ui.i18n import words
from pacnet_ui.theme import px
from pacnet_ui.widgets import Label, Picture, row


class RiskLegend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(px(2))
        grid.setHorizontalSpacing(px(12))
        for index, (mark, meaning) in enumerate(LEGEND.items()):
            line = row(Picture(22, partial(_paint, End(mark))), (Label(words(meaning)), 1), spacing=6)
            grid.addLayout(line, *divmod(index, 2))


def _paint(end: End, painter: QPainter, box: QRectF) -> None:
    with art.inside(painter, art.square(box.center().x(), box.center().y(), box.width() * 1.4)):
        paint_end(painter, end)
