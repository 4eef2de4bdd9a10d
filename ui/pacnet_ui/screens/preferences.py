"""The settings. Each takes effect at once."""

from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QGridLayout, QSlider, QWidget

from pacnet.present.language import LANGUAGES
from pacnet_ui.settings import Settings
from pacnet_ui.sound import Sounds, output
from pacnet_ui.theme import px
from pacnet_ui.widgets import Button, Choice, Label, Sheet, Tick, ignore_passing_wheel, row


class PreferencesSheet(Sheet):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, QCoreApplication.translate("PreferencesSheet", "Preferences"), 520)
        self._settings = settings
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(px(24))
        self._grid.setVerticalSpacing(px(10))
        self._grid.setColumnStretch(1, 1)
        self.body.addLayout(self._grid)

        languages = {code: language.name for code, language in LANGUAGES.items()}
        self._choice("language", self.tr("Language"), {"": self.tr("As the system"), **languages})
        self._add("volume", self._volume(), self.tr("Volume"))
        self._mute = self._tick("muted", self.tr("Mute"))
        self._silent = Label(self.tr("No sound device was found, so pacnet is silent."), "small", wrap=True)
        self._add("silent", self._silent)
        self._sounds = Sounds(settings, self)
        output().changed.connect(self._follow_device)
        output().speaker.wake()
        self._follow_device()
        speeds = {
            0.5: self.tr("Slow"),
            1.0: self.tr("Normal"),
            2.0: self.tr("Fast"),
            4.0: self.tr("Very fast"),
        }
        self._choice("animation_speed", self.tr("Animations"), speeds)
        self._tick("reduced_motion", self.tr("Reduced motion"))
        self._tick("high_contrast", self.tr("High contrast"))
        self._tick("one_click", self.tr("Move Pac-Man with one click"))
        self._tick("risk_numbers", self.tr("Show every risk as a number"))
        self.buttons.addLayout(row(None, Button(self.tr("Done"), self.withdraw, "primary")))
        settings.changed.connect(self._follow_mute)

    def _add(self, setting: str, control: QWidget, title: str = "") -> None:
        # By this name the focus finds its control again when the card is made anew.
        control.setObjectName(setting)
        line = self._grid.rowCount()
        if title:
            self._grid.addWidget(Label(title, "muted"), line, 0)
        self._grid.addWidget(control, line, 1)

    def _choice(self, setting: str, title: str, texts: dict[Any, str]) -> None:
        now, choose = getattr(self._settings, setting), partial(setattr, self._settings, setting)
        self._add(setting, Choice(title, texts, now, choose), title)

    def _tick(self, setting: str, text: str) -> Tick:
        tick = Tick(text, getattr(self._settings, setting), partial(setattr, self._settings, setting))
        self._add(setting, tick)
        return tick

    def _volume(self) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setAccessibleName(self.tr("Volume"))
        ignore_passing_wheel(slider)
        slider.setRange(0, 100)
        slider.setSingleStep(5)
        slider.setValue(self._settings.volume)
        slider.valueChanged.connect(self._set_volume)
        return slider

    def _set_volume(self, volume: int) -> None:
        self._settings.volume = volume
        self._sounds.play("chat")

    def _follow_device(self) -> None:
        self._silent.setHidden(not output().missing)

    def _follow_mute(self) -> None:
        self._mute.setChecked(self._settings.muted)
