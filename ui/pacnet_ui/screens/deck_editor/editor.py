"""The deck editor: a table to type or paste into."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QTableView, QWidget

from pacnet.rules import SetupError
from pacnet.rules.pieces import GHOSTS
from pacnet.workshop import deck_sketch
from pacnet.workshop.cards import CELLS, GHOST_NAMES, PILES, pile_in
from pacnet.workshop.deck_file import pasted_cards, write_cards_csv
from pacnet.workshop.deck_sketch import Cards
from pacnet_ui.board import art
from pacnet_ui.bridge.workbench import Document
from pacnet_ui.i18n import piece_name, sentence, words
from pacnet_ui.screens.deck_editor.model import CardModel, set_up
from pacnet_ui.screens.editing.findings import Finding, Findings
from pacnet_ui.screens.editing.preview import deck_facts
from pacnet_ui.theme import px
from pacnet_ui.widgets import Button, Label, Panel, Question, Snug, column, row, toast

Hint = QAbstractItemDelegate.EndEditHint
_WORD = re.compile(r"[^\W\d]+")


class _Table(QTableView):
    copied = Signal()
    pasted = Signal()
    deleted = Signal()
    #: Enter or Tab has ended the typing in a cell.
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copied.emit()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.pasted.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.deleted.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.state() != self.State.EditingState:
            self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: Hint) -> None:
        onward = hint in (Hint.SubmitModelCache, Hint.EditNextItem)
        super().closeEditor(editor, Hint.NoHint if onward else hint)
        if onward:
            self.entered.emit()

    def finish_typing(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, Hint.NoHint)


class DeckEditor(QWidget):
    """`findings` is for the screen to place."""

    def __init__(self, screen: QWidget, document: Document[Cards]) -> None:
        super().__init__()
        self._screen, self._document = screen, document
        self._cells_typed = 1
        self.model = CardModel(self, editable=True)
        self.table = _Table()
        self.findings = Findings()
        set_up(self.table, self.model)
        self.setLayout(row(self._side(), (Panel(self.table, margin=8), 1), spacing=12))
        self.setFocusProxy(self.table)
        self.model.typed.connect(self._type)
        self.table.copied.connect(self._copy)
        self.table.pasted.connect(self._paste)
        self.table.deleted.connect(self._delete)
        self.table.entered.connect(self._advance)
        self.findings.chosen.connect(self._go_to)
        document.changed.connect(self._refresh)
        self._refresh()

    def _side(self) -> QWidget:
        red, pink, cyan, orange = (art.initial(ghost).lower() for ghost in GHOSTS)
        typing = self.tr(
            "Type a ghost and its steps, such as {move}, then Enter. Or a whole card at once: {card}."
        )
        tools = Panel(
            Label(self.tr("A card a row"), "strong"),
            Label(
                typing.format(move=f"{pink}4", card=f"{pink}4 {red}7 {orange}7 {cyan}3"), "small", wrap=True
            ),
            Label(
                self.tr("Level 1 uses the blue cards. The yellow ones join from level 2."), "small", wrap=True
            ),
            Button(self.tr("Blue or yellow"), self._turn_over),
            Button(self.tr("Remove cards"), self._remove),
            8,
            Label(self.tr("Spreadsheet"), "strong"),
            Label(self.tr("Copy the rows there, with or without a header."), "small", wrap=True),
            Button(self.tr("Paste"), self._paste),
            Button(self.tr("Copy all"), lambda: _to_clipboard(self._document.content)),
            None,
            margin=12,
            spacing=6,
        )
        side = Snug(column(tools))
        side.setFixedWidth(px(190))
        return side

    def _refresh(self) -> None:
        cards = self._document.content
        if cards != self.model.cards:
            self.model.show_cards(cards)
        if not cards or not self.table.currentIndex().isValid():
            self.table.setCurrentIndex(self.model.index(0, 1))
        findings = [
            Finding(self.tr("Card {number}: {cause}.").format(number=place[0] + 1, cause=words(cause)), place)
            if place
            else Finding(sentence(cause), None)
            for cause, place in deck_sketch.deck_problems(cards)
        ]
        piles = [pile_in(cells[0]) for cells in cards]
        self.findings.show_findings(findings, deck_facts(piles.count("blue"), piles.count("yellow")))

    def _type(self, number: int, cell: int, text: str) -> None:
        texts = deck_sketch.moves_typed(self._in_english(text))
        self._cells_typed = len(texts) if text.strip() or number < len(self._document.content) else 0
        if self._cells_typed:
            # Moves typed over the colour are meant for the card's first move.
            moves = cell == 0 and any(character.isdecimal() for character in text)
            self._cells_typed += moves
            self._edit(lambda cards: deck_sketch.typed(cards, number, cell + moves, texts))

    def _local_words(self) -> dict[str, str]:
        """The names and letters that the window's language shows, and the English that they stand for."""
        names = [(name, pile) for pile, name in self.model.pile_names.items()]
        names += [(name[0], pile) for name, pile in names]
        names += [(name, ghost) for ghost in GHOSTS for name in (piece_name(ghost), art.initial(ghost))]
        return {name.casefold(): english for name, english in names}

    def _in_english(self, text: str) -> str:
        known = self._local_words()
        return _WORD.sub(lambda word: known.get(word[0].casefold(), word[0]), text)

    def _is_local(self, text: str) -> bool:
        """A letter may stand for another ghost in English, so a word that English lacks has to tell."""
        telling = self._local_words().keys() - GHOST_NAMES.keys() - PILES.keys()
        return not telling.isdisjoint(_WORD.findall(text.casefold()))

    def _advance(self) -> None:
        index = self.table.currentIndex()
        number, cell = index.row(), index.column() + self._cells_typed
        self._go_to((number, cell) if cell < CELLS else (min(number + 1, len(self._document.content)), 1))

    def _go_to(self, place: tuple[int, int]) -> None:
        self.table.setFocus()
        self.table.setCurrentIndex(self.model.index(*place))

    def _selected(self) -> set[int]:
        return {index.row() for index in self.table.selectionModel().selectedIndexes()}

    def _turn_over(self) -> None:
        chosen, cards = self._selected(), self._document.content
        blue = all(cells[0] == "blue" for number, cells in enumerate(cards) if number in chosen)
        pile = "yellow" if blue else "blue"
        self._document.edit(
            tuple((pile, *cells[1:]) if n in chosen else cells for n, cells in enumerate(cards))
        )

    def _delete(self) -> None:
        """One move is cleared, as in a spreadsheet. Any other selection stands for its cards."""
        chosen = self.table.selectionModel().selectedIndexes()
        if len(chosen) == 1 and chosen[0].column():
            self._type(chosen[0].row(), chosen[0].column(), "")
        else:
            self._remove()

    def _remove(self) -> None:
        if chosen := self._selected():
            column = self.table.currentIndex().column()
            self._document.edit(
                tuple(cells for n, cells in enumerate(self._document.content) if n not in chosen)
            )
            self._go_to((min(chosen), column))

    def _copy(self) -> None:
        chosen, cards = self.table.selectionModel().selectedIndexes(), self._document.content
        if len(chosen) == 1 and chosen[0].row() < len(cards):
            QGuiApplication.clipboard().setText(cards[chosen[0].row()][chosen[0].column()])
        else:
            numbers = self._selected()
            _to_clipboard(tuple(cells for number, cells in enumerate(cards) if number in numbers))

    def _paste(self) -> None:
        text, index = QGuiApplication.clipboard().text(), self.table.currentIndex()
        if not text.strip():
            toast(self, self.tr("There is nothing to paste. Copy some rows in a spreadsheet first."))
        elif index.isValid() and len(text.split()) <= 2 and not re.search(r"[\t\n,;]", text.strip()):
            self._type(index.row(), index.column(), text)
        else:
            try:
                self._take(pasted_cards(self._in_english(text) if self._is_local(text) else text))
            except SetupError as error:
                toast(self, sentence(error.text), "danger")

    def _take(self, pasted: Cards) -> None:
        add = partial(self._edit, lambda cards: deck_sketch.joined(cards, pasted))
        if not self._document.content or self.table.currentIndex().row() == len(self._document.content):
            add()
            return
        question = Question(self._screen, self.tr("Paste %n card(s)", "", len(pasted)))
        question.answer(self.tr("Cancel"))
        question.answer(self.tr("Add to the deck"), add, "primary" if len(pasted) == 1 else "")
        question.answer(
            self.tr("Replace the deck"),
            partial(self._document.edit, pasted),
            "primary" if len(pasted) > 1 else "",
        )
        question.open()

    def _edit(self, change: Callable[[Cards], Cards]) -> None:
        try:
            self._document.edit(change(self._document.content))
        except SetupError as error:
            toast(self, sentence(error.text), "danger")


def _to_clipboard(cards: Cards) -> None:
    QGuiApplication.clipboard().setText(write_cards_csv(cards).decode().replace(",", "\t"))
