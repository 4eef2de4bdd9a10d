"""The scores so far, over the board between two rounds."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from pacnet.present import narration
from pacnet.rules import Position
from pacnet_ui import i18n
from pacnet_ui.i18n import number
from pacnet_ui.theme import px
from pacnet_ui.widgets import ElidedLabel, Label, Panel, announce, column, row


class Standings(QWidget):
    """It takes neither clicks nor keys: they reach the board, and skip it."""

    def __init__(self, position: Position, names: Sequence[str]) -> None:
        super().__init__()
        title = self.tr("After round {round} of {rounds}").format(
            round=position.round, rounds=position.game.seats
        )
        card = Panel(Label(title, "title"), role="card", margin=24, spacing=12)
        card.setFixedWidth(px(400))
        places, said = position.places(), [title]
        for seat in sorted(range(position.round), key=lambda seat: places[seat]):
            score = number(position.scores[seat])
            line = row(
                Label(f"{places[seat]}.", "muted"), (ElidedLabel(names[seat]), 1), Label(score, "heading")
            )
            card.body.addWidget(Panel(line, role="row", margin=10))
            said.append(f"{names[seat]}: {score}")
        following = i18n.words(narration.round_title(position, names))
        card.body.addWidget(ElidedLabel(following, "heading"))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(None, row(None, card, None), None))
        announce(self, ". ".join([*said, following]))
