"""The risk of each end, worked out off the UI thread: in an open maze it can take a while."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, Signal

from pacnet.bots.risk import risks
from pacnet.present.picker import RoutePicker
from pacnet.rules import Position, Route
from pacnet_ui.bridge import jobs

Asked = tuple[Position, Mapping[int, Route]]


class RiskMeter(QObject):
    measured = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._asked: Asked | None = None
        self._answered: Asked | None = None
        self._risks: Mapping[int, float] = {}
        self._busy = False

    def read(self, picker: RoutePicker) -> Mapping[int, float]:
        """The figures so far. If they are out of date, `measured` follows."""
        self._asked = (picker.position, picker.ends)
        self._measure()
        return self._risks if self._answered and self._answered[0] is picker.position else {}

    def _measure(self) -> None:
        if self._asked and self._asked != self._answered and not self._busy:
            self._busy = True
            jobs.run(self, partial(risks, *self._asked), partial(self._take, self._asked))

    def _take(self, asked: Asked, found: Mapping[int, float]) -> None:
        self._answered, self._risks, self._busy = asked, found, False
        self.measured.emit()
