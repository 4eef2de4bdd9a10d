"""Labels that show only plain text, buttons, panels, and short ways to lay them out."""

import html
from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from pacnet_ui.theme import px, scaled_css

LabelRole = Literal[
    "", "headline", "title", "heading", "strong", "muted", "small", "problem", "badge", "race"
]
ButtonRole = Literal["", "primary", "quiet", "danger"]
#: None is a stretch and a number a gap. `(part, 1)` lets that part grow.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
Box = TypeVar("Box", bound=QBoxLayout)


class Label(QLabel):
    """Whatever the text holds, it is never read as markup."""

    def __init__(self, text: str = "", role: LabelRole = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)


class ElidedLabel(Label):
    """For names and titles: one line, cut short with "…" where there is no room, and whole in a tooltip."""

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), px(24)), hint.height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(plain_tip(self.text()) if self.sizeHint().width() > self.width() else "")
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, shown = self.contentsRect(), self.text()
        if self.sizeHint().width() > self.width():
            shown = self.fontMetrics().elidedText(shown, Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment() | Qt.TextFlag.TextSingleLine, shown)


class Button(QPushButton):
    """Enter presses it as Space does. `name` is what a screen reader says, if the text is not enough."""

    def __init__(
        self,
        text: str,
        pressed: Callable[[], object] | None = None,
        role: ButtonRole = "",
        *,
        name: str = "",
        large: bool = False,
    ) -> None:
        super().__init__(literal(text))
        self.setProperty("role", role)
        self.setProperty("large", large)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._pressed = pressed
        self.clicked.connect(self._act)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def _act(self) -> None:
        if self._pressed:
            self._pressed()


class SentenceButton(Button):
    """A button whose text wraps, under a heading if it has one."""

    def __init__(self, text: str, pressed: Callable[[], object], heading: str = "") -> None:
        super().__init__("", pressed, name=text)
        label = Label(text, wrap=True)
        label.setStyleSheet(scaled_css("font-size: 13px"))
        parts = (Label(heading, "strong"), label, None) if heading else (label,)
        self._inside = column(*parts, spacing=0, margin=9)
        self.setLayout(self._inside)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()


class Panel(QFrame):
    """A rounded surface with a column in it, which is `body`. A "row" lies on a "panel"."""

    def __init__(
        self,
        *parts: Part,
        role: Literal["panel", "row", "vacant", "card"] = "panel",
        margin: int = 16,
        spacing: int = 10,
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.body = column(*parts, spacing=spacing, margin=margin)
        self.setLayout(self.body)


def row(*parts: Part, spacing: int = 10, margin: int = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 10, margin: int = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margin)


def _fill(box: Box, parts: tuple[Part, ...], spacing: int, margin: int) -> Box:
    box.setSpacing(px(spacing))
    box.setContentsMargins(px(margin), px(margin), px(margin), px(margin))
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(px(item))
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def scrolling(layout: QLayout) -> QScrollArea:
    """The layout, with a scroll bar whenever it is too tall."""
    content, area = QWidget(), QScrollArea()
    content.setLayout(layout)
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def clear(layout: QLayout) -> None:
    """Empty a layout, and destroy what was in it."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def set_role(widget: QWidget, role: str) -> None:
    """Change the look of a widget that may already be shown."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def plain_tip(text: str) -> str:
    """For setToolTip, which has no plain-text mode."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def literal(text: str) -> str:
    """For the text of a button, a tab or a menu, where "&" would mark a shortcut."""
    return text.replace("&", "&&")


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    # PySide builds a class when it is first named, and the first frame does not need this large one.
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
