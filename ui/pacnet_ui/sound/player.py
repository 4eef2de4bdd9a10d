"""Which sound goes with what, and playing it if this computer can."""

from __future__ import annotations

import atexit
import importlib
import shutil
import tempfile
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QUrl, qInstallMessageHandler

from pacnet.match.timeline import Moment
from pacnet.rules import Draw, Roll
from pacnet.rules.effects import Ate, Caught, Effect, GhostEaten, LevelCleared, Moved, PowerEnded, Revived
from pacnet_ui.bridge import jobs
from pacnet_ui.settings import Settings
from pacnet_ui.sound.synth import TUNES, wav

_PLAIN = {
    GhostEaten: "ghost_eaten",
    PowerEnded: "power_ends",
    Revived: "revived",
    Caught: "caught",
    LevelCleared: "cleared",
}


class Sounds(QObject):
    """Call `begin` with each moment that is animated, and connect the board's `reached` to `effect`."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        if self._audible:
            _speaker()

    @property
    def _audible(self) -> bool:
        return self._settings.volume > 0 and not self._settings.muted

    def begin(self, moment: Moment) -> None:
        if isinstance(moment.event, Roll | Draw):
            self.play("roll" if isinstance(moment.event, Roll) else "card")

    def effect(self, effect: Effect) -> None:
        match effect:
            case Ate(food="dot", step=step):
                self.play("chomp" if step % 2 else "chomp_again")
            case Ate(food=food):
                self.play("pellet" if food == "pellet" else "bonus")
            case Moved(piece=piece, path=path) if path and piece != "pacman":
                self.play("glide")
            case _ if type(effect) in _PLAIN:
                self.play(_PLAIN[type(effect)])

    def play(self, name: str) -> None:
        if self._audible:
            # The ear hears the square as an even scale.
            _speaker().play(name, (self._settings.volume / 100) ** 2)


class _Speaker(QObject):
    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self._effects: dict[str, Any] = {}
        # Qt reports each audio system that it does not find.
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        jobs.run(self, _prepare, self._load)

    def play(self, name: str, volume: float) -> None:
        if effect := self._effects.get(name):
            effect.setVolume(volume)
            effect.play()

    def _load(self, prepared: tuple[ModuleType, Path] | None) -> None:
        if prepared and _has_device(prepared[0]):
            multimedia, folder = prepared
            for name in TUNES:
                self._effects[name] = effect = multimedia.QSoundEffect(self)
                effect.setSource(QUrl.fromLocalFile(folder / f"{name}.wav"))


@cache
def _speaker() -> _Speaker:
    return _Speaker()


def _prepare() -> tuple[ModuleType, Path] | None:
    """QSoundEffect reads only files. None without the extra, its libraries, or room on the disk."""
    try:
        multimedia = importlib.import_module("PySide6.QtMultimedia")
        folder = Path(tempfile.mkdtemp(prefix="pacnet-sounds-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        for name, notes in TUNES.items():
            (folder / f"{name}.wav").write_bytes(wav(notes))
    except (ImportError, OSError):
        return None
    return multimedia, folder


def _has_device(multimedia: ModuleType) -> bool:
    # Without a sound server Qt prints a warning that no filter catches.
    handler = qInstallMessageHandler(lambda *_: None)
    try:
        return bool(multimedia.QMediaDevices.audioOutputs())
    finally:
        qInstallMessageHandler(handler)
