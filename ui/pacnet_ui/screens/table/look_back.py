"""Going through earlier moves while the match goes on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from pacnet.rules import Move
from pacnet_ui.screens.table.playback import Playback
from pacnet_ui.widgets import Button, Label, row

Key = Qt.Key


class LookBack(QWidget):
    """The line under the board while it shows the past."""

    def __init__(self, playback: Playback, board: QWidget) -> None:
        super().__init__()
        self._playback, self._board = playback, board
        self.label = Label(role="strong", wrap=True)
        self.present_button = Button(self.tr("Back to the present"), self.come_back, "primary")
        buttons = (
            Button("‹", lambda: self.step(-1), name=self.tr("Earlier move")),
            Button("›", lambda: self.step(1), name=self.tr("Later move")),
            self.present_button,
        )
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row((self.label, 1), *buttons))
        self.show_wanted(False)

    def show_wanted(self, wanted: bool) -> None:
        """Whether the table waits for a player here."""
        self.label.setText(self.tr("Looking back. It is your move!") if wanted else self.tr("Looking back"))

    def take_key(self, event: QKeyEvent) -> bool:
        key, past = event.key(), self._playback.looking_back
        if key == Key.Key_PageUp or (past and key == Key.Key_Left):
            self.step(-1)
        elif past and key in (Key.Key_PageDown, Key.Key_Right):
            self.step(1)
        elif key == Key.Key_Home:
            self._playback.look_at(0)
        elif past and key in (Key.Key_End, Key.Key_Escape, Key.Key_Return, Key.Key_Enter):
            self.come_back()
        else:
            return False
        return True

    def go_to(self, played: int) -> None:
        """After the last move there is only the present, with its dice or card."""
        if any(isinstance(moment.event, Move) for moment in self._playback.moments[played : played + 3]):
            self._playback.look_at(played)
        else:
            self._playback.skip()

    def step(self, by: int) -> None:
        """To the position after the move before, or the move after."""
        moments, played = self._playback.moments, self._playback.shown + by
        while 0 < played < len(moments) and not isinstance(moments[played - 1].event, Move):
            played += by
        self._playback.look_at(played)
        if not self._playback.looking_back:
            self._board.setFocus()

    def come_back(self) -> None:
        self._playback.skip()
        self._board.setFocus()
