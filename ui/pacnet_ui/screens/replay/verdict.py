"""What the analysis says of the event that comes next: in words, and as routes on the board."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from pacnet.analysis.findings import Luck, MoveReview
from pacnet.match.timeline import Moment
from pacnet.present.commentary import comment
from pacnet.present.overlay import Overlay, Trail
from pacnet.rules import Position
from pacnet.rules.effects import Moved
from pacnet_ui import i18n
from pacnet_ui.board import art
from pacnet_ui.board.panels.canvas import Canvas
from pacnet_ui.theme import palette, px
from pacnet_ui.widgets import Button, ElidedLabel, Panel, row, set_role

Finding = MoveReview | Luck


def routes(moment: Moment | None, finding: Finding | None) -> Overlay:
    """The route that was played, and the bot's if it is another."""
    moved = next((effect for effect in moment.effects if isinstance(effect, Moved)), None) if moment else None
    if moved is None:
        return Overlay()
    trails = [Trail(moved.piece, moved.spaces[0], moved.path)]
    if isinstance(finding, MoveReview) and finding.bot.path != moved.path:
        trails.append(Trail(moved.piece, moved.spaces[0], finding.bot.path, "advice"))
    return Overlay(piece=moved.piece, trails=tuple(trails))


class Verdict(Panel):
    """Its height never changes, so that nothing jumps while stepping."""

    def __init__(self, next_mistake: Callable[[], object], retry: Callable[[], object]) -> None:
        super().__init__(margin=12, spacing=4)
        self._piece: str | None = None
        self.heading = ElidedLabel(role="strong")
        self.played, self.other = ElidedLabel(role="small"), ElidedLabel(role="small")
        self._keys = Canvas(self._paint_played, 16, 22), Canvas(self._paint_advice, 16, 22)
        self.next = Button(self.tr("Next mistake"), next_mistake)
        self.retry = Button(self.tr("Retry my mistake"), retry)
        self.body.addWidget(self.heading)
        for key, label in zip(self._keys, (self.played, self.other), strict=True):
            self.body.addLayout(row(key, (label, 1), spacing=6))
        self.body.addSpacing(px(4))
        for button in (self.retry, self.next):
            button.setEnabled(False)
            self.body.addWidget(button)

    def show_finding(self, finding: Finding, position: Position) -> None:
        move = finding if isinstance(finding, MoveReview) else None
        heading, first, second = map(i18n.words, comment(finding, position))
        self.say(heading, first, second, move.piece if move else None)
        set_role(self.heading, "problem" if move and move.mistake else "strong")

    def say(self, heading: str, first: str = "", second: str = "", piece: str | None = None) -> None:
        """With a piece, the two lines are the key to the routes on the board."""
        self._piece = piece
        self.heading.setText(heading)
        self.played.setText(first or " ")
        self.other.setText(second or " ")
        set_role(self.heading, "strong")
        for key in self._keys:
            key.setVisible(bool(piece))
            key.update()

    def _paint_played(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(art.pen(palette().piece(self._piece or "pacman"), 4))
        painter.drawLine(QLineF(2, box.center().y(), box.right() - 2, box.center().y()))

    def _paint_advice(self, painter: QPainter, box: QRectF) -> None:
        pen = art.pen(palette().text, 3)
        pen.setDashPattern([0.8, 1.8])
        painter.setPen(pen)
        painter.drawLine(QLineF(2, box.center().y(), box.right() - 2, box.center().y()))
