"""Telling the player something without being in the way."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from pacnet_ui.theme import px
from pacnet_ui.widgets.basics import Button, Label, announce, clear, column, row, set_role

Tone = Literal["info", "warning", "danger"]
Action = tuple[str, Callable[[], object]]


class Banner(QFrame):
    """A strip for a layout, hidden until it has something to say. It stays until `hide()`."""

    def __init__(self, narrow: bool = False) -> None:
        """A narrow one has its buttons under its text."""
        super().__init__()
        self.label = Label(wrap=True)
        if narrow:
            self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = row(spacing=8)
        self._shown: tuple[str, ...] = ()
        self._actions: tuple[Action, ...] = ()
        layout = (
            column(self.label, self._buttons, spacing=4) if narrow else row((self.label, 1), self._buttons)
        )
        layout.setContentsMargins(px(8 if narrow else 14), px(8), px(8), px(8))
        self.setLayout(layout)
        self.hide()

    def say(self, text: str, *actions: Action, tone: Tone = "info") -> None:
        """Each action is a button's text and what it does. Saying the same again disturbs nothing."""
        self._actions = actions
        set_role(self, tone)
        if self.isHidden() or text != self.label.text():
            self.label.setText(text)
            announce(self, text)
        names = tuple(name for name, _ in actions)
        if names != self._shown:
            self._shown = names
            clear(self._buttons)
            for index, name in enumerate(names):
                self._buttons.addWidget(Button(name, self._action(index)))
        self.show()

    def _action(self, index: int) -> Callable[[], object]:
        return lambda: self._actions[index][1]()


class Toast(QFrame):
    """A line at the top of a window that goes away by itself. It takes neither focus nor clicks."""

    WIDEST = 560

    def __init__(self, window: QWidget, text: str, tone: Tone) -> None:
        super().__init__(window)
        self._window = window
        self.setProperty("role", tone)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.label = Label(text)
        self.setLayout(row(6, self.label, 6, spacing=0, margin=10))
        self.ensurePolished()
        width = min(self.sizeHint().width(), px(self.WIDEST), window.width())
        if width < self.sizeHint().width():
            self.label.setWordWrap(True)
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))
        self._place()
        window.installEventFilter(self)
        # Long enough for a slow reader.
        QTimer.singleShot(2500 + 60 * len(text), self, self.deleteLater)
        self.show()
        announce(self, text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        self.move((self._window.width() - self.width()) // 2, px(30 if self._window.isWindow() else 2))


def toast(widget: QWidget, text: str, tone: Tone = "info", inside: bool = False) -> Toast:
    """Show a passing notice over the widget's window, or `inside` the widget, in place of the one before."""
    window = widget if inside else widget.window()
    for old in window.findChildren(Toast, options=Qt.FindChildOption.FindDirectChildrenOnly):
        old.hide()
        old.deleteLater()
    return Toast(window, text, tone)
