"""Lines of chat, as plain text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from pacnet.present.scene import LINES_KEPT
from pacnet.text import printable
from pacnet_ui import theme
from pacnet_ui.theme import scaled_css


class ChatLog(QPlainTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, maximumBlockCount=LINES_KEPT, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet(
            scaled_css(
                "QPlainTextEdit { background: transparent; padding: 0 4px; font-size: 14px }"
                "QPlainTextEdit:!focus { border-color: transparent }"
            )
        )

    def add(self, name: str, text: str) -> None:
        bar, colours = self.verticalScrollBar(), theme.palette()
        following = bar.value() == bar.maximum() or not self.isVisible()
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            cursor.insertBlock()
        if name:
            cursor.insertText(f"{printable(name)}: ", _ink(colours.accent))
        cursor.insertText(printable(text), _ink(colours.text if name else colours.muted))
        if following:
            self.moveCursor(QTextCursor.MoveOperation.End)
            bar.setValue(bar.maximum())


def _ink(colour: QColor) -> QTextCharFormat:
    ink = QTextCharFormat()
    ink.setForeground(colour)
    return ink
