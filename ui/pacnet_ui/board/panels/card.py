"""The ghost card: who moves, in which order, and how far."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from pacnet.present import narration
from pacnet.present.frame import Figure
from pacnet.rules import Position
from pacnet.rules.pieces import Colour
from pacnet.rules.position import Phase
from pacnet_ui import i18n
from pacnet_ui.board import art
from pacnet_ui.board.panels.canvas import Canvas
from pacnet_ui.theme import palette
from pacnet_ui.widgets import ElidedLabel, Label, Panel, row


class CardPanel(Panel):
    def __init__(self) -> None:
        super().__init__(margin=12, spacing=6)
        self._position: Position | None = None
        self._face: object = None
        self._ready: Collection[Colour] = ()
        self._card = Canvas(self._paint, 72)
        self._title, self._deck = ElidedLabel(role="small"), Label(role="small")
        self.body.addLayout(row(4, self._title, None, self._deck, 4, spacing=6))
        self.body.addWidget(self._card)

    def show_position(self, position: Position, turning: float = 0) -> None:
        """The card turns over for so many seconds first."""
        eyes = [ghost.eyes for ghost in position.ghosts]
        face = (position.card, position.moved, position.phase is Phase.GHOSTS, eyes)
        self._position = position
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
        if not (position := self._position):
            return
        turn, deck, colours = self._card.progress, position.game.deck, palette()
        painter.translate(box.center())
        painter.scale(1, max(abs(1 - 2 * turn), 0.02))
        box = box.translated(-box.center()).adjusted(2, 1, -2, -1)
        yellow = position.card is not None and position.card >= len(deck.blue)
        painter.setPen(art.pen(colours.accent if yellow else colours.wall.lighter(130), 2))
        painter.setBrush(colours.accent.darker(330) if yellow else colours.card)
        painter.drawRoundedRect(box, 10, 10)
        if position.card is None or turn < 0.5:
            painter.setOpacity(0.5)
            for index in range(-3, 4):
                art.write(
                    painter, QPointF(index * box.width() / 8, 0), "•" if index else "?", 26, colours.text
                )
            return
        for index, (ghost, steps) in enumerate(deck[position.card]):
            column = QRectF(box.left() + index * box.width() / 4, box.top(), box.width() / 4, box.height())
            self._paint_ghost(painter, column, position, index - position.moved, ghost, steps)

    def _paint_ghost(
        self, painter: QPainter, box: QRectF, position: Position, waits: int, ghost: Colour, steps: int
    ) -> None:
        in_play, x = position.phase is Phase.GHOSTS, box.center().x()
        painter.setOpacity(0.4 if in_play and waits < 0 else 1)
        if in_play and not waits:
            painter.setPen(art.pen(palette().text, 2))
            painter.setBrush(art.faded(palette().text, 0.12))
            painter.drawRoundedRect(box.adjusted(4, 4, -4, -4), 8, 8)
        look = Figure(ghost, look="eyes" if position.ghost(ghost).eyes else "plain")
        paint = art.stamp_piece if self._card.progress == 1 else art.paint_piece
        paint(painter, art.square(x, box.top() + 24, 29), look)
        art.write(painter, QPointF(x, box.bottom() - 17), str(steps), 19, palette().text)
        if in_play and waits >= 0 and ghost in self._ready:
            tick = QPointF(x + 20, box.top() + 16)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette().good)
            painter.drawEllipse(tick, 8, 8)
            painter.setPen(art.pen(palette().background, 2))
            painter.drawPolyline(
                QPolygonF([tick + QPointF(-4, 0), tick + QPointF(-1, 3), tick + QPointF(4, -3)])
            )
