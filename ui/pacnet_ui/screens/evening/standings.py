"""The score of the evening as a small table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from pacnet.present.evening.standings import StandingsTable
from pacnet_ui.theme import px
from pacnet_ui.widgets import ElidedLabel, Label, Panel, clear

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class StandingsPanel(Panel):
    """Hidden while there is nothing to count."""

    def __init__(self, margin: int = 12) -> None:
        self._grid = QGridLayout()
        super().__init__(self._grid, None, margin=margin, spacing=0)
        self._shown: StandingsTable | None = None
        self._grid.setHorizontalSpacing(px(10))
        self._grid.setVerticalSpacing(px(4))
        self._grid.setColumnStretch(1, 1)
        self.hide()

    def show_standings(self, table: StandingsTable | None) -> None:
        if table == self._shown:
            return
        self._shown, grid = table, self._grid
        clear(grid)
        if table:
            titles = self.tr("Wins"), self.tr("Points")
            grid.addWidget(Label(table.title, "small", wrap=True), 0, 0, 1, 2)
            for index, title in enumerate(titles, 2):
                grid.addWidget(Label(title, "small"), 0, index, RIGHT)
            for number, line in enumerate(table.lines, 1):
                grid.addWidget(Label(f"{line.place}.", "muted"), number, 0)
                grid.addWidget(ElidedLabel(line.name, "strong" if line.mine else ""), number, 1)
                cells = Label(str(line.wins), "strong"), Label(line.score, "muted")
                for index, (title, cell) in enumerate(zip(titles, cells, strict=True), 2):
                    cell.setAccessibleName(f"{title}: {cell.text()}")
                    grid.addWidget(cell, number, index, RIGHT)
        self.setVisible(bool(table))
