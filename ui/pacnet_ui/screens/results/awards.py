"""The awards of a saved match, each a button that leads to its moment."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pacnet.analysis.awards import Award
from pacnet_ui import i18n
from pacnet_ui.bridge import library
from pacnet_ui.widgets import SentenceButton, row


class Awards(QWidget):
    """Hidden until they are found, and for good if there are none or the file cannot be read."""

    #: With the match's Path, and the number of events played before the move.
    chosen = Signal(object, int)

    def __init__(self, file: Path | None) -> None:
        super().__init__()
        self._buttons = row()
        self.setLayout(self._buttons)
        self.hide()
        if file:
            library.find_awards(self, file, partial(self._show, file), failed=lambda _: self.hide())

    def _show(self, file: Path, awards: Sequence[Award]) -> None:
        for award in awards:
            watch = partial(self.chosen.emit, file, award.played)
            button = SentenceButton(i18n.sentence(award.text), watch, f"▶ {i18n.words(award.title)}")
            button.setAccessibleName(f"{i18n.words(award.title)}: {i18n.sentence(award.text)}")
            button.setToolTip(self.tr("Watch this moment"))
            self._buttons.addWidget(button, 1)
        self.setVisible(bool(awards))
