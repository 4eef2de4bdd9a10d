"""Starts Qt, shows the window, and tidies up after it."""

import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from pacnet import __version__
from pacnet.protocol.view import Update
from pacnet.protocol.visit import Visit, Visitor
from pacnet_ui import i18n, theme
from pacnet_ui.bridge import jobs, upkeep
from pacnet_ui.bridge.settings import SettingsFile
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.window import Window


class Application(QApplication):
    #: With a QUrl. This is how macOS hands over a file or an invitation.
    handed = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.handed.emit(event.url())
            return True
        return super().event(event)


def main(
    *,
    visit: Visit | None = None,
    visitor: Visitor | None = None,
    file: Path | None = None,
    interface: str | None = None,
    on_update: Callable[[Update], None] | None = None,
) -> int:
    """Run the app until its window closes. It starts on the first screen, at a table, or in a replay."""
    app = Application(sys.argv[:1])
    app.setApplicationName("pacnet")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("pacnet")
    stored = SettingsFile()
    i18n.install(stored.settings.language)
    theme.install(app, stored.settings.high_contrast)
    app.setWindowIcon(theme.icon())

    bridge = TableBridge(interface)
    if on_update:
        bridge.updated.connect(on_update)
    window = Window(bridge, stored.settings)
    app.handed.connect(window.open_url)
    stored.failed.connect(window.complain)
    upkeep.on_unexpected_error(window.complain)
    if visit:
        window.woke.connect(lambda: window.doorway.enter(visit, visitor))
    elif file:
        window.woke.connect(lambda: window.navigator.replay(file))
    if notice := stored.notice:
        window.woke.connect(lambda: window.complain(notice))
    window.show()

    _end_on_signals(app)
    try:
        return app.exec()
    finally:
        bridge.close()
        stored.flush()
        jobs.finish()


def _end_on_signals(app: QApplication) -> None:
    """Ctrl+C in the terminal, or a shutdown, asks no question but still says goodbye to the table."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, frame: app.exit(128 + number))
    # Python handles a signal only while it runs, and an idle window runs none.
    timer = QTimer(app, interval=500)
    timer.timeout.connect(lambda: None)
    timer.start()
