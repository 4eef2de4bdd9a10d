"""Cards as the rows of a table."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QCoreApplication,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from pacnet.rules.pieces import GHOSTS
from pacnet.text import Text
from pacnet.workshop.cards import CELLS, move_in, pile_in
from pacnet.workshop.deck_sketch import Cards, deck_problems
from pacnet_ui import theme
from pacnet_ui.board import art
from pacnet_ui.i18n import piece_name, sentence
from pacnet_ui.theme import px, scaled_css
from pacnet_ui.widgets import plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_ROOT = QModelIndex()


class CardModel(QAbstractTableModel):
    """If it is editable, one more row stands for the next card. It changes nothing itself."""

    #: The card, the cell and the text that the player has typed.
    typed = Signal(int, int, str)

    def __init__(self, parent: QObject, editable: bool) -> None:
        super().__init__(parent)
        self.cards: Cards = ()
        self._editable = editable
        self._problems: dict[tuple[int, int] | None, Text] = {}
        self._icons: dict[str, QIcon] = {ghost: art.piece_icon(ghost) for ghost in GHOSTS}
        self._icons |= {"blue": _card_icon("blue"), "yellow": _card_icon("yellow")}
        self.pile_names = {"blue": self.tr("Blue"), "yellow": self.tr("Yellow")}

    def show_cards(self, cards: Cards) -> None:
        """Without a reset, which would lose the player's place."""
        before, after = len(self.cards), len(cards)
        if after > before:
            self.beginInsertRows(_ROOT, before + self._editable, after + self._editable - 1)
        elif after < before:
            self.beginRemoveRows(_ROOT, after + self._editable, before + self._editable - 1)
        self.cards = cards
        self._problems = {place: cause for cause, place in deck_problems(cards)}
        if after > before:
            self.endInsertRows()
        elif after < before:
            self.endRemoveRows()
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, CELLS - 1))
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, self.rowCount() - 1)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards) + self._editable

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else CELLS

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if self._editable and index.isValid() else flags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role == Role.TextAlignmentRole and orientation == Qt.Orientation.Horizontal:
            return Qt.AlignmentFlag.AlignLeft
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(section + 1) if section < len(self.cards) else "+"
        return (self.tr("Card"), self.tr("First"), self.tr("Second"), self.tr("Third"), self.tr("Fourth"))[
            section
        ]

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if index.row() >= len(self.cards):
            return self._next_card(index.column(), role)
        cause = self._problems.get((index.row(), index.column()))
        text, icon = self._cell(index)
        match role:
            case Role.DisplayRole:
                return f"! {text}" if cause else text
            case Role.EditRole:
                return text
            case Role.DecorationRole:
                return icon
            case Role.BackgroundRole if cause:
                return theme.palette().danger_fill
            case Role.ToolTipRole if cause:
                return plain_tip(sentence(cause))
            case Role.AccessibleDescriptionRole if cause:
                return sentence(cause)
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        self.typed.emit(index.row(), index.column(), str(value))
        return True

    def _cell(self, index: Index) -> tuple[str, QIcon | None]:
        text = self.cards[index.row()][index.column()]
        if index.column() == 0:
            pile = pile_in(text)
            return (self.pile_names[pile], self._icons[pile]) if pile else (text, None)
        move = move_in(text)
        # The steps come first, so that a narrow column cuts the name and not the number.
        return (
            (text, None)
            if isinstance(move, Text)
            else (f"{move[1]} {piece_name(move[0])}", self._icons[move[0]])
        )

    def _next_card(self, column: int, role: int) -> object:
        if role == Role.ForegroundRole:
            return theme.palette().muted
        return self.tr("Next card…") if (column, role) == (1, Role.DisplayRole) else None


def set_up(table: QTableView, model: CardModel) -> None:
    table.setModel(model)
    table.setAccessibleName(QCoreApplication.translate("CardModel", "Ghost cards"))
    table.setTabKeyNavigation(False)
    table.setWordWrap(False)
    table.setIconSize(QSize(px(15), px(15)))
    table.setStyleSheet(scaled_css("QTableView { font-size: 13px } QTableView::item { padding: 4px 0 }"))
    table.setCornerButtonEnabled(False)
    table.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    table.verticalHeader().setDefaultSectionSize(px(32))


def _card_icon(pile: str) -> QIcon:
    def paint(painter: QPainter, box: QRectF) -> None:
        with art.inside(painter, box):
            painter.setBrush(theme.palette().wall if pile == "blue" else theme.palette().accent)
            painter.drawRoundedRect(QRectF(-0.35, -0.5, 0.7, 1), 0.15, 0.15)

    return art.icon(paint)
