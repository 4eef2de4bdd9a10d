"""Playing sounds, if this computer can."""

import atexit
from functools import cache

from PySide6.QtCore import QObject, Signal

from pacnet.match.timeline import Moment
from pacnet.present.beats import Beat
from pacnet.present.sounds import sound_of
from pacnet.rules import Event
from pacnet.rules.effects import Effect
from pacnet.sound import Sound
from pacnet.sound.speaker import Speaker
from pacnet_ui.bridge import jobs
from pacnet_ui.settings import Settings


class Sounds(QObject):
    """Call `begin` with each moment that is animated, and connect the board's `reached` to `effect`."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        if self._audible:
            output().speaker.wake()

    @property
    def _audible(self) -> bool:
        return self._settings.volume > 0 and not self._settings.muted

    def begin(self, moment: Moment) -> None:
        self.effect(moment.event)

    def effect(self, effect: Event | Effect | Beat) -> None:
        if sound := sound_of(effect):
            self.play(sound)

    def play(self, name: Sound) -> None:
        if self._audible:
            # The ear hears the square as an even scale.
            output().speaker.play(name, (self._settings.volume / 100) ** 2)


class Output(QObject):
    """The one speaker, and what is known of its device."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        #: False until a device has been looked for.
        self.missing = False
        post = jobs.courier()
        self.speaker = Speaker(lambda found: post(lambda: self._learn(found)))
        atexit.register(self.speaker.close)

    def _learn(self, found: bool) -> None:
        self.missing = not found
        self.changed.emit()


@cache
def output() -> Output:
    return Output()
