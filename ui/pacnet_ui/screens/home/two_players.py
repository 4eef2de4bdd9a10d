"""Two people at one computer: their names, and the match begins."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from pacnet import limits
from pacnet.table.visit import Hosting, NewTable, Visit, Visitor
from pacnet.text import clean_name
from pacnet_ui.settings import Settings
from pacnet_ui.widgets import Field, Label, Question


class TwoPlayersSheet(Question):
    def __init__(self, parent: QWidget, settings: Settings, enter: Callable[[Visit, Visitor], None]) -> None:
        super().__init__(
            parent,
            QCoreApplication.translate("TwoPlayersSheet", "Two at this computer"),
            QCoreApplication.translate(
                "TwoPlayersSheet", "One plays Pac-Man and the other the ghosts. Then you swap."
            ),
        )
        self._enter = enter
        second = self.tr("Player {number}").format(number=2)
        self._names = (
            Field(self.tr("Pac-Man first"), settings.player, limits.NAME_LENGTH),
            Field(self.tr("The ghosts first"), second, limits.NAME_LENGTH),
        )
        for field in self._names:
            self.fields.addWidget(Label(field.accessibleName(), "muted"))
            self.fields.addWidget(field)
        self.answer(self.tr("Cancel"))
        self.answer(self.tr("Start the match"), self._start, "primary")

    def open(self, focus: QWidget | None = None) -> None:
        super().open(focus or self._names[1])

    def _start(self) -> None:
        first, second = (clean_name(field.text()) or field.placeholderText() for field in self._names)
        hosting = Hosting(lan=False, start_when_full=True, companions=(second,))
        self._enter(NewTable(hosting=hosting), Visitor(name=first))
