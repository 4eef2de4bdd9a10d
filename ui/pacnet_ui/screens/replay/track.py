"""The timeline: a chart of score and risk with the match's landmarks under it. It is also the slider."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QPolygonF
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy, QToolTip

from pacnet.analysis.findings import Analysis
from pacnet.present import commentary, narration
from pacnet_ui import i18n
from pacnet_ui.board import art
from pacnet_ui.bridge.library import Opened
from pacnet_ui.lettering import write_line
from pacnet_ui.screens.replay.symbols import MARKS, Mark, mark_name, paint_mark
from pacnet_ui.theme import palette, px, scale
from pacnet_ui.widgets import plain_tip

_SIDE = 14
_TOP = 18
_LANE = 22
_MARK = 14


class Track(QAbstractSlider):
    """Its value is the number of events played."""

    def __init__(self, opened: Opened) -> None:
        super().__init__()
        self._timeline, self._outline = opened.match.timeline, opened.outline
        self._names = opened.names
        self._marks: list[tuple[int, Mark]] = list(opened.outline.landmarks)
        self._risks: list[tuple[int, float]] = []
        #: All but the cursor, so that a seek costs the same in a match of any length.
        self._chart = QPixmap()
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setRange(0, len(self._timeline))
        self.setAccessibleName(self.tr("Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(px(60))
        self.setMaximumHeight(px(130))

    def show_analysis(self, analysis: Analysis) -> None:
        self._risks = [(move.index, move.played.risk) for move in analysis.moves if move.piece == "pacman"]
        self._marks += ((move.index, "mistake") for move in analysis.moves if move.mistake)
        self._chart = QPixmap()
        self.update()

    def x_of(self, played: int) -> float:
        return _SIDE + (self._box.width() - 2 * _SIDE) * played / max(self.maximum(), 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            point = event.position() / scale()
            mark = self._mark_at(point)
            self.setValue(mark[0] if mark else self._played_at(point.x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(self._played_at(event.position().x() / scale()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The screen knows better steps than a slider does.
        event.ignore()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), plain_tip(self._tip(QPointF(event.pos()) / scale())), self)
            return True
        return super().event(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._chart.size() != self.size() * ratio:
            self._chart = QPixmap(self.size() * ratio)
            self._chart.setDevicePixelRatio(ratio)
            self._chart.fill(palette().background)
            with QPainter(self._chart) as painter:
                painter.scale(scale(), scale())
                self._paint_chart(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._chart)
            painter.scale(scale(), scale())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            x = self.x_of(self.value())
            painter.setPen(art.pen(palette().text, 2))
            painter.setBrush(palette().text)
            painter.drawLine(QLineF(x, 5, x, self._floor))
            painter.drawEllipse(QPointF(x, self._floor), 3.5, 3.5)
            if self.hasFocus():
                painter.setPen(art.pen(palette().focus, 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self._box.adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)

    @property
    def _box(self) -> QRectF:
        """All is measured at 100 %, and the painter is scaled."""
        return QRectF(0, 0, self.width() / scale(), self.height() / scale())

    @property
    def _floor(self) -> float:
        return self._box.height() - _LANE

    def _played_at(self, x: float) -> int:
        return round(min(max((x - _SIDE) / (self._box.width() - 2 * _SIDE), 0), 1) * self.maximum())

    def _place(self, played: int, mark: Mark) -> QPointF:
        """Mistakes stand in the chart, where they do not hide the catches that came of them."""
        return QPointF(self.x_of(played), _TOP + _MARK / 2 if mark == "mistake" else self._floor + _LANE / 2)

    def _mark_at(self, point: QPointF) -> tuple[int, Mark] | None:
        reach = ((QLineF(point, self._place(*mark)).length(), mark) for mark in self._marks)
        distance, mark = min(reach, default=(_MARK, None))
        return mark if distance < _MARK * 0.7 else None

    def _tip(self, point: QPointF) -> str:
        if mark := self._mark_at(point):
            move = narration.brief(self._timeline.moments[mark[0]], self._names.at(mark[0]))
            return f"{mark_name(mark[1])}\n{i18n.words(move)}"
        position = self._timeline.position(self._played_at(point.x()))
        score = f"{self._names.rounds[position.round]}: {i18n.number(position.scores[position.round])}"
        return f"{i18n.words(commentary.when(position))}\n{score}"

    def _paint_chart(self, painter: QPainter) -> None:
        colours = palette()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(colours.panel_edge)
        painter.setBrush(colours.panel)
        painter.drawRoundedRect(self._box.adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)
        for round_ in range(len(self._outline.rounds)):
            self._paint_round(painter, round_)
        self._paint_risks(painter)
        painter.setPen(art.pen(colours.border, 1))
        painter.drawLine(QLineF(_SIDE, self._floor, self._box.width() - _SIDE, self._floor))
        # One mark of a kind for every few pixels: more could not be told apart.
        seen = {(MARKS.index(mark), self.x_of(played) // 4): (played, mark) for played, mark in self._marks}
        for _, (played, mark) in sorted(seen.items()):
            place = self._place(played, mark)
            paint_mark(painter, art.square(place.x(), place.y(), _MARK), mark)

    def _paint_round(self, painter: QPainter, round_: int) -> None:
        colours, (start, end) = palette(), self._outline.span(round_)
        left, right = self.x_of(start), self.x_of(end)
        scale = (self._floor - _TOP) / max(*self._timeline.last.scores, 1)
        samples = (*range(start, end, max(self.maximum() // self.width(), 1)), end)
        line = [
            QPointF(self.x_of(played), self._floor - self._timeline.position(played).scores[round_] * scale)
            for played in samples
        ]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(art.faded(colours.accent, 0.16))
        painter.drawPolygon(QPolygonF([*line, QPointF(right, self._floor)]))
        painter.setPen(art.pen(colours.accent, 1.5))
        painter.drawPolyline(QPolygonF(line))
        painter.setPen(art.pen(colours.border, 1))
        painter.drawLine(QLineF(left, 5, left, self._floor))
        label = f"{round_ + 1} · {self._names.rounds[round_]}"
        write_line(painter, QRectF(left + 6, 2, right - left - 8, 16), label, 12, colours.muted)

    def _paint_risks(self, painter: QPainter) -> None:
        highest: dict[int, float] = {}
        for played, risk in self._risks:
            x = round(self.x_of(played))
            highest[x] = max(highest.get(x, 0), risk)
        for x, risk in highest.items():
            height = risk * (self._floor - _TOP)
            painter.fillRect(
                QRectF(x - 1, self._floor - height, 3, height), art.faded(palette().danger, 0.85)
            )
