"""What to ask before a table opens. Enter alone is a good answer."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from pacnet import limits
from pacnet.present.evening import setup
from pacnet.table.visit import Hosting, NewTable, Visit, Visitor
from pacnet.text import clean_name
from pacnet_ui.settings import Settings
from pacnet_ui.theme import px
from pacnet_ui.widgets import Field, Label, Question, Tick


class HostSheet(Question):
    def __init__(self, parent: QWidget, settings: Settings, enter: Callable[[Visit, Visitor], None]) -> None:
        super().__init__(parent, QCoreApplication.translate("HostSheet", "Host a table"))
        self._enter, self._last_table = enter, settings.last_table
        usual_title = self.tr("{name}’s table").format(name=settings.player)
        self.title = Field(self.tr("Title"), usual_title, limits.TITLE_LENGTH)
        self.passcode = Field(self.tr("Passcode"), self.tr("None: anyone on this network may join"))
        self.lan = Tick(self.tr("Let other computers join"), True, self.passcode.setEnabled)
        for field in (self.title, self.passcode):
            self.fields.addWidget(Label(field.accessibleName(), "muted"))
            self.fields.addWidget(field)
            self.fields.addSpacing(px(4))
        self.fields.addWidget(self.lan)
        self.answer(self.tr("Cancel"))
        self.answer(self.tr("Open the table"), self._host, "primary")

    def open(self, focus: QWidget | None = None) -> None:
        super().open(focus or self.title)

    def _host(self) -> None:
        lan = self.lan.isChecked()
        game, options = setup.recalled(self._last_table)
        table = NewTable(
            game=game,
            options=options,
            title=clean_name(self.title.text()) or self.title.placeholderText(),
            hosting=Hosting(lan=lan),
        )
        self._enter(table, Visitor(name="", passcode=self.passcode.text() if lan else ""))
