"""Chat between matches."""

from PySide6.QtCore import Signal

from pacnet import limits
from pacnet_ui.widgets import Field, Panel
from pacnet_ui.widgets.chat_log import ChatLog


class LobbyChat(Panel):
    written = Signal(str)

    def __init__(self) -> None:
        super().__init__(margin=8, spacing=4)
        self.log = ChatLog(self.tr("Chat"))
        self.log.setPlaceholderText(self.tr("Chat"))
        self.log.setMinimumSize(1, 1)
        self.entry = Field(self.tr("Say something"), self.tr("Say something"), limits.CHAT_LENGTH)
        self.entry.returnPressed.connect(self._send)
        self.body.addWidget(self.log, 1)
        self.body.addWidget(self.entry)

    def _send(self) -> None:
        if text := self.entry.text().strip():
            self.written.emit(text)
        self.entry.clear()
