"""The card that lists the table's keys and clicks."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QGridLayout, QWidget

from pacnet_ui.theme import px
from pacnet_ui.widgets import Button, Label, Sheet


class KeysSheet(Sheet):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, QCoreApplication.translate("KeysSheet", "Keys and clicks"), 660)
        lines = (
            (self.tr("Click a ring twice"), self.tr("Move there by the best route")),
            (self.tr("Drag from your piece"), self.tr("Draw your own route")),
            (self.tr("Shift + click"), self.tr("Pass through a space")),
            (self.tr("Arrows, W A S D"), self.tr("Steer one step")),
            (self.tr("Space"), self.tr("Go from ring to ring, or skip an animation")),
            (self.tr("Enter"), self.tr("Make the move")),
            (self.tr("Backspace, Esc"), self.tr("Take back a step, or the whole route")),
            ("H", self.tr("Hint, if the table allows it")),
            ("G", self.tr("Your next ghost")),
            (self.tr("P, right click"), self.tr("Point out a space to the other ghosts")),
            ("C, T", self.tr("Write to everyone, or to the ghosts only")),
            (self.tr("Page Up, End"), self.tr("Look back, and return to the present")),
            ("Z", self.tr("Whole maze or close-up, in a large maze")),
            ("I", self.tr("Have a screen reader describe the board")),
            ("F1", self.tr("The rules")),
        )
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(24))
        grid.setVerticalSpacing(px(8))
        grid.setColumnStretch(1, 1)
        for line, (keys, effect) in enumerate(lines):
            grid.addWidget(Label(keys, "strong"), line, 0)
            grid.addWidget(Label(effect, "muted"), line, 1)
        self.body.addLayout(grid)
        self.heading.addWidget(Button(self.tr("Close"), self.dismiss))
        self.setAccessibleDescription(". ".join(f"{keys}: {effect}" for keys, effect in lines))
