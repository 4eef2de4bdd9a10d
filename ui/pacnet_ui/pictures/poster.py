"""The board with a heading, the dice or the card, and the scores: a picture that explains itself."""

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from pacnet.match.record import Match
from pacnet.present import narration
from pacnet.present.frame import Frame
from pacnet.present.names import Names
from pacnet.rules import Position
from pacnet.rules.position import Phase
from pacnet.rules.wording import marked
from pacnet_ui import i18n, theme
from pacnet_ui.board import art
from pacnet_ui.board.camera import Camera
from pacnet_ui.lettering import write_line

# The layout is in units, of which the picture is WIDTH wide.
WIDTH = 560
MARGIN = 10
HEADING = 50
FOOTING = 56


class Poster:
    def __init__(self, match: Match, pixels: int) -> None:
        self._names = Names(match, i18n.current())
        self._scale = pixels / WIDTH
        self._camera = Camera(match.header.game.maze, round((WIDTH - 2 * MARGIN) * self._scale))
        self._board_height = self._camera.size.height() / self._scale
        height = round((HEADING + self._board_height + FOOTING) * self._scale)
        self._image = QImage(pixels, height, QImage.Format.Format_RGB32)
        self._position: Position | None = None

    def picture(self, played: int, position: Position, frame: Frame) -> QImage:
        """The frame on the board, and around it the position and who plays after so many events.

        The next call paints over this image.
        """
        with QPainter(self._image) as painter:
            if position is not self._position:
                self._position = position
                painter.fillRect(self._image.rect(), theme.palette().background)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(self._scale, self._scale)
                self._paint_heading(painter, position, self._names.at(played))
                self._paint_scores(painter, position, self._names.beside_scores(played))
                painter.resetTransform()
            board = self._camera.picture(frame)
            painter.drawImage((self._image.width() - board.width()) // 2, round(HEADING * self._scale), board)
        return self._image

    def _paint_heading(self, painter: QPainter, position: Position, names: list[str]) -> None:
        colours, room = theme.palette(), WIDTH - 220
        title = i18n.words(narration.round_title(position, names))
        if position.over:
            title = QCoreApplication.translate("Poster", "Final position")
        state = QCoreApplication.translate("Poster", "Level {level} · Turn {turn} · Lives: {lives}").format(
            level=position.level, turn=position.turn, lives=position.lives
        )
        write_line(painter, QRectF(MARGIN + 8, 8, room, 22), title, 17, colours.text, bold=True)
        write_line(painter, QRectF(MARGIN + 8, 30, room, 16), state, 12, colours.muted)
        right = WIDTH - MARGIN - 8
        if position.phase is Phase.PACMAN:
            for index, pips in enumerate(reversed(position.dice)):
                art.paint_die(painter, art.square(right - 15 - index * 35, 27, 30), pips)
        elif position.phase is Phase.GHOSTS and position.card is not None:
            for index, (ghost, steps) in enumerate(position.game.deck[position.card]):
                x = right - 172 + index * 47
                painter.setOpacity(0.4 if index < position.moved else 1)
                art.paint_piece(painter, art.square(x, 27, 22), ghost)
                art.write(painter, QPointF(x + 22, 27), str(steps), 15, colours.text)
            painter.setOpacity(1)

    def _paint_scores(self, painter: QPainter, position: Position, names: list[str]) -> None:
        colours, width = theme.palette(), (WIDTH - 2 * MARGIN - 8) / len(names)
        for seat, name in enumerate(names):
            box = QRectF(MARGIN + 7 + seat * width, HEADING + self._board_height + 2, width - 6, FOOTING - 14)
            starred = position.places()[seat] == 1 if position.over else seat == position.round
            painter.setPen(art.pen(colours.accent if starred else colours.panel_edge, 1.5))
            painter.setBrush(colours.panel)
            painter.drawRoundedRect(box, 8, 8)
            score = i18n.number(position.scores[seat]) if seat <= position.round else "–"
            score = marked(score, position.game.options, seat)
            write_line(painter, box.adjusted(9, 4, -6, -22), name, 12, colours.muted)
            write_line(painter, box.adjusted(9, 19, -6, -4), score, 15, colours.text, bold=True)
            for index, piece in enumerate(reversed(position.pieces_of(seat))):
                art.paint_piece(
                    painter, art.square(box.right() - 14 - index * 17, box.bottom() - 13, 15), piece
                )
