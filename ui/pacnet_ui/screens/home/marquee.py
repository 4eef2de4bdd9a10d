"""The name of the game, in a corridor with a chase in it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pacnet.present.frame import Figure
from pacnet.rules.pieces import GHOSTS, Piece
from pacnet_ui import theme
from pacnet_ui.board import art
from pacnet_ui.theme import px

NAME = "pacnet"


class Marquee(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(NAME)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(px(60))
        self.setMaximumHeight(px(150))

    def sizeHint(self) -> QSize:
        return QSize(px(800), px(60))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            corridor = self._paint_walls(painter, theme.scale_painter(painter, self.rect()))
            self._paint_chase(painter, self._paint_name(painter, corridor))

    def _paint_walls(self, painter: QPainter, box: QRectF) -> QRectF:
        """Returns the corridor."""
        colours, thickness = theme.palette(), box.height() * 0.11
        outer = box.adjusted(1.5, 1.5, -1.5, -1.5)
        corridor = outer.adjusted(thickness, thickness, -thickness, -thickness)
        painter.setPen(art.pen(colours.wall, 2.5))
        for box, fill, radius in (
            (outer, colours.wall_fill, 14 + thickness),
            (corridor, colours.background, 14),
        ):
            painter.setBrush(fill)
            painter.drawRoundedRect(box, radius, radius)
        return corridor

    def _paint_name(self, painter: QPainter, corridor: QRectF) -> QRectF:
        """Returns the rest of the corridor."""
        font = theme.font(corridor.height() * 0.62, bold=True)
        metrics = QFontMetricsF(font)
        x, y = corridor.left() + corridor.height() * 0.36, corridor.center().y() + metrics.xHeight() * 0.45
        painter.setFont(font)
        for part, colour in ((NAME[:3], theme.palette().accent), (NAME[3:], theme.palette().text)):
            painter.setPen(colour)
            painter.drawText(QPointF(x, y), part)
            x += metrics.horizontalAdvance(part)
        return corridor.adjusted(x - corridor.left() + corridor.height() * 0.3, 0, -12, 0)

    def _paint_chase(self, painter: QPainter, corridor: QRectF) -> None:
        spaces = max(9, round(corridor.width() / (corridor.height() * 0.62)))
        pitch, y = corridor.width() / spaces, corridor.center().y()
        pieces: dict[int, Piece] = {**dict(enumerate(reversed(GHOSTS))), 5: "pacman"}
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.palette().dot)
        for space in range(spaces):
            x = corridor.left() + (space + 0.5) * pitch
            if piece := pieces.get(space):
                art.paint_piece(painter, art.square(x, y, pitch * 0.82), Figure(piece, facing="R"))
            elif space > max(pieces):
                radius = pitch * (0.24 if space == spaces - 1 else 0.085)
                painter.drawEllipse(QPointF(x, y), radius, radius)
