"""What the analysis says of the event that comes next: in words, and as routes on the board."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QLocale, QRectF
from PySide6.QtGui import QPainter

from pacnet.analysis.findings import Luck, MoveReview, RatedMove
from pacnet.match.timeline import Moment
from pacnet.present import narration
from pacnet.present.narration import percent
from pacnet.present.overlay import Overlay, Trail
from pacnet.rules import Position
from pacnet.rules.effects import Moved
from pacnet.rules.position import Phase
from pacnet_ui import i18n
from pacnet_ui.board import art
from pacnet_ui.board.panels.canvas import Canvas
from pacnet_ui.theme import palette, px
from pacnet_ui.widgets import Button, ElidedLabel, Panel, row, set_role

Finding = MoveReview | Luck
#: From this share of a life, a roll or a card is called lucky or unlucky.
_LUCKY = 0.2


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
        if isinstance(finding, Luck):
            self._show_luck(finding)
            return
        headings = {
            "needless_risk": self.tr("Mistake: a needless risk"),
            "missed_catch": self.tr("Mistake: a missed catch"),
            None: self.tr("To move: {piece}").format(piece=i18n.piece_name(finding.piece)),
        }
        bot = self.tr("Bot: {result}").format(result=self._result(finding.bot, position))
        self.say(
            headings[finding.mistake],
            self.tr("Played: {result}").format(result=self._result(finding.played, position)),
            self.tr("The bot agrees") if finding.bot.path == finding.played.path else bot,
            finding.piece,
        )
        set_role(self.heading, "problem" if finding.mistake else "strong")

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

    def _result(self, choice: RatedMove, position: Position) -> str:
        if position.phase is Phase.PACMAN:
            return self.tr("+{points}, {risk} risk").format(
                points=i18n.number(choice.points), risk=percent(choice.risk)
            )
        if not choice.risk:
            return i18n.words(narration.steps(len(choice.path)))
        return self.tr("a catch") if choice.end == position.pacman else self.tr("a later ghost can catch")

    def _show_luck(self, luck: Luck) -> None:
        dice = luck.kind == "dice"
        heading = self.tr("Next: the dice") if dice else self.tr("Next: a ghost card")
        if abs(luck.fortune) >= _LUCKY:
            heading = (
                self.tr("Good luck for Pac-Man") if luck.fortune > 0 else self.tr("Bad luck for Pac-Man")
            )
        steps = (
            self.tr("Roll: {steps}, average {usual}")
            if dice
            else self.tr("Card: {steps} steps, average {usual}")
        )
        self.say(
            heading,
            steps.format(steps=luck.steps, usual=QLocale().toString(luck.expected_steps, "f", 1)),
            self.tr("Danger: {danger}, average {usual}").format(
                danger=percent(luck.danger), usual=percent(luck.expected_danger)
            ),
        )

    def _paint_played(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(art.pen(palette().piece(self._piece or "pacman"), 4))
        painter.drawLine(QLineF(2, box.center().y(), box.right() - 2, box.center().y()))

    def _paint_advice(self, painter: QPainter, box: QRectF) -> None:
        pen = art.pen(palette().text, 3)
        pen.setDashPattern([0.8, 1.8])
        painter.setPen(pen)
        painter.drawLine(QLineF(2, box.center().y(), box.right() - 2, box.center().y()))
