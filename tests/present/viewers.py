"""Viewers with no window."""

from pacnet.match.timeline import Moment
from pacnet.present.inputs import Finished, Preferences, Press
from pacnet.present.language import ENGLISH
from pacnet.present.viewer import Viewer
from pacnet.rules import Roll
from pacnet.table.view import Update
from tests.positions import Fed


class Screen:
    """The least that a front end does. It keeps the last scene and every cue."""

    def __init__(self, viewer, orders, **preferences):
        self.viewer, self.orders, self.cues = viewer, orders, []
        self.do(Preferences(**preferences))

    def do(self, *inputs):
        """A string is an action to press."""
        for each in inputs:
            self.scene, orders, cues, job = self.viewer.handle(Press(each) if isinstance(each, str) else each)
            self.orders += orders
            self.cues += cues
            if job:
                self.do(job())
        return self.scene

    def watch(self):
        """Let all that waits be shown, and give each scene on the way."""
        scenes = []
        while self.scene.act:
            scenes.append(self.scene)
            self.do(Finished(self.scene.act.number))
        return scenes

    def told(self, kind):
        return [cue for cue in self.cues if isinstance(cue, kind)]


class Computer(Fed):
    """One computer at a table, with any number of screens."""

    def __init__(self, *events, **more):
        super().__init__(**more)
        self._screens = []
        self.play(*events)

    def screen(self, seats=None, language=ENGLISH, opening=False, **preferences):
        so_far = Update(view=self.view, moments=tuple(self.timeline.moments))
        self._screens.append(Screen(Viewer(so_far, language, seats), self.orders, **preferences))
        self._screens[-1].do(*["present"] * (not opening))
        return self._screens[-1]

    def receive(self, update):
        for screen in self._screens:
            screen.do(update)


def screen_at(position, *seats, **preferences):
    """A viewer of these seats that has just been shown a position laid out by hand."""
    computer = Computer(game=position.game, mine=seats)
    computer.timeline.moments += [Moment(position, Roll((1,)), (), position)] * 9
    screen = computer.screen(**preferences)
    screen.computer = computer
    return screen
