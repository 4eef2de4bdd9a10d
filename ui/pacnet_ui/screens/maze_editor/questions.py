"""Asking for a maze's size, and for what a new maze starts from."""

from collections.abc import Callable
from random import choice

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QSpinBox, QWidget

from pacnet import limits
from pacnet.workshop import generator, sketch
from pacnet.workshop.sketch import Rows
from pacnet_ui.screens.editing.choosing import number_box
from pacnet_ui.widgets import Label, Question, column, row

_SHORT_SEEDS = range(1, 100_000)


class _SizeQuestion(Question):
    def __init__(self, parent: QWidget, title: str, text: str, rows: Rows) -> None:
        super().__init__(parent, title, text)
        self.columns = number_box(QCoreApplication.translate("Size", "Width"), limits.MAZE_SIDE, len(rows[0]))
        self.lines = number_box(QCoreApplication.translate("Size", "Height"), limits.MAZE_SIDE, len(rows))
        self.boxes = row()
        self.fields.addLayout(self.boxes)
        self.add_box(self.columns)
        self.add_box(self.lines)
        self.answer(QCoreApplication.translate("Size", "Cancel"))

    def add_box(self, box: QSpinBox) -> None:
        self.boxes.addLayout(column(Label(box.accessibleName(), "small"), box, spacing=4), 1)

    def wanted(self) -> tuple[int, int]:
        return self.columns.value(), self.lines.value()

    def open(self, focus: QWidget | None = None) -> None:
        super().open(focus or self.columns)
        self.columns.selectAll()


class ResizeQuestion(_SizeQuestion):
    def __init__(self, parent: QWidget, rows: Rows, then: Callable[[Rows], object]) -> None:
        title = QCoreApplication.translate("Size", "Resize the maze")
        text = QCoreApplication.translate(
            "Size", "It grows or shrinks on all sides alike. You can undo this."
        )
        super().__init__(parent, title, text, rows)
        self.answer(self.tr("Resize"), lambda: then(sketch.resized(rows, *self.wanted())), "primary")


class NewMazeQuestion(_SizeQuestion):
    def __init__(self, parent: QWidget, rows: Rows, then: Callable[[str, Rows], object]) -> None:
        """`then` gets a name and the rows."""
        title = QCoreApplication.translate("Size", "New maze")
        text = QCoreApplication.translate(
            "Size",
            "Start from solid wall, or from a random maze of at least {width}×{height}. "
            "The same seed always gives the same one.",
        ).format(width=generator.WIDTHS[0], height=generator.HEIGHTS[0])
        super().__init__(parent, title, text, rows)
        self.seed = number_box(self.tr("Seed"), generator.SEEDS, choice(_SHORT_SEEDS))
        self.add_box(self.seed)
        self.setTabOrder(self.lines, self.seed)
        self._random = self.answer(self.tr("Random"), lambda: then(*self._generated()))
        self.answer(self.tr("Solid wall"), lambda: then("", sketch.blank(*self.wanted())), "primary")
        self.columns.valueChanged.connect(self._offer)
        self.lines.valueChanged.connect(self._offer)
        self._offer()

    def _offer(self) -> None:
        width, height = self.wanted()
        self._random.setEnabled(width in generator.WIDTHS and height in generator.HEIGHTS)

    def _generated(self) -> tuple[str, Rows]:
        seed = self.seed.value()
        return self.tr("Random {seed}").format(seed=seed), generator.generate(seed, *self.wanted()).rows
