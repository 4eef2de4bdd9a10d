"""What pacnet is, and what it is made with."""

from PySide6.QtCore import QCoreApplication, qVersion
from PySide6.QtWidgets import QWidget

from pacnet import __version__
from pacnet_ui import theme
from pacnet_ui.widgets import Label, Picture, Question


class AboutSheet(Question):
    def __init__(self, parent: QWidget) -> None:
        text = QCoreApplication.translate(
            "AboutSheet", "Pac-Man: The Board Game, for 2 to 5 people on a local network."
        )
        super().__init__(parent, f"pacnet {__version__}", text, 520)
        self.heading.insertWidget(
            0, Picture(56, lambda painter, box: theme.icon().paint(painter, box.toRect()))
        )
        fans = self.tr(
            "An unofficial fan project with its own mazes, cards and art. "
            "Pac-Man is a trademark of Bandai Namco, which has no part in it."
        )
        parts = self.tr(
            "Made with Qt {version} and PySide6 (LGPL 3), and the typeface Inter (SIL Open Font License)."
        )
        self.fields.addWidget(Label(fans, "muted", wrap=True))
        self.fields.addWidget(Label(parts.format(version=qVersion()), "small", wrap=True))
        self.answer(self.tr("Close"), None, "primary")
