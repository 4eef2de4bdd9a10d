"""A table with a name and a few figures in each line."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from pacnet.match.players import Player
from pacnet_ui.i18n import number, words
from pacnet_ui.theme import scaled_css


def figures_table(name: str, *headings: str) -> QTableWidget:
    table = QTableWidget(0, len(headings))
    table.setAccessibleName(name)
    table.setHorizontalHeaderLabels(headings)
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    table.horizontalHeader().setHighlightSections(False)
    table.verticalHeader().setHighlightSections(False)
    table.setStyleSheet(scaled_css("QTableView::item, QHeaderView::section { padding: 4px 8px }"))
    table.verticalHeader().setStyleSheet("QHeaderView::section { border: none }")
    for number_ in range(len(headings)):
        if heading := table.horizontalHeaderItem(number_):
            heading.setTextAlignment(_alignment(number_))
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    return table


def fill(table: QTableWidget, lines: Sequence[Iterable[Player | str | int]]) -> None:
    table.setRowCount(0)
    table.setRowCount(len(lines))
    for line, values in enumerate(lines):
        for place, value in enumerate(values):
            shown = words(value.label) if isinstance(value, Player) else value
            item = QTableWidgetItem(number(shown) if isinstance(shown, int) else shown)
            item.setTextAlignment(_alignment(place))
            table.setItem(line, place, item)


def _alignment(place: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignVCenter | (
        Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
    )
