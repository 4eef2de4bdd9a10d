"""The list of matches. Only the rows in sight are painted, so its length costs nothing."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPolygonF
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from pacnet.match.evenings import Evening
from pacnet.match.summary import Summary
from pacnet.text import printable
from pacnet_ui import i18n, theme
from pacnet_ui.board import art
from pacnet_ui.bridge.library import Unreadable
from pacnet_ui.lettering import write_line
from pacnet_ui.screens.matches import naming
from pacnet_ui.screens.matches.arranging import Listed
from pacnet_ui.screens.matches.thumbnails import paint_thumbnail

Row = Listed | Evening | Unreadable
#: What a row is known by when the list is made anew: its file, or the id of its table.
Key = Path | str
Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_HEIGHT = 88
_THUMBNAIL = 86
_INDENT = 26
_DEEPEST = 4
_GAP = 16
_LEADERS = 4


def path_of(row: Listed | Unreadable) -> Path:
    return row.saved.path if isinstance(row, Listed) else row.path


def key_of(row: Row) -> Key:
    return row.table if isinstance(row, Evening) else path_of(row)


class _Rows(QAbstractListModel):
    rows: Sequence[Row] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        row = self.rows[index.row()]
        if isinstance(row, Unreadable):
            return f"{printable(row.path.name)}: {i18n.words(row.cause)}"
        if isinstance(row, Evening):
            leaders = (f"{name} {wins}" for name, wins, _ in _leaders(row))
            return ". ".join((naming.evening_title(row), naming.evening_size(row), *leaders))
        match = row.saved.summary
        scores = (
            f"{name} {score}" for name, score in zip(naming.names(match.players), match.scores, strict=True)
        )
        return ". ".join((naming.title(match), naming.when(match), *naming.states(match), *scores))


class MatchList(QListView):
    #: Another row, or none, is the current one.
    moved = Signal()
    opened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setItemDelegate(_Painter(self._rows))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(_HEIGHT // 3)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(self.tr("Matches"))
        self.selectionModel().currentChanged.connect(self.moved)
        self.doubleClicked.connect(self.opened)

    @property
    def rows(self) -> Sequence[Row]:
        return self._rows.rows

    @property
    def current(self) -> Row | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def show_rows(self, rows: Sequence[Row], select: Key | None) -> None:
        """If `select` is not among them, the row that has taken its place is selected. None is the top."""
        if rows != self.rows:
            place, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
            self._rows.beginResetModel()
            self._rows.rows = rows
            self._rows.endResetModel()
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            fallback = min(max(place, 0), len(rows) - 1) if select else 0
            number = next((number for number, row in enumerate(rows) if key_of(row) == select), fallback)
            self.setCurrentIndex(self._rows.index(number))
            self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif event.text() or event.key() == Qt.Key.Key_Delete:
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Painter(QStyledItemDelegate):
    def __init__(self, rows: _Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(theme.px(200), theme.px(_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, colours = self._rows.rows[index.row()], theme.palette()
        depth = min(row.depth, _DEEPEST) + row.grouped if isinstance(row, Listed) else 0
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        box = theme.scale_painter(painter, option.rect).adjusted(2 + depth * _INDENT, 3, -4, -3)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(row, Listed) and row.grouped:
            painter.setPen(art.pen(colours.wall, 3))
            x = box.left() - (depth - 0.5) * _INDENT
            painter.drawLine(QPointF(x, box.top() - 3), QPointF(x, box.bottom() + 3))
        if isinstance(row, Listed) and row.depth:
            painter.setPen(art.pen(colours.faint, 2))
            bend = QPointF(box.left() - _INDENT / 2, box.center().y())
            painter.drawPolyline(QPolygonF([bend - QPointF(0, _HEIGHT / 2 - 4), bend, bend + QPointF(9, 0)]))
        painter.setPen(art.pen(colours.accent if selected else colours.panel_edge, 2 if selected else 1))
        lit = selected or option.state & QStyle.StateFlag.State_MouseOver
        painter.setBrush(colours.raised if lit else colours.panel)
        painter.drawRoundedRect(box, 12, 12)
        picture = QRectF(box.left() + 8, box.top() + 6, _THUMBNAIL, box.height() - 12)
        line = QRectF(picture.right() + 14, box.top() + 8, box.right() - picture.right() - 28, 22)
        if isinstance(row, Listed):
            paint_thumbnail(painter, picture, row.saved.summary.setup, row.saved.summary.sketch)
            self._paint_match(painter, line, row)
        elif isinstance(row, Evening):
            _paint_evening(painter, line.adjusted(-_THUMBNAIL - 6, 0, 0, 0), row)
        else:
            art.write(painter, picture.center(), "!", 36, colours.danger)
            write_line(painter, line.translated(0, 10), printable(row.path.name), 16, colours.text, bold=True)
            write_line(painter, line.translated(0, 34), i18n.sentence(row.cause), 14, colours.danger)
        painter.restore()

    def _paint_match(self, painter: QPainter, line: QRectF, row: Listed) -> None:
        match, colours = row.saved.summary, theme.palette()
        badges = naming.states(match) + [self.tr("Branches: {count}").format(count=row.branches)] * bool(
            row.branches
        )
        heading = QRectF(line)
        painter.setFont(theme.font(12, bold=True))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for number, badge in enumerate(badges):
            width = painter.fontMetrics().horizontalAdvance(badge) + 16
            place = QRectF(heading.right() - width, line.top() + 1, width, 20)
            painter.setPen(art.pen(colours.accent if not number and not match.finished else colours.muted, 1))
            painter.drawRoundedRect(place, 10, 10)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, badge)
            heading.setRight(place.left() - 6)
        write_line(painter, heading, naming.title(match), 16, colours.text, bold=True)
        details = f"{naming.when(match)} · {naming.setup_name(match.setup)}"
        write_line(painter, line.translated(0, 45), details, 13, colours.muted)
        _paint_scores(painter, line.translated(0, 23), _scores(match))


class _Score(NamedTuple):
    name: str
    figure: str
    best: bool


def _scores(match: Summary) -> list[_Score]:
    return [
        _Score(name, naming.score(match, seat), match.finished and match.scores[seat] == max(match.scores))
        for seat, name in enumerate(naming.names(match.players))
    ]


def _leaders(evening: Evening) -> list[_Score]:
    return [
        _Score(
            i18n.words(tally.player.label), naming.wins(tally), 0 < tally.wins == evening.standings[0].wins
        )
        for tally in evening.standings[:_LEADERS]
    ]


def _paint_evening(painter: QPainter, line: QRectF, evening: Evening) -> None:
    colours = theme.palette()
    write_line(painter, line, naming.evening_title(evening), 18, colours.text, bold=True)
    if evening.standings:
        _paint_scores(painter, line.translated(0, 23), _leaders(evening))
    details = f"{naming.when(evening.matches[0])} · {naming.evening_size(evening)}"
    write_line(painter, line.translated(0, 45), details, 13, colours.muted)


def _paint_scores(painter: QPainter, line: QRectF, shown: Sequence[_Score]) -> None:
    """Where the line is too short, it is the longest names that are cut."""
    colours, metrics = theme.palette(), QFontMetrics(theme.font(14, bold=True))
    names, scores = [each.name for each in shown], [each.figure for each in shown]
    room = line.width() + _GAP - sum(metrics.horizontalAdvance(f"  {score}") + _GAP for score in scores)
    widths = sorted(metrics.horizontalAdvance(name) for name in names)
    widest = max((room - sum(widths[:whole])) / (len(names) - whole) for whole in range(len(names)))
    x = line.left()
    for name, score, won in shown:
        colour = colours.accent if won else colours.text
        x += write_line(painter, QRectF(x, line.top(), widest, line.height()), name, 14, colour, won)
        x += write_line(painter, line.translated(x - line.left(), 0), f"  {score}", 14, colour, True) + _GAP
