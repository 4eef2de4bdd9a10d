"""The moves of a match, one a line. Only the lines in sight are ever put into words."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from pacnet.match.timeline import Moment
from pacnet.present import narration
from pacnet.rules import Move
from pacnet.rules.pieces import GHOSTS, Piece
from pacnet_ui import i18n, theme
from pacnet_ui.board.art import piece_icon
from pacnet_ui.theme import px, scaled_css
from pacnet_ui.widgets import plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
#: A view asks each line for a dozen roles whenever it paints it.
_ROLES = {Role.DisplayRole, Role.DecorationRole, Role.FontRole, Role.AccessibleTextRole, Role.ToolTipRole}
#: Who plays each seat after so many events.
NamesAt = Callable[[int], Sequence[str]]
_ROOT = QModelIndex()
_PIECES: tuple[Piece, ...] = ("pacman", *GHOSTS)


class _Lines(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.moments: list[Moment] = []
        self.names: Sequence[str] = ()
        self.names_at: NamesAt | None = None
        self.badges: Mapping[int, str] = {}
        #: For each line, the events played by then, and whether it is the heading of a round.
        self.lines: list[tuple[int, bool]] = []
        # Every line in sight is painted again after each move.
        self._briefs: dict[tuple[object, ...], str] = {}
        self._icons = {piece: piece_icon(piece) for piece in _PIECES}

    def show(self, moments: Sequence[Moment]) -> None:
        known = len(self.moments)
        if known > len(moments) or (known and moments[known - 1] is not self.moments[-1]):
            self.beginResetModel()
            self.moments, self.lines, known = [], [], 0
            self._briefs.clear()
            self.endResetModel()
        new = []
        for index in range(known, len(moments)):
            if not index or moments[index].before.round != moments[index - 1].before.round:
                new.append((index, True))
            if isinstance(moments[index].event, Move):
                new.append((index + 1, False))
        self.moments += moments[known:]
        if new:
            self.beginInsertRows(_ROOT, len(self.lines), len(self.lines) + len(new) - 1)
            self.lines += new
            self.endInsertRows()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        played, heading = self.lines[index.row()]
        if heading:
            if role == Role.DisplayRole:
                return i18n.words(narration.round_title(self.moments[played].before, self.names))
            return theme.font(px(13), bold=True) if role == Role.FontRole else None
        moment, badge = self.moments[played - 1], self.badges.get(played, "")
        names = self.names_at(played - 1) if self.names_at else self.names
        match role:
            case Role.DisplayRole:
                if (key := (played, *names)) not in self._briefs:
                    short_names = [narration.short(name) for name in names]
                    self._briefs[key] = i18n.words(narration.brief(moment, short_names))
                return f"{badge} {self._briefs[key]}".lstrip()
            case Role.DecorationRole if isinstance(moment.event, Move):
                return self._icons[moment.event.piece]
            case Role.AccessibleTextRole:
                return f"{badge} {i18n.words(narration.describe(moment, names))}".lstrip()
            case Role.ToolTipRole:
                return plain_tip(i18n.words(narration.describe(moment, names)))
        return None


class MoveList(QTableView):
    """A table, because a list view measures every one of its rows whenever one is added."""

    #: The player went to a line, by click or key: the number of events played by then.
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._lines = _Lines(self)
        self._seeking = False
        self.setModel(self._lines)
        self.setAccessibleName(self.tr("Moves"))
        self.setStyleSheet(scaled_css("QTableView { font-size: 14px }"))
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(px(24))
        self.verticalHeader().setDefaultSectionSize(px(24))
        self.setIconSize(QSize(px(17), px(17)))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setMinimumHeight(px(52))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.selectionModel().selectionChanged.connect(self._choose)

    def show_moments(
        self, moments: Sequence[Moment], names: Sequence[str], names_at: NamesAt | None = None
    ) -> None:
        """Call it again as the match grows: only what is new is looked at.

        `names` says whose each round is, and without `names_at` also who made every move.
        """
        self._lines.names_at = names_at
        if names != self._lines.names:
            self._lines.names = names
            self.viewport().update()
        self._lines.show(moments)

    def set_badges(self, badges: Mapping[int, str]) -> None:
        """A few characters in front of some moves, by the events played after each."""
        self._lines.badges = badges
        self.viewport().update()

    def set_current(self, played: int) -> None:
        """Mark the last line up to so many events, and bring it into sight. `chosen` is not emitted."""
        line = bisect_right(self._lines.lines, (played, True)) - 1
        current = self.currentIndex().row()
        # A round's last move and the next round's heading are the same moment: either may stay marked.
        if line >= 0 and (current < 0 or self._lines.lines[current][0] != self._lines.lines[line][0]):
            self._seeking = True
            self.setCurrentIndex(self._lines.index(line))
            self._seeking = False
        self.scrollTo(self.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() or event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        if not self._seeking and (selected := self.selectedIndexes()):
            self.chosen.emit(self._lines.lines[selected[0].row()][0])
