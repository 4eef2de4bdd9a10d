"""A small painted widget, with one short animation of its own."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pacnet_ui.theme import px, scale_painter


class Canvas(QWidget):
    def __init__(
        self, paint: Callable[[QPainter, QRectF], None], height: int, width: int | None = None
    ) -> None:
        super().__init__()
        self._paint = paint
        #: From 0 to 1 while the animation runs, and 1 at rest.
        self.progress = 1.0
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._advance)
        self.setFixedHeight(px(height))
        if width:
            self.setFixedWidth(px(width))

    def play(self, seconds: float) -> None:
        """With 0 seconds, come to rest at once."""
        self._clock.stop()
        if seconds:
            self._clock.setDuration(max(round(seconds * 1000), 1))
            self._clock.start()
        self._advance(0 if seconds else 1)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, scale_painter(painter, self.rect()))

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self.update()
