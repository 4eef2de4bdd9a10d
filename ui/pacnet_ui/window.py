"""The one window. It joins the screens and the menus, and answers the desktop: closing, drops and size."""

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from pacnet_ui import i18n, theme
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.connector import Connector
from pacnet_ui.menus import Menus
from pacnet_ui.navigation import Navigator
from pacnet_ui.page_window import PageWindow
from pacnet_ui.settings import Settings

SMALLEST = QSize(1024, 640)
USUAL = QSize(1280, 820)


class Window(PageWindow):
    def __init__(self, bridge: TableBridge, settings: Settings) -> None:
        super().__init__(bridge, settings)
        self._may_close = False
        self.setAcceptDrops(True)
        self.setWindowTitle("pacnet")
        self._place()

        self.connector = Connector(self)
        self.navigator = Navigator(self, self.connector)
        self.menus = Menus(self, self.navigator)
        self.navigator.home()
        settings.changed.connect(self._follow_settings)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self.navigator.leaving(self._agree_to_close)
        event.setAccepted(self._may_close)
        if self._may_close:
            self.remember_place()
            self.bridge.leave()

    def remember_place(self) -> None:
        self.settings.window = bytes(self.saveGeometry().data())

    def _agree_to_close(self) -> None:
        self._may_close = True
        # The answer may come at once, from inside closeEvent, or later from a question.
        QTimer.singleShot(0, self, self.close)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if url := _dropped(event.mimeData()):
            # Never a move, after which a file manager would delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.navigator.open_url(url)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menus.refresh()
        super().changeEvent(event)

    def _place(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(SMALLEST)
        self.resize(USUAL.boundedTo(room * 0.92).expandedTo(SMALLEST))
        self.restoreGeometry(self.settings.window)

    def _follow_settings(self, name: str) -> None:
        if name in ("language", "high_contrast"):
            # Not from inside the control that made the change, which is about to be destroyed.
            QTimer.singleShot(0, self, self._redress)

    def _redress(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        i18n.install(self.settings.language)
        theme.install(app, self.settings.high_contrast)
        self.hush()
        self.menus.rebuild()
        self.navigator.rebuild()


def _dropped(data: QMimeData) -> QUrl | None:
    urls = [*data.urls(), QUrl(data.text().strip())]
    return next((url for url in urls if url.isLocalFile() or url.scheme() == "pacnet"), None)
