"""Everyone on a step as high as their place, the winner in the middle."""

from collections.abc import Sequence
from math import sin
from random import Random

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pacnet.present.frame import Figure
from pacnet.rules.pieces import GHOSTS
from pacnet_ui import i18n, theme
from pacnet_ui.board import art
from pacnet_ui.screens.results.outcome import Standing
from pacnet_ui.settings import Settings
from pacnet_ui.theme import px

CEREMONY_MS = 3000
#: The share of the ceremony in which the steps rise.
RISING = 0.25
CONFETTI = 70


class Podium(QWidget):
    def __init__(self, standings: Sequence[Standing], settings: Settings) -> None:
        super().__init__()
        self._standings = standings
        self._time = 1.0
        self.setMinimumSize(px(420), px(190))
        if not settings.reduced_motion:
            ceremony = QVariantAnimation(self, startValue=0.0, endValue=1.0)
            ceremony.setDuration(round(CEREMONY_MS / settings.animation_speed))
            ceremony.valueChanged.connect(self._advance)
            self._time = 0.0
            ceremony.start()

    def _advance(self, time: float) -> None:
        self._time = time
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ranks = range(len(self._standings))
        left_to_right = [*reversed(ranks[1::2]), *ranks[::2]]
        with QPainter(self) as painter:
            box = theme.scale_painter(painter, self.rect())
            width = min(box.width() / len(ranks), 190)
            left = (box.width() - width * len(ranks)) / 2
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._time < 1:
                self._paint_confetti(painter, box)
            for index, rank in enumerate(left_to_right):
                self._paint_step(
                    painter, QRectF(left + index * width + 5, 0, width - 10, box.height() - 2), rank
                )

    def _paint_step(self, painter: QPainter, lane: QRectF, rank: int) -> None:
        colours, standing = theme.palette(), self._standings[rank]
        won, side = standing.place == 1, min(lane.height() * 0.22, 76)
        lowest, highest = 64, lane.height() - side - 44
        share = 1 - (standing.place - 1) / max(len(self._standings) - 1, 2)
        risen = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(self._time / RISING)
        step = lane.adjusted(0, lane.height() - lowest - (highest - lowest) * share * risen, 0, 0)
        painter.setPen(art.pen(colours.accent if won else colours.wall, 2.5))
        painter.setBrush(colours.accent if won else colours.wall_fill)
        painter.drawRoundedRect(step, 12, 12)
        x, ink = lane.center().x(), colours.on_accent if won else colours.text
        art.write(painter, QPointF(x, step.top() + 22), str(standing.place), 26, ink)
        art.write(painter, QPointF(x, step.top() + 48), i18n.number(standing.score) + standing.mark, 15, ink)
        piece = Figure("pacman") if won else Figure(GHOSTS[rank - 1])
        art.paint_piece(painter, art.square(x, step.top() - side / 2 - 6, side), piece)
        painter.setFont(theme.font(17, bold=True))
        painter.setPen(colours.text)
        name = painter.fontMetrics().elidedText(standing.name, Qt.TextElideMode.ElideRight, int(lane.width()))
        line = QRectF(lane.left(), step.top() - side - 38, lane.width(), 26)
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, name)

    def _paint_confetti(self, painter: QPainter, box: QRectF) -> None:
        # The same seed in every frame makes each speck keep its course.
        chance, colours = Random(1), theme.palette()
        painter.setPen(Qt.PenStyle.NoPen)
        for _ in range(CONFETTI):
            x, start, speed = chance.random(), chance.uniform(-0.9, 0), chance.uniform(1.4, 2.2)
            y = start + speed * self._time
            colour = colours.piece(chance.choice((*GHOSTS, "pacman")))
            painter.setBrush(art.faded(colour, max(0, min(1, 4 * y, 4 * (1 - y), 5 * (1 - self._time)))))
            painter.drawEllipse(QPointF(x * box.width() + 14 * sin(9 * y + 40 * x), y * box.height()), 4, 4)
