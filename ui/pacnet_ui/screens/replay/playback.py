"""Where the replay is, and keeping the board and the panels there."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible

from pacnet.match.outline import Unit
from pacnet.present import narration
from pacnet.present.beats import Beat, beats_of
from pacnet.present.frame import facing_after
from pacnet.present.motion import ROLLING, TURNING, Motion
from pacnet.rules import Draw, Move, Position, Roll
from pacnet.rules.effects import Effect
from pacnet_ui import i18n
from pacnet_ui.board.panels import CardPanel, DicePanel, SeatsPanel
from pacnet_ui.board.view import BoardView
from pacnet_ui.bridge.library import Opened
from pacnet_ui.settings import Settings
from pacnet_ui.sound import Sounds

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
#: Any faster, sounds would only be noise.
FASTEST_HEARD = 2
#: How long each event stays with reduced motion, at normal speed.
STILL_MS = 700


class Playback(QObject):
    """`played` changes at once. An animation only catches up with it, and can be dropped."""

    #: Any of `played`, `playing`, `resting` and `speed` has changed.
    changed = Signal()

    def __init__(self, opened: Opened, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._timeline, self._outline, self._settings = opened.match.timeline, opened.outline, settings
        self._names = opened.names
        self._seated: list[str] = []
        self.played = 0
        self.playing = False
        self.speed = 1.0
        self.board, self.seats, self.dice, self.card = BoardView(), SeatsPanel(), DicePanel(), CardPanel()
        self._show_panels(0)
        self.board.finished.connect(self._go_on)
        self._sounds = Sounds(settings, self)
        self.board.reached.connect(self._sound)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._go_on)

    @property
    def position(self) -> Position:
        return self._timeline.position(self.played)

    @property
    def resting(self) -> bool:
        """Whether the board shows `position`, and will go on showing it."""
        return not self.playing and not self.board.animating

    def seek(self, played: int) -> None:
        """Go there and stay."""
        self.played, self.playing = min(max(played, 0), len(self._timeline)), False
        self._pause.stop()
        self.board.show_position(self.position, facing_after(self._timeline.moments, self.played))
        self._show_panels(self.played)
        if QAccessible.isActive():
            self.board.setAccessibleDescription(
                i18n.words(narration.describe_position(self.position, self._names.at(self.played)))
            )
        self.changed.emit()

    def back(self, unit: Unit) -> None:
        self.seek(self._outline.preceding(self.played, unit))

    def forward(self, unit: Unit) -> None:
        """A single move is shown being made."""
        target, due = (
            self._outline.following(self.played, unit),
            self._timeline.moments[self.played : self.played + 1],
        )
        if unit in ("move", "event") and due and isinstance(due[0].event, Move) and self._animated:
            self.playing = False
            self._animate(then=target)
        else:
            self.seek(target)

    def toggle(self) -> None:
        """Play or pause. At the end, play starts again from the beginning."""
        if self.playing:
            self.seek(self.played)
            return
        if self.played == len(self._timeline):
            self.played = 0
        self.playing = True
        self._go_on()

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.changed.emit()

    def change_speed(self, notches: int) -> None:
        self.set_speed(SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)])

    @property
    def _animated(self) -> bool:
        return not self._settings.reduced_motion

    def _go_on(self) -> None:
        if not self.playing or self.played == len(self._timeline):
            self.seek(self.played)
        elif self._animated:
            self._animate(then=self.played + 1)
        else:
            self.played += 1
            self.board.show_position(self.position, facing_after(self._timeline.moments, self.played))
            self._show_panels(self.played)
            self._pause.start(round(STILL_MS / self.speed))
            self.changed.emit()

    def _animate(self, then: int) -> None:
        facing = facing_after(self._timeline.moments, self.played)
        played, self.played = self.played, then
        moment = self._timeline.moments[played]
        if self.speed <= FASTEST_HEARD:
            self._sounds.begin(moment)
        seconds = self.board.animate(Motion(moment, facing, beats_of(moment, i18n.current())), self.speed)
        self._show_panels(
            played if isinstance(moment.event, Move) else played + 1,
            rolling=seconds * ROLLING * isinstance(moment.event, Roll),
            turning=seconds * TURNING * isinstance(moment.event, Draw),
        )
        self.changed.emit()

    def _sound(self, effect: Effect | Beat) -> None:
        if self.speed <= FASTEST_HEARD:
            self._sounds.effect(effect)

    def _show_panels(self, played: int, rolling: float = 0, turning: float = 0) -> None:
        position = self._timeline.position(played)
        if (names := self._names.beside_scores(played)) != self._seated:
            self._seated = names
            self.seats.show_names(names)
        self.seats.show_position(position)
        self.dice.show_position(position, rolling)
        self.card.show_position(position, turning)
