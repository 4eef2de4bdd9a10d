"""Making do with little height: the smallest window is 440 pixels high."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSizePolicy, QWidget

from pacnet_ui.theme import px


class Snug(QScrollArea):
    """As tall as its layout wants, with no frame. It scrolls only where it cannot have that."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._layout, content = layout, QWidget()
        content.setLayout(layout)
        self.setProperty("role", "snug")
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        # Not heightForWidth, which layouts take for a minimum.
        hint = self._layout.totalSizeHint()
        if self._layout.hasHeightForWidth():
            hint.setHeight(self._layout.totalHeightForWidth(self.width()))
        return hint

    def minimumSizeHint(self) -> QSize:
        least = self._layout.totalMinimumSize()
        return QSize(least.width(), min(least.height(), px(48)))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return handled


class _Watcher(QObject):
    def __init__(self, screen: QWidget, adapt: Callable[[bool], object], height: int) -> None:
        super().__init__(screen)
        self._adapt, self._height, self._short = adapt, height, False
        screen.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange) and isinstance(watched, QWidget):
            short = watched.height() < px(self._height)
            if short != self._short:
                self._short = short
                self._adapt(short)
        return False


def when_short(screen: QWidget, adapt: Callable[[bool], object], height: int = 560) -> None:
    """Call `adapt(True)` once the screen is less than so high, and `adapt(False)` when it no longer is."""
    _Watcher(screen, adapt, height)
