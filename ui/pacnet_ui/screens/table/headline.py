"""The line above the board: whose move it is, and the move timer."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from pacnet.match.timeline import Moment
from pacnet.present import narration
from pacnet.rules import Position
from pacnet.rules.pieces import Piece
from pacnet.rules.position import Phase, decision
from pacnet_ui import i18n, theme
from pacnet_ui.board import art
from pacnet_ui.board.panels.canvas import Canvas
from pacnet_ui.theme import px
from pacnet_ui.widgets import ElidedLabel, Label, row, set_role

_HURRY_SECONDS = 5
_TITLE_PIXELS = 22


class Headline(QWidget):
    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.names = names
        #: What to say in place of dice or a card that are not about to come.
        self.interlude = ""
        self._piece: Piece = "pacman"
        self._deadline = 0.0
        self._icon = Canvas(self._paint_icon, 32, 32)
        self.title = ElidedLabel(role="title")
        self.clock = Label(role="strong")
        self._stage = Label(role="small")
        self._stage.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._ticker = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        #: Its owner may add buttons.
        self.line = row(self._icon, (self.title, 1), self.clock, self._stage)
        self.setLayout(self.line)
        self.setFixedHeight(px(40))
        self.clock.hide()

    def show_choice(self, expected: Position, now: bool) -> None:
        """A player here is entering the move that is due in this position: now, or as a plan."""
        if not (due := decision(expected)):
            return
        if not now:
            text = self.tr("Plan ahead, {name}: {steps}")
        elif due.piece == "pacman" and expected.power:
            text = self.tr("Power move, {name}: {steps}")
        else:
            text = self.tr("Your move, {name}: {steps}")
        steps = i18n.words(narration.steps(due.steps))
        if expected.game.options.may_stop:
            steps = self.tr("up to %n step(s)", "", due.steps)
        if due.piece != "pacman":
            steps = f"{i18n.piece_name(due.piece)}, {steps}"
        self._say(expected, due.piece, text.format(name=narration.short(self.names[due.seat]), steps=steps))

    def show_waiting(self, position: Position) -> None:
        if due := decision(position):
            text = self.tr("{name} moves: {steps}")
            self._say(
                position,
                due.piece,
                text.format(
                    name=narration.short(self.names[due.seat]), steps=i18n.words(narration.steps(due.steps))
                ),
            )
        elif self.interlude:
            self._say(position, self._piece, self.interlude)
        elif position.phase is Phase.CARD:
            self._say(position, self._piece, self.tr("The ghosts draw a card…"))
        elif position.over:
            self._say(position, "pacman", self.tr("The match is over"))
        else:
            self._say(position, "pacman", self.tr("{name} rolls…").format(name=self.names[position.round]))

    def show_standings(self, position: Position) -> None:
        self._say(position, "pacman", i18n.words(narration.round_title(position, self.names)))

    def show_past(self, position: Position, moment: Moment | None) -> None:
        due = decision(moment.before) if moment else None
        text = (
            i18n.words(narration.brief(moment, self.names))
            if moment
            else i18n.words(narration.round_title(position, self.names))
        )
        self._say(position, due.piece if due else "pacman", text)

    def start_clock(self, seconds: int) -> None:
        """With 0 there is no clock."""
        self._deadline = time.monotonic() + seconds
        self.clock.setVisible(bool(seconds))
        self._ticker.start()
        self._tick()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Smaller letters rather than a sentence without its end."""
        self.line.activate()
        wanted = QFontMetrics(theme.font(px(_TITLE_PIXELS), bold=True)).horizontalAdvance(self.title.text())
        set_role(self.title, "title" if wanted < self.title.width() else "heading")

    def _tick(self) -> None:
        left = max(round(self._deadline - time.monotonic()), 0)
        self.clock.setText(f"{left // 60}:{left % 60:02}")
        set_role(self.clock, "problem" if left <= _HURRY_SECONDS else "strong")
        if not left:
            self._ticker.stop()

    def _say(self, position: Position, piece: Piece, text: str) -> None:
        self.title.setText(text)
        self._fit()
        self._stage.setText(i18n.words(narration.stage(position)).replace(" · ", "\n"))
        if piece != self._piece:
            self._piece = piece
            self._icon.update()

    def _paint_icon(self, painter: QPainter, box: QRectF) -> None:
        art.paint_piece(painter, box.adjusted(2, 2, -2, -2), self._piece)
