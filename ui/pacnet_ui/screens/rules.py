"""The rules on one card, with the numbers of the game that is being played."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from pacnet.present.frame import Figure
from pacnet.present.overlay import End
from pacnet.rules import Game, Options
from pacnet.rules.options import OPTIONS
from pacnet.rules.wording import changes
from pacnet_ui import i18n, theme
from pacnet_ui.board import art
from pacnet_ui.board.legend import RiskLegend
from pacnet_ui.board.signs import paint_end
from pacnet_ui.theme import px
from pacnet_ui.widgets import Button, Label, Picture, Sheet, column, row

Paint = Callable[[QPainter, QRectF], None]
#: The options that the text always gives. Any other gets a topic of its own where it is used.
IN_THE_TEXT = ("lives", "dot", "pellet", "ghost", "turn_limit")


class RulesSheet(Sheet):
    def __init__(self, parent: QWidget, game: Game | None, players: Sequence[str] = ()) -> None:
        super().__init__(parent, QCoreApplication.translate("RulesSheet", "How to play"), 960)
        grid = QGridLayout()
        grid.setContentsMargins(px(6), px(6), px(6), px(6))
        grid.setHorizontalSpacing(px(28))
        grid.setVerticalSpacing(px(16))
        for index, topic in enumerate(self._topics(game.options if game else Options(), players)):
            grid.addLayout(_topic(*topic), *divmod(index, 2))
            grid.setColumnStretch(index % 2, 1)
        risk = self.tr(
            "If the table allows hints, each mark shows how many of the cards left would let a ghost "
            "catch you there: none, under half, half or more, or all."
        )
        grid.addLayout(
            _topic(_warning, self.tr("Marks of risk"), risk, RiskLegend()), *divmod(grid.count(), 2)
        )
        self.heading.addWidget(Button(self.tr("Close"), self.withdraw))
        self.body.addLayout(grid)
        note = self.tr("The maze, the cards and the finer points of the rules are pacnet’s own.")
        self.body.addWidget(Label(note, "small", wrap=True))

    def _topics(self, options: Options, players: Sequence[str]) -> Iterator[tuple[Paint, str, str]]:
        points = {key: i18n.number(getattr(options, key)) for key in ("dot", "pellet", "ghost")}
        goal = self.tr(
            "Everyone is Pac-Man for one round, while the others share the four ghosts. "
            "Only Pac-Man scores, and the highest score wins."
        )
        yield _piece(Figure("pacman")), self.tr("The match"), goal
        move = self.tr(
            "Roll three dice and take exactly that many steps, back and forth if you like. "
            "Each dot scores {dot}. A tunnel leads to the other side."
        )
        yield partial(art.paint_die, pips=5), self.tr("Pac-Man’s move"), move.format(**points)
        power = self.tr(
            "A pellet scores {pellet}, ends the move and gives three more moves of one die each. "
            "In those the ghosts stand still, and each that you eat scores {ghost}."
        )
        yield partial(_dot, radius=0.32), self.tr("Power pellets"), power.format(**points)
        ghosts = self.tr(
            "A card gives each ghost its steps, in order. A ghost never turns back and never passes "
            "another; with no way on, it stops. The ghosts are a team: plan together!"
        )
        yield _piece(Figure("red")), self.tr("The ghosts’ turn"), ghosts
        eyes = self.tr(
            "An eaten ghost is only eyes. They take the shortest way to the pen, pass through everything "
            "and catch nobody. In the pen the ghost hunts again."
        )
        yield _piece(Figure("cyan", look="eyes")), self.tr("Eyes"), eyes
        caught = self.tr(
            "Meet a ghost without power, and you lose one of your %n lives. "
            "With the last, your round is over.",
            "",
            options.lives,
        )
        yield _piece(Figure("pacman", facing="U", mouth=0.38)), self.tr("Caught"), caught
        level = self.tr(
            "Eat the last dot, and the maze fills up again. Now the yellow cards join the deck. "
            "A round ends after turn {turns} at the latest."
        )
        yield partial(_dot, radius=0.13), self.tr("A new level"), level.format(turns=options.turn_limit)
        for key, rule in changes(options, players=players).items():
            if key not in IN_THE_TEXT:
                picture = art.paint_fruit if key == "fruit" else _piece(Figure("pacman"))
                yield picture, i18n.words(rule), i18n.words(OPTIONS[key].about)
        moving = self.tr(
            "Click a ring twice, or steer with the arrow keys and press Enter. A ghost needs one click. "
            "A star marks a prize. "
            "At the table, “?” lists all keys."
        )
        yield _ring, self.tr("Making a move"), moving


def _topic(paint: Paint, title: str, text: str, *more: QWidget) -> QLayout:
    words = column(Label(title, "strong"), Label(text, "muted", wrap=True), *more, None, spacing=3)
    return row(column(Picture(40, paint), None, spacing=0), (words, 1), spacing=14)


def _piece(figure: Figure) -> Paint:
    return partial(art.paint_piece, piece=figure)


def _ring(painter: QPainter, box: QRectF) -> None:
    with art.inside(painter, box):
        painter.setPen(art.pen(theme.palette().good, 0.07))
        painter.drawEllipse(art.square(0, 0, 0.85))


def _warning(painter: QPainter, box: QRectF) -> None:
    with art.inside(painter, box):
        painter.scale(1.4, 1.4)
        paint_end(painter, End("high"))


def _dot(painter: QPainter, box: QRectF, radius: float) -> None:
    with art.inside(painter, box):
        painter.setBrush(theme.palette().dot)
        painter.drawEllipse(art.square(0, 0, 2 * radius))
