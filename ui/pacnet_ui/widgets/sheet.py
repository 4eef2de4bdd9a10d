"""Cards that lie over a screen. Unlike dialogs they stop nothing: a match goes on underneath."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from pacnet_ui import theme
from pacnet_ui.theme import px
from pacnet_ui.widgets.basics import Button, ButtonRole, Label, Panel, announce, column, row
from pacnet_ui.widgets.fitting import Snug

_SCROLL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Sheet(QWidget):
    """A card with a title, over all of `parent`. Fill `body` and `buttons`, then call `open()`.

    Escape or a click beside the card dismisses it. Either way it is destroyed once it is closed.
    """

    #: The player closed it without choosing anything.
    dismissed = Signal()
    #: It is gone, for whatever reason.
    closed = Signal()

    def __init__(self, parent: QWidget, title: str, width: int = 480, height: int = 0) -> None:
        """Without a `height` it is as tall as what it holds. A small window gives it less of either."""
        super().__init__(parent)
        self._under = parent
        self._focus_before: QWidget | None = None
        self._gone = False
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.heading = row((Label(title, "title", wrap=True), 1))
        #: It scrolls in a window that is too short for it, while `heading` and `buttons` stay in sight.
        self.body = column(spacing=14)
        self.buttons = row()
        self.scroller = Snug(self.body)
        self.card = Panel(self.heading, (self.scroller, 1), self.buttons, role="card", margin=20, spacing=14)
        self.card.setMaximumWidth(px(width))
        if height:
            self.card.setMaximumHeight(px(height))
        across = row(None, (self.card, 1000), None, spacing=0)
        self.setLayout(column(None, (across, 1000 if height else 0), None, spacing=0, margin=8))
        self.hide()

    def open(self, focus: QWidget | None = None) -> None:
        self._focus_before = self.window().focusWidget()
        self._under.installEventFilter(self)
        self.setGeometry(self._under.rect())
        self.show()
        self.raise_()
        (focus or next(iter(self._stops()), self)).setFocus()
        announce(self, self.accessibleName())

    def withdraw(self) -> None:
        """Take it away with no answer. This is harmless if it is already gone."""
        if self._gone or not isValid(self):
            return
        self._gone = True
        before = self._focus_before
        # The screen that had the focus may have been replaced while the card lay over it.
        (before if before and isValid(before) and before.isVisible() else self._under).setFocus()
        self.hide()
        self.deleteLater()
        self.closed.emit()

    def dismiss(self) -> None:
        self.withdraw()
        self.dismissed.emit()

    def _stops(self) -> list[QWidget]:
        """The card's controls, in the order of the Tab key."""
        stops, widget = [], self.nextInFocusChain()
        while widget and widget is not self:
            takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            if takes_tab and self.isAncestorOf(widget) and widget.isVisible() and widget.isEnabled():
                stops.append(widget)
            widget = widget.nextInFocusChain()
        return stops

    def focusNextPrevChild(self, forward: bool) -> bool:
        if stops := self._stops():
            now = self.focusWidget()
            index = stops.index(now) + (1 if forward else -1) if now in stops else 0
            stops[index % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def event(self, event: QEvent) -> bool:
        # The plain keys of the screen underneath must not act through the card.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            menu_key = event.modifiers() & (
                Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
            )
            if not menu_key and not Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35:
                event.accept()
                return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._under.rect())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in _SCROLL_KEYS:
            self.scroller.verticalScrollBar().event(event)
            event.accept()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.card.geometry().contains(event.position().toPoint()):
            self.dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        veil = QColor(theme.palette().background)
        veil.setAlpha(185)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), veil)


class Question(Sheet):
    """A question that waits for nobody, and that code can `withdraw()` when it no longer matters.

    question = Question(self, title, text)
    question.answer(self.tr("Stay"))
    question.answer(self.tr("Leave"), self._leave, "primary")
    question.open()
    """

    def __init__(self, parent: QWidget, title: str, text: str = "", width: int = 480) -> None:
        super().__init__(parent, title, width)
        self.setAccessibleDescription(text)
        if text:
            self.body.addWidget(Label(text, "muted", wrap=True))
        #: For fields between the text and the answers.
        self.fields = column(spacing=8)
        self.buttons.addStretch()
        self._default: Button | None = None
        self.body.addLayout(self.fields)

    def answer(self, text: str, then: Callable[[], object] | None = None, role: ButtonRole = "") -> Button:
        """Add a button that closes the question. The "primary" one is what Enter chooses."""

        def choose() -> None:
            self.withdraw()
            if then:
                then()

        button = Button(text, choose, role)
        self.buttons.addWidget(button)
        if role == "primary":
            self._default = button
        return button

    def open(self, focus: QWidget | None = None) -> None:
        super().open(focus or self._default)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._default:
            self._default.click()
        else:
            super().keyPressEvent(event)
