"""The maze editor: brushes, the board, and what is wrong."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from PySide6.QtWidgets import QWidget

from pacnet.rules.maze_checks import MazeProblem, maze_problems
from pacnet.text import Text
from pacnet.workshop import sketch
from pacnet.workshop.advice import maze_warnings
from pacnet.workshop.sketch import Place, Rows
from pacnet_ui.bridge.workbench import Document
from pacnet_ui.i18n import sentence
from pacnet_ui.screens.editing.findings import Finding, Findings
from pacnet_ui.screens.editing.preview import maze_facts
from pacnet_ui.screens.maze_editor.canvas import Canvas
from pacnet_ui.screens.maze_editor.questions import ResizeQuestion
from pacnet_ui.screens.maze_editor.tools import Tools
from pacnet_ui.theme import px
from pacnet_ui.widgets import Button, ElidedLabel, Label, Snug, announce, column, row

#: A maze of more cells is checked when the button is let go, so that the brush keeps up.
_CHECKED_WHILE_DRAGGING = 1000


class MazeEditor(QWidget):
    """`findings` is for the screen to place."""

    def __init__(self, screen: QWidget, document: Document[Rows]) -> None:
        super().__init__()
        self._screen, self._document = screen, document
        self._shown: Rows = ()
        self._checked: Rows = ()
        self._problems: dict[Place, Text] = {}
        self._heat: Mapping[int, float] = {}
        self.tools = Tools()
        self.canvas = Canvas(document, self.tools)
        self.findings = Findings()
        self.status = ElidedLabel()
        side = Snug(column(self.tools))
        side.setFixedWidth(px(204))
        self.tools.body.addWidget(Button(self.tr("Copy left to right"), self._mirror))
        self.tools.body.addWidget(Button(self.tr("Resize…"), self._resize))
        self.tools.body.addStretch()
        keys = self.tr("Arrows move · Space paints · Shift+arrow draws · 1–9 pick a brush · Z zooms")
        board = column((self.canvas, 1), self.status, Label(keys, "small", wrap=True), spacing=2)
        self.setLayout(row(side, (board, 1), spacing=12))
        self.setFocusProxy(self.canvas)
        self.canvas.pointed.connect(self._describe)
        self.findings.chosen.connect(self._go_to)
        document.changed.connect(self._refresh)
        self._refresh()

    def show_heat(self, heat: Mapping[int, float]) -> None:
        self._heat = heat
        self._mark()

    def _refresh(self) -> None:
        rows = self._document.content
        if rows != self._shown:
            self._shown, self._heat = rows, {}
            self.canvas.show_rows(rows)
        slow = self._document.in_stroke and len(self.canvas.grid.cells) > _CHECKED_WHILE_DRAGGING
        if rows != self._checked and not slow:
            self._check(rows)

    def _check(self, rows: Rows) -> None:
        self._checked, grid = rows, self.canvas.grid
        problems, warnings = list(maze_problems(rows)), list(maze_warnings(grid))
        self._problems = {place: cause for cause, place in (*warnings, *problems) if place}
        self.findings.show_findings(
            [*self._grouped(problems), *self._grouped(warnings, True)], maze_facts(grid)
        )
        self._mark()
        self._describe(False)

    def _grouped(self, problems: Sequence[MazeProblem], warning: bool = False) -> Iterator[Finding]:
        """One line for each cause, since a single wall can cut off hundreds of dots."""
        for cause, alike in groupby(problems, lambda problem: problem.cause):
            first, *others = alike
            text = sentence(cause)
            if others:
                text += " " + self.tr("The same in %n more place(s).", "", len(others))
            yield Finding(text, first.place, warning)

    def _mark(self) -> None:
        self.canvas.mark(frozenset(self.canvas.grid.at(*place) for place in self._problems), self._heat)

    def _describe(self, aloud: bool) -> None:
        x, y = self.canvas.place
        text = self.tr("Row {row}, column {column}: {what}.").format(
            row=y + 1, column=x + 1, what=self.tools.name_of(self._shown[y][x])
        )
        if cause := self._problems.get((x, y)):
            text += " " + sentence(cause)
        self.status.setText(text)
        if aloud:
            announce(self.canvas, text)

    def _go_to(self, place: Place) -> None:
        self.canvas.setFocus()
        self.canvas.point_at(place)

    def _mirror(self) -> None:
        self._document.edit(sketch.mirrored(self._document.content))

    def _resize(self) -> None:
        ResizeQuestion(self._screen, self._document.content, self._document.edit).open()
