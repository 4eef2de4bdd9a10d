"""The scores so far, over the board between two rounds."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from pacnet.present.scene import Standings
from pacnet_ui.theme import px
from pacnet_ui.widgets import ElidedLabel, Label, Panel, announce, column, row


class StandingsPanel(QWidget):
    """It takes neither clicks nor keys: they reach the board, and skip it."""

    def __init__(self, standings: Standings) -> None:
        super().__init__()
        card = Panel(Label(standings.title, "title"), role="card", margin=24, spacing=12)
        card.setFixedWidth(px(400))
        for place, name, score in standings.lines:
            line = row(Label(f"{place}.", "muted"), (ElidedLabel(name), 1), Label(score, "heading"))
            card.body.addWidget(Panel(line, role="row", margin=10))
        card.body.addWidget(ElidedLabel(standings.following, "heading"))
        scores = (f"{name}: {score}" for _, name, score in standings.lines)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(None, row(None, card, None), None))
        announce(self, ". ".join([standings.title, *scores, standings.following]))
