"""Keys by their place on the keyboard, whatever the layout has put there."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

#: The system's codes of the keys 1 to 9 above the letters. X11 and Wayland agree.
_NUMBER_ROW = {"win32": range(2, 11), "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25)}.get(
    sys.platform, range(10, 19)
)


def digit_of(event: QKeyEvent) -> int | None:
    """1 to 9, typed or by place: a Czech, Slovak or French number row gives letters unless Shift is held."""
    if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
        return None
    if Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_9:
        return event.key() - Qt.Key.Key_0
    # macOS has no scan codes, but its virtual keys are places.
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return _NUMBER_ROW.index(code) + 1 if code in _NUMBER_ROW else None
