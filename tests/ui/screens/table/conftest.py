import pytest

from tests.ui.scenes import FedTable


@pytest.fixture
def make_table(make_bridge, settings, show):
    def make(*events, **more):
        settings.muted = True
        table = FedTable(make_bridge(), settings, events, **more)
        show(table.screen, 1024, 612).setFocus()
        return table

    return make


@pytest.fixture
def announced(monkeypatch):
    """What a screen reader would be told."""
    said = []

    class Listener:
        isActive = staticmethod(lambda: True)
        updateAccessibility = staticmethod(lambda event: said.append(event.message()))

    monkeypatch.setattr("PySide6.QtGui.QAccessible", Listener)
    return said
