"""Controls with their accessible name, their value and what they do, each in one call."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLineEdit, QStyledItemDelegate, QWidget

from pacnet_ui.theme import px, scale_painter
from pacnet_ui.widgets.basics import Part, column, literal, row

T = TypeVar("T")


class _WheelGuard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            # Ignored, it goes on to the page behind.
            event.ignore()
            return True
        return False


def ignore_passing_wheel(control: QWidget) -> None:
    """Scrolling a page must not change the values that pass under the pointer."""
    control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    control.installEventFilter(_WheelGuard(control))


class Choice(QComboBox, Generic[T]):
    """One of a few values, each with its text. `chosen` is called only for the player's own choices."""

    def __init__(
        self, name: str, texts: Mapping[T, str], value: T, chosen: Callable[[T], object] | None = None
    ) -> None:
        super().__init__()
        self._values, self._chosen = list(texts), chosen
        self.setAccessibleName(name)
        # Qt's own delegate for this list ignores the style sheet.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.addItems(list(texts.values()))
        self.select(value, str(value))
        self.activated.connect(self._tell)
        ignore_passing_wheel(self)

    def minimumSizeHint(self) -> QSize:
        # A long name on the list must not widen the page.
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), px(240)), hint.height())

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def select(self, value: T, text: str) -> None:
        """A value that is not on the list yet is added with this text."""
        if value not in self._values:
            self._values.append(value)
            self.addItem(text)
        self.setCurrentIndex(self._values.index(value))

    def _tell(self) -> None:
        if self._chosen:
            self._chosen(self.value)


class Tick(QCheckBox):
    """`ticked` is called only for the player's own clicks."""

    def __init__(self, text: str, on: bool, ticked: Callable[[bool], object] | None = None) -> None:
        super().__init__(literal(text))
        self._ticked = ticked
        self.setChecked(on)
        self.clicked.connect(self._tell)

    def _tell(self) -> None:
        if self._ticked:
            self._ticked(self.isChecked())


class Field(QLineEdit):
    """A line of text. `hint` is shown while it is empty."""

    def __init__(self, name: str, hint: str = "", longest: int = 500, text: str = "") -> None:
        super().__init__()
        self._longest = longest
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setText(text)
        self.textEdited.connect(self._trim)

    def _trim(self) -> None:
        # Not setMaxLength, which counts an emoji as two characters and may cut it in half.
        if len(self.text()) > self._longest:
            self.setText(self.text()[: self._longest])


class Picture(QWidget):
    """A square that a painter function fills."""

    def __init__(self, side: int, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._paint = paint
        self.setFixedSize(QSize(px(side), px(side)))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter, scale_painter(painter, self.rect()).adjusted(1, 1, -1, -1))


def centred(*parts: Part, width: int = 1120, height: int = 780, spacing: int = 16) -> QHBoxLayout:
    """A column that fills a small window, and keeps to the middle of a large one."""
    page = QWidget()
    page.setLayout(column(*parts, spacing=spacing))
    page.setMaximumSize(px(width), px(height))
    layout = row(None, (column(None, (page, 1000), None, spacing=0), 1000), None, spacing=0)
    layout.setContentsMargins(px(16), px(4), px(16), px(12))
    return layout
