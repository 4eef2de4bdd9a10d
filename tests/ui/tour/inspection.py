"""What is wrong with the layout of a window: cut text, and controls that overlap or cannot be reached."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QToolButton,
)

from pacnet_ui.screens.big_screen import BigScreenWindow
from pacnet_ui.theme import px
from pacnet_ui.widgets import ElidedLabel, Sheet, Toast
from tests.ui.hands import shown
from tests.ui.tour.painted import big_screen_faults

_BOXES = (QAbstractItemView, QGraphicsView, QPlainTextEdit)
_ONE_LINE = (QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar)
_PARTS = (QLabel, QAbstractSlider, *_ONE_LINE, *_BOXES)


def faults(window):
    """Of the topmost dialog, or else of the screen."""
    if isinstance(window, BigScreenWindow):
        return big_screen_faults(window)
    root = [window, *shown(window, Sheet)][-1]
    parts = [part for part in shown(root) if _is_part(part)]
    assert parts
    found = [f"{_name(part)} {fault}" for part in parts if (fault := _cut(part) or _out_of_reach(part))]
    seen = [(part, _in_sight(part)) for part in parts]
    for (one, here), (other, there) in combinations(seen, 2):
        if here.intersects(there) and not one.isAncestorOf(other) and not _lies_on_top(one, other):
            found.append(f"{_name(one)} overlaps {_name(other)}")
    return found


def _is_part(widget):
    inner = any(isinstance(each, (*_ONE_LINE[1:], QAbstractItemView, Toast)) for each in _ancestors(widget))
    blank = isinstance(widget, QLabel) and not widget.text().strip()
    return isinstance(widget, _PARTS) and not (inner or blank or isinstance(widget, QScrollBar))


def _lies_on_top(one, other):
    """The board is there to be drawn over."""
    return isinstance(one, QGraphicsView) or isinstance(other, QGraphicsView)


def _cut(part):
    width, height = _needs(part)
    if width > part.width() or height > part.height():
        return f"needs {width}×{height} and has {part.width()}×{part.height()}"
    return None


def _needs(part):
    hint = part.sizeHint()
    if isinstance(part, ElidedLabel):
        # It may be cut short, but not to nothing.
        return min(hint.width(), px(48)), hint.height()
    if isinstance(part, QLabel) and part.wordWrap():
        return part.minimumSizeHint().width(), part.heightForWidth(part.width())
    if isinstance(part, QComboBox):
        part.initStyleOption(option := QStyleOptionComboBox())
        field = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, part
        around = part.width() - part.style().subControlRect(*field).width()
        return part.fontMetrics().horizontalAdvance(part.currentText()) + around, hint.height()
    if isinstance(part, QToolButton):
        return part.fontMetrics().horizontalAdvance(part.text()) + px(4), part.fontMetrics().height() + (
            0 if part.icon().isNull() else part.iconSize().height()
        )
    if isinstance(part, QLineEdit | QAbstractSpinBox):
        return px(48), hint.height()
    if isinstance(part, QLabel | QTabBar) or (isinstance(part, QAbstractButton) and part.text()):
        return hint.width(), hint.height()
    if isinstance(part, QGraphicsView):
        return px(240), px(200)
    return (px(80), px(36)) if isinstance(part, _BOXES) else (px(16), px(16))


def _out_of_reach(part):
    """A part may need scrolling to, unless it is what the screen is for."""
    box, inner = part.rect(), part
    main = part.property("role") == "primary" and part.parentWidget().property("role") != "row"
    for outer in _ancestors(part):
        box.translate(inner.pos())
        area = outer.parentWidget()
        if isinstance(area, QScrollArea) and not main:
            if outer.height() < px(48) and inner.height() > outer.height():
                return "is in a scroll area with no room"
            box.moveTop(0)
            box.setHeight(min(box.height(), outer.height()))
        if not outer.rect().contains(box):
            return f"sticks out of its {type(outer).__name__}"
        inner = outer
    return None


def _in_sight(part):
    window = part.window()
    box = QRect(part.mapTo(window, QPoint()), part.size())
    for outer in _ancestors(part):
        box &= QRect(outer.mapTo(window, QPoint()), outer.size())
    return box


def _ancestors(widget):
    while widget := widget.parentWidget():
        yield widget


def _name(part):
    text = part.text() if isinstance(part, QLabel | QAbstractButton) else ""
    return f"{type(part).__name__} {(text or part.accessibleName())[:40]!r}"
