"""Two people at one computer: their names and a preset, and the match begins."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from pacnet import limits
from pacnet.rules import Game
from pacnet.rules.options import PRESETS
from pacnet.rules.wording import PRESET_WORDS
from pacnet.table.visit import Hosting, NewTable, Visit, Visitor
from pacnet.text import clean_name
from pacnet_ui import i18n
from pacnet_ui.settings import Settings
from pacnet_ui.widgets import Choice, Field, Label, Question, column, row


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
        titles = {preset: i18n.words(title) for preset, (title, _) in PRESET_WORDS.items()}
        self._rules = Choice(self.tr("Rules"), titles, "classic", self._explain)
        self._about = Label(role="small", wrap=True)
        self._explain(self._rules.value)
        named = (column(Label(field.accessibleName(), "muted"), field, spacing=8) for field in self._names)
        self.fields.addLayout(row(*named))
        self.fields.addWidget(self._rules)
        self.fields.addWidget(self._about)
        self.answer(self.tr("Cancel"))
        self.answer(self.tr("Start the match"), self._start, "primary")

    def open(self, focus: QWidget | None = None) -> None:
        super().open(focus or self._names[1])

    def _explain(self, preset: str) -> None:
        self._about.setText(i18n.words(PRESET_WORDS[preset][1]))

    def _start(self) -> None:
        first, second = (clean_name(field.text()) or field.placeholderText() for field in self._names)
        hosting = Hosting(lan=False, start_when_full=True, companions=(second,))
        game = Game(options=PRESETS[self._rules.value])
        self._enter(NewTable(game=game, hosting=hosting), Visitor(name=first))
