"""The one window. It holds one screen at a time, and the cards that lie over it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from pacnet.protocol.visit import Join
from pacnet.text import Text
from pacnet_ui import i18n, theme
from pacnet_ui.bridge.table import TableBridge
from pacnet_ui.doorway import Doorway
from pacnet_ui.memory import give_back
from pacnet_ui.menus import Menus
from pacnet_ui.navigation import Navigator
from pacnet_ui.settings import Settings
from pacnet_ui.widgets import Banner, Sheet, column, row

SMALLEST = QSize(1024, 640)
USUAL = QSize(1280, 820)


class Window(QMainWindow):
    #: The first frame is on the screen, so slower things may start.
    woke = Signal()

    def __init__(self, bridge: TableBridge, settings: Settings) -> None:
        super().__init__()
        self.bridge, self.settings = bridge, settings
        self.awake = False
        #: The screen that is shown.
        self.page = QWidget()
        self.banner = Banner()
        self._may_close = False
        self._painted = False
        # Python cannot see how large a dead screen's images are, and would keep many before it looked.
        self._sweep = QTimer(self, singleShot=True, interval=500)
        self._sweep.timeout.connect(give_back)
        self._strip = row(self.banner)
        self._pages = column(self._strip, (self.page, 1), spacing=0)
        self._stage = QWidget()
        self._stage.setLayout(self._pages)
        self.setCentralWidget(self._stage)
        self.setAcceptDrops(True)
        self.setWindowTitle("pacnet")
        self._place()

        self.doorway = Doorway(self)
        self.navigator = Navigator(self)
        self.menus = Menus(self)
        self.navigator.home()
        settings.changed.connect(self._follow_settings)

    def show_page(self, page: QWidget) -> None:
        """Show a screen, and destroy the one before."""
        old, self.page = self.page, page
        self._pages.replaceWidget(old, page)
        page.show()
        page.lower()
        self.setFocusProxy(page)
        if not self.sheets():
            page.setFocus()
        old.hide()
        old.deleteLater()
        self._sweep.start()

    def sheets(self) -> list[Sheet]:
        """The open cards, the topmost last."""
        found = self.findChildren(Sheet, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [sheet for sheet in found if not sheet.isHidden()]

    def complain(self, problem: Text) -> None:
        """Keep a problem in sight until the player puts it away or moves on."""
        self._strip.setContentsMargins(16, 4, 16, 0)
        self.banner.say(i18n.sentence(problem), (self.tr("Dismiss"), self.hush), tone="danger")
        self.banner.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def hush(self) -> None:
        self._strip.setContentsMargins(0, 0, 0, 0)
        self.banner.hide()

    def open_url(self, url: QUrl) -> None:
        """Open a file, or follow an invitation."""
        if url.isLocalFile():
            self.leaving(lambda: self.navigator.replay(Path(url.toLocalFile())))
        else:
            self.leaving(lambda: self.doorway.enter(Join(where=(url.toString(),))))

    def leaving(self, then: Callable[[], None]) -> None:
        """Do something that ends what is on the screen, once the player has agreed to what that costs."""
        for sheet in self.sheets():
            sheet.dismiss()
        self.navigator.may_leave(then)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self.leaving(self._agree_to_close)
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
            self.open_url(url)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._wake)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menus.refresh()
        super().changeEvent(event)

    def _wake(self) -> None:
        if not self.awake:
            self.awake = True
            self.woke.emit()

    def _place(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(SMALLEST)
        self.resize(USUAL.boundedTo(room * 0.92).expandedTo(SMALLEST))
        self.restoreGeometry(self.settings.window)
        # A window that starts minimised is never painted.
        QTimer.singleShot(2000, self, self._wake)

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
