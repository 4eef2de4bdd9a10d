"""After a match: the podium, and the standings of the evening."""

from PySide6.QtCore import QEasingCurve, QRectF
from PySide6.QtGui import QPainter

from pacnet.present.big_screen import Ended
from pacnet.present.evening.results import Placing
from pacnet.present.evening.standings import StandingsTable
from pacnet.rules.pieces import GHOSTS
from pacnet_ui import i18n
from pacnet_ui.board import art
from pacnet_ui.board.bot_faces import paint_bot
from pacnet_ui.board.confetti import paint_confetti
from pacnet_ui.screens.big_screen.paint import CENTRE, RIGHT, WHOLE, panel, piece, write
from pacnet_ui.theme import palette

CEREMONY_SECONDS = 5
#: The share of the ceremony in which the steps rise.
_RISING = 0.2
_FLOOR, _LOWEST, _HIGHEST = 930, 170, 470
_STANDINGS = QRectF(1264, 250, 600, 0)
_ROW, _MOST_ROWS = 76, 7


def paint_results(painter: QPainter, page: Ended, progress: float) -> None:
    """The ceremony's `progress` goes from 0 to 1."""
    placings, standings = page.results.placings, page.results.standings
    if progress < 1:
        paint_confetti(painter, WHOLE, progress, 10)
    write(painter, QRectF(60, 50, 1800, 140), page.results.headline, 112, palette().accent, CENTRE)
    room = _STANDINGS.left() - 24 if standings else WHOLE.width()
    ranks, width = range(len(placings)), min((room - 56) / len(placings), 360)
    left = (room + 56 * bool(standings) - width * len(placings)) / 2
    risen = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(progress / _RISING)
    for index, rank in enumerate([*reversed(ranks[1::2]), *ranks[::2]]):
        share = 1 - (placings[rank].place - 1) / max(len(placings) - 1, 2)
        height = _LOWEST + (_HIGHEST - _LOWEST) * share * risen
        _paint_step(
            painter,
            QRectF(left + index * width + 6, _FLOOR - height, width - 12, height),
            placings[rank],
            rank,
        )
    if standings:
        _paint_standings(painter, standings)
    write(painter, QRectF(60, 960, 1800, 80), page.status, 48, palette().muted, CENTRE, bold=False)


def _paint_step(painter: QPainter, step: QRectF, placing: Placing, rank: int) -> None:
    colours, won = palette(), placing.place == 1
    ink = colours.on_accent if won else colours.text
    panel(
        painter, step, colours.accent if won else colours.wall, colours.accent if won else colours.wall_fill
    )
    write(
        painter, QRectF(step.left(), step.top() + 10, step.width(), 90), str(placing.place), 72, ink, CENTRE
    )
    score = i18n.number(placing.score) + placing.mark
    write(painter, QRectF(step.left(), step.top() + 100, step.width(), 60), score, 48, ink, CENTRE)
    if placing.bot:
        paint_bot(painter, art.square(step.center().x(), step.top() - 76, 128), placing.bot)
    else:
        piece(painter, step.center().x(), step.top() - 76, 128, "pacman" if won else GHOSTS[rank - 1])
    write(painter, QRectF(step.left(), step.top() - 246, step.width(), 98), placing.name, 56, align=CENTRE)


def _paint_standings(painter: QPainter, standings: StandingsTable) -> None:
    colours, lines = palette(), standings.lines[:_MOST_ROWS]
    box = _STANDINGS.adjusted(0, 0, 0, 140 + _ROW * len(lines))
    box.moveBottom(_FLOOR)
    panel(painter, box)
    inner = box.adjusted(28, 16, -28, 0)
    title = QRectF(inner.left(), inner.top(), inner.width(), 100)
    write(painter, title, standings.title, colour=colours.muted, align=CENTRE, bold=False)
    for index, line in enumerate(lines):
        row = QRectF(inner.left(), title.bottom() + index * _ROW, inner.width(), _ROW)
        colour = colours.accent if line.place == 1 else colours.text
        write(painter, row.adjusted(0, 0, -270, 0), line.name, 44, colour, bold=line.place == 1)
        write(painter, row.adjusted(0, 0, -166, 0), f"★{line.wins}" * bool(line.wins), 44, colour, RIGHT)
        write(painter, row, line.score, colour=colours.muted, align=RIGHT, bold=False)
