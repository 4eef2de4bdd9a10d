"""Which sound goes with what, and playing it if this computer can."""

import atexit
from functools import cache

from PySide6.QtCore import QObject, Signal

from pacnet.match.timeline import Moment
from pacnet.present.beats import Beat
from pacnet.rules import Draw, Roll
from pacnet.rules.effects import Ate, Caught, Effect, GhostEaten, LevelCleared, Moved, PowerEnded, Revived
from pacnet.sound import Sound
from pacnet.sound.speaker import Speaker
from pacnet_ui.bridge import jobs
from pacnet_ui.settings import Settings

_PLAIN: dict[type, Sound] = {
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
            output().speaker.wake()

    @property
    def _audible(self) -> bool:
        return self._settings.volume > 0 and not self._settings.muted

    def begin(self, moment: Moment) -> None:
        if isinstance(moment.event, Roll | Draw):
            self.play("roll" if isinstance(moment.event, Roll) else "card")

    def effect(self, effect: Effect | Beat) -> None:
        match effect:
            case Ate(food="dot", step=step):
                self.play("chomp" if step % 2 else "chomp_again")
            case Ate(food=food):
                self.play("pellet" if food == "pellet" else "bonus")
            case Moved(piece=piece, path=path) if path and piece != "pacman":
                self.play("glide")
            case Beat(kind="escape" | "lead" | "round" as kind):
                self.play(kind)
            case _ if type(effect) in _PLAIN:
                self.play(_PLAIN[type(effect)])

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
