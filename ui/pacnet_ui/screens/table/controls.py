"""The line under the board: what to do next, and the buttons for it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from pacnet.present.inputs import Press
from pacnet.present.scene import Choice
from pacnet_ui.screens.table.keys import KEY_NAMES
from pacnet_ui.theme import px
from pacnet_ui.widgets import Button, Label, literal, row

_SYMBOLS = {"earlier": "‹", "later": "›"}


class Controls(QWidget):
    def __init__(self, board: QWidget, handle: Callable[[Press], None]) -> None:
        super().__init__()
        self._board, self._handle = board, handle
        self._buttons: dict[Press, Button] = {}
        self.prompt = Label(role="muted", wrap=True)
        self._line = row((self.prompt, 1))
        self.setLayout(self._line)
        self.setFixedHeight(px(42))

    def show_buttons(self, choices: Sequence[Choice]) -> None:
        enabled = [choice.press for choice in choices if choice.enabled]
        for press, button in self._buttons.items():
            if button.hasFocus() and press not in enabled:
                self._board.setFocus()
            button.setVisible(any(choice.press == press for choice in choices))
        for index, choice in enumerate(choices, 1):
            button = self._buttons.get(choice.press) or self._add(choice)
            button.setText(_SYMBOLS.get(choice.press.action) or literal(choice.label))
            button.setAccessibleName(choice.label)
            button.setEnabled(choice.enabled)
            self._line.insertWidget(index, button)

    def _add(self, choice: Choice) -> Button:
        button = self._buttons[choice.press] = Button("", partial(self._handle, choice.press), choice.role)
        # The keys must go on steering after a click on a button.
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setToolTip(KEY_NAMES.get(choice.press.action, ""))
        button.setMinimumWidth(px(120) if choice.role == "primary" else 0)
        return button
