"""The one window. It joins the screens and the menus, and answers the desktop: closing, drops and size."""

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from pacnet_ui import i18n, theme, zoom
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.connector import Connector
from pacnet_ui.menus import Menus
from pacnet_ui.navigation import Navigator
from pacnet_ui.page_window import PageWindow
from pacnet_ui.second_screen import SecondScreen
from pacnet_ui.settings import Settings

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
        self.big_screen = SecondScreen(self)
        self.menus = Menus(self, self.navigator, self.big_screen)
        self.navigator.home()
        settings.changed.connect(self._follow_settings)
        self.woke.connect(self._follow_screens)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self.navigator.leaving(self._agree_to_close)
        event.setAccepted(self._may_close)
        if self._may_close:
            self.remember_place()
            self.big_screen.close()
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
        self.setMinimumSize(zoom.SMALLEST * theme.scale())
        self.resize((USUAL * theme.scale()).boundedTo(room * 0.92))
        self.restoreGeometry(self.settings.window)

    def _follow_settings(self, name: str) -> None:
        if name in ("language", "high_contrast"):
            # Not from inside the control that made the change, which is about to be destroyed.
            QTimer.singleShot(0, self, self._redress)
        elif name == "zoom":
            self._rescale()

    def _follow_screens(self) -> None:
        """The window may be dragged to a television, or the desktop's own scale may change."""
        self.windowHandle().screenChanged.connect(self._rescale)
        for screen in QApplication.screens():
            screen.availableGeometryChanged.connect(self._rescale)
        self._rescale()

    def _rescale(self) -> None:
        old, new = theme.scale(), zoom.scale_for(self.screen().availableSize(), self.settings.zoom)
        if new != old:
            from pacnet_ui.widgets.rescaling import rescale

            rescale(self, old, new)
            theme.install(_application(), self.settings.high_contrast, new)
            self.setMinimumSize(zoom.SMALLEST * new)

    def _redress(self) -> None:
        i18n.install(self.settings.language)
        theme.install(_application(), self.settings.high_contrast, theme.scale())
        self.hush()
        self.menus.rebuild()
        self.navigator.rebuild()


def _application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def _dropped(data: QMimeData) -> QUrl | None:
    urls = [*data.urls(), QUrl(data.text().strip())]
    return next((url for url in urls if url.isLocalFile() or url.scheme() == "pacnet"), None)
