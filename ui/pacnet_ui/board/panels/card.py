"""The ghost card: who moves, in which order, and how far."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from pacnet.present import narration
from pacnet.present.frame import CardFace, card_face
from pacnet.rules import Position
from pacnet.rules.pieces import Colour
from pacnet.rules.position import Phase
from pacnet_ui import i18n
from pacnet_ui.board.chance import CARD_HEIGHT, paint_card
from pacnet_ui.board.panels.canvas import Canvas
from pacnet_ui.widgets import ElidedLabel, Label, Panel, row


class CardPanel(Panel):
    def __init__(self) -> None:
        super().__init__(margin=12, spacing=6)
        self._face = CardFace()
        self._ready: Collection[Colour] = ()
        self._card = Canvas(self._paint, CARD_HEIGHT)
        self._title, self._deck = ElidedLabel(role="small"), Label(role="small")
        self.body.addLayout(row(4, self._title, None, self._deck, 4, spacing=6))
        self.body.addWidget(self._card)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_position(self, position: Position, turning: float = 0) -> None:
        """The card turns over for so many seconds first."""
        face = card_face(position)
        if face != self._face or turning or self._card.progress < 1:
            self._face = face
            self._card.play(turning)
        number = position.card
        spent = number is not None and position.phase is not Phase.GHOSTS
        self._title.setText(self.tr("Last ghost card") if spent else self.tr("Ghost card"))
        self._deck.setText(self.tr("{count} in the deck").format(count=len(position.cards_left())))
        self._card.setAccessibleName(
            "" if number is None else i18n.words(narration.card_order(position, number))
        )

    def show_ready(self, ghosts: Collection[Colour]) -> None:
        """Tick the ghosts whose move is planned."""
        if ghosts != self._ready:
            self._ready = ghosts
            self._card.update()

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        turn, face = self._card.progress, self._face
        painter.translate(box.center())
        painter.scale(max(abs(1 - 2 * turn), 0.02), 1)
        paint_card(
            painter,
            box.translated(-box.center()),
            face if turn > 0.5 else face._replace(order=()),
            self._ready,
        )
