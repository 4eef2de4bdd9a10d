"""Every UI test has the theme, English, and real widgets on Qt's offscreen platform."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from pacnet_ui import i18n, theme
from pacnet_ui.bridge import jobs
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.settings import Choices, Settings
from tests.ui.hands import activate


def pytest_itemcollected(item):
    # The offscreen platform has no window manager, and says so.
    item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support", extend=True))


@pytest.fixture(autouse=True)
def dressed(qapp):
    theme.install(qapp)
    i18n.install("en")
    yield
    jobs.finish()
    qapp.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def settings():
    return Settings()


@pytest.fixture
def make_bridge():
    """Makes bridges to the real runtime. `bridge.receive(update)` feeds one by hand instead."""
    made = []

    def make():
        made.append(TableBridge())
        return made[-1]

    yield make
    for bridge in made:
        bridge.close()


@pytest.fixture
def show(qtbot):
    """Shows a widget as the active window."""

    def show(widget, width=1024, height=640):
        qtbot.addWidget(widget)
        widget.resize(width, height)
        with qtbot.waitActive(widget):
            widget.show()
            widget.activateWindow()
        return widget

    return show


@pytest.fixture
def make_window(make_bridge, qtbot):
    """Makes whole apps, each with its own runtime, on their first screen: `make_window(name="Ada")`."""
    from pacnet_ui.window import Window

    made = []

    def make(**choices):
        window = Window(make_bridge(), Settings(Choices(**{"language": "en", "muted": True, **choices})))
        made.append(window)
        window.resize(1024, 640)
        with qtbot.waitSignal(window.woke):
            window.show()
        activate(window)
        return window

    yield make
    for window in made:
        window.bridge.close()
        # Not close(), which would ask about a live match.
        window.hide()
        window.deleteLater()
