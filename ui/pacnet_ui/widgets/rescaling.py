"""Bringing widgets that exist to another scale.

Making the screen anew would lose a half-entered route, a line of chat and every open question.
"""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QLayout,
    QTableView,
    QTabWidget,
    QWidget,
)

from pacnet_ui.theme import scaled_css

#: Qt's maximum size of a widget that has none.
_UNLIMITED = 2**24 - 1


def rescale(window: QWidget, old: float, new: float) -> None:
    """Do for all that is in a window what `px` would have done. Call it before the theme changes."""
    sizes = _Rescaler(old, new)
    for widget in window.findChildren(QWidget):
        sizes.widget(widget)
    for layout in window.findChildren(QLayout):
        sizes.layout(layout)


class _Rescaler:
    def __init__(self, old: float, new: float) -> None:
        self._old, self._new = old, new

    def widget(self, widget: QWidget) -> None:
        least, most = self._size(widget.minimumSize()), self._size(widget.maximumSize())
        if (least, most) != (widget.minimumSize(), widget.maximumSize()):
            widget.setMinimumSize(least)
            widget.setMaximumSize(most)
        if sheet := widget.styleSheet():
            widget.setStyleSheet(scaled_css(scaled_css(sheet, 1 / self._old), self._new))
        if isinstance(widget, QAbstractButton | QAbstractItemView | QTabWidget):
            widget.setIconSize(self._size(widget.iconSize()))
        if isinstance(widget, QTableView):
            rows = widget.verticalHeader()
            height = self._length(rows.defaultSectionSize())
            rows.setMinimumSectionSize(self._length(rows.minimumSectionSize()))
            rows.setDefaultSectionSize(height)
        if not isinstance(widget, QFrame):
            # A frame keeps its border in its margins, and that is the style sheet's.
            self._margins(widget)

    def layout(self, layout: QLayout) -> None:
        self._margins(layout)
        if isinstance(layout, QGridLayout):
            layout.setHorizontalSpacing(self._length(layout.horizontalSpacing()))
            layout.setVerticalSpacing(self._length(layout.verticalSpacing()))
        elif isinstance(layout, QBoxLayout):
            layout.setSpacing(self._length(layout.spacing()))
            for index in range(layout.count()):
                if (item := layout.itemAt(index)) and (gap := item.spacerItem()):
                    size, policy = self._size(gap.sizeHint()), gap.sizePolicy()
                    gap.changeSize(
                        size.width(), size.height(), policy.horizontalPolicy(), policy.verticalPolicy()
                    )

    def _margins(self, part: QWidget | QLayout) -> None:
        old = part.contentsMargins()
        part.setContentsMargins(*map(self._length, (old.left(), old.top(), old.right(), old.bottom())))

    def _size(self, size: QSize) -> QSize:
        return QSize(self._length(size.width()), self._length(size.height()))

    def _length(self, length: int) -> int:
        # By way of the size at 100 %, so that errors of rounding do not add up.
        return round(round(length / self._old) * self._new) if 0 < length < _UNLIMITED else length
