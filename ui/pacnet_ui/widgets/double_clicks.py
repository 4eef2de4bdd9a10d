"""The second half of a double click must not land on whatever the first half has brought there."""

from collections import deque

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget


class DoubleClickGuard(QObject):
    """An event filter for the window's handle, which sees both presses and then the double click."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._pressed: deque[object] = deque((None, None), maxlen=2)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            under = self._window.childAt(event.position().toPoint())
            meaning = (under.text(), under.accessibleName()) if isinstance(under, QAbstractButton) else None
            self._pressed.append((under, meaning))
        return event.type() == QEvent.Type.MouseButtonDblClick and self._pressed[0] != self._pressed[1]
