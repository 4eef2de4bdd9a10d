"""The buttons under the timeline, and the card that explains its keys and marks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QLocale, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QWidget

from pacnet_ui.screens.replay.playback import SPEEDS, Playback
from pacnet_ui.screens.replay.symbols import MARKS, mark_name, paint_mark, transport_icon
from pacnet_ui.theme import px
from pacnet_ui.widgets import Button, Choice, Label, Picture, Sheet, column, row


class Transport(QWidget):
    def __init__(self, playback: Playback, explain: Callable[[], object]) -> None:
        super().__init__()
        self._playback = playback
        self._icons = {False: transport_icon(1), True: transport_icon(0, 2)}
        self._play = _button("", self._icons[False], playback.toggle, width=64)
        speeds = {speed: f"{QLocale().toString(speed)}×" for speed in SPEEDS}
        self._speed = Choice(self.tr("Speed"), speeds, playback.speed, playback.set_speed)
        back, forward = playback.back, playback.forward
        steps = (
            _button(self.tr("Previous round"), transport_icon(2, 1, True), partial(back, "round")),
            _button(self.tr("Previous turn"), transport_icon(2, 0, True), partial(back, "turn")),
            _button(self.tr("Previous move"), transport_icon(1, 1, True), partial(back, "move")),
            self._play,
            _button(self.tr("Next move"), transport_icon(1, 1), partial(forward, "move")),
            _button(self.tr("Next turn"), transport_icon(2), partial(forward, "turn")),
            _button(self.tr("Next round"), transport_icon(2, 1), partial(forward, "round")),
        )
        keys = Button(self.tr("Keys"), explain, "quiet", name=self.tr("Keys and marks"))
        self.setLayout(row((row(self._speed, None, spacing=0), 1), *steps, (row(None, keys), 1), spacing=6))
        playback.changed.connect(self._follow)

    def _follow(self) -> None:
        playback = self._playback
        name = self.tr("Pause") if playback.playing else self.tr("Play")
        if name != self._play.accessibleName():
            self._play.setIcon(self._icons[playback.playing])
            self._play.setAccessibleName(name)
            self._play.setToolTip(name)
        self._speed.setCurrentIndex(SPEEDS.index(playback.speed))


def _button(name: str, icon: QIcon, pressed: Callable[[], object], width: int = 42) -> Button:
    button = Button("", pressed, name=name)
    button.setIcon(icon)
    button.setIconSize(QSize(px(16), px(16)))
    button.setToolTip(name)
    button.setFixedSize(px(width), px(36))
    return button


def keys_and_marks(parent: QWidget) -> Sheet:
    keys = (
        (
            QCoreApplication.translate("Replay", "Space"),
            QCoreApplication.translate("Replay", "Play or pause"),
        ),
        ("← →", QCoreApplication.translate("Replay", "One move")),
        ("↑ ↓", QCoreApplication.translate("Replay", "One turn")),
        ("PgUp PgDn", QCoreApplication.translate("Replay", "One round")),
        (", .", QCoreApplication.translate("Replay", "One roll, card or move")),
        ("Home End", QCoreApplication.translate("Replay", "The start or the end")),
        ("− +", QCoreApplication.translate("Replay", "Slower or faster")),
        ("M", QCoreApplication.translate("Replay", "Next mistake")),
        ("R", QCoreApplication.translate("Replay", "Retry my mistake")),
        ("P", QCoreApplication.translate("Replay", "Play from here")),
        ("Z", QCoreApplication.translate("Replay", "Zoom a large maze")),
        ("S", QCoreApplication.translate("Replay", "Share this moment")),
        ("E", QCoreApplication.translate("Replay", "Export")),
    )
    table = QGridLayout()
    table.setHorizontalSpacing(px(18))
    table.setVerticalSpacing(px(8))
    for line, (key, does) in enumerate(keys):
        table.addWidget(Label(key, "strong"), line, 0, Qt.AlignmentFlag.AlignRight)
        table.addWidget(Label(does), line, 1)
    chart = QCoreApplication.translate(
        "Replay", "The yellow line is Pac-Man's score. Each red bar is his risk of being caught after a move."
    )
    marks = (row(Picture(18, partial(paint_mark, mark=mark)), Label(mark_name(mark))) for mark in MARKS)
    sheet = Sheet(parent, QCoreApplication.translate("Replay", "Keys and marks"), 640)
    sheet.body.addLayout(row(table, (column(*marks, Label(chart, "muted", wrap=True), None), 1), spacing=40))
    sheet.buttons.addLayout(row(None, Button(QCoreApplication.translate("Replay", "Close"), sheet.dismiss)))
    return sheet
