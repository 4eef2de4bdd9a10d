"""A moment as a short film: the frame at any time, and when each effect happens."""

from collections.abc import Mapping, Sequence
from math import pi, sin

from pacnet.match.timeline import Moment
from pacnet.present.beats import Beat, Kind
from pacnet.present.frame import (
    RESTING_MOUTH,
    Caption,
    Figure,
    Frame,
    Look,
    Spark,
    card_face,
    centre,
    still,
    turned_by,
)
from pacnet.rules import Roll
from pacnet.rules.effects import Ate, Caught, Effect, FruitPlaced, GhostEaten, LevelCleared, Moved, RoundEnded
from pacnet.rules.grid import STEPS

STEP_SECONDS = 0.085
LONGEST_WALK = 1.3
SPARK_SECONDS = 0.6
#: For a roll or a card, and the part of that in which the dice tumble or the card turns.
CHANCE_SECONDS, ROLLING, TURNING = 0.9, 0.62, 0.35
BEAT_SECONDS: Mapping[Kind, float] = {
    "ghost_eaten": 0.9,
    "blocked": 0.8,
    "lead": 1.5,
    "escape": 1.2,
    "caught": 1.4,
    "cleared": 1.8,
    "last_turn": 1.4,
}
_FIREWORKS = 6


class Motion:
    """The piece walks its route, and stops for each beat. If `calm`, only stills are shown, for as long."""

    def __init__(
        self, moment: Moment, facing: str = "L", beats: Sequence[Beat] = (), calm: bool = False
    ) -> None:
        self.moment, self._calm, self._maze = moment, calm, moment.before.game.maze
        self._moved = moved = next((each for each in moment.effects if isinstance(each, Moved)), None)
        steps = len(moved.path) if moved else 0
        #: Where Pac-Man looks afterwards.
        self.facing = turned_by(moment) or facing
        self._first, self._last = still(moment.before, facing), still(moment.after, self.facing)
        self._step = min(STEP_SECONDS, LONGEST_WALK / max(steps, 1))
        self._walk = steps * self._step
        #: Whether the board is set up again afterwards.
        self._ending = any(isinstance(each, Caught | LevelCleared | RoundEnded) for each in moment.effects)
        #: Each beat with its start, in order.
        self.beats: list[tuple[float, Beat]] = []
        waited = 0.0
        for beat in beats:
            self.beats.append(((self._walk if beat.step is None else beat.step * self._step) + waited, beat))
            waited += BEAT_SECONDS[beat.kind]
        self._effects = [(self._time_of(effect), effect) for effect in moment.effects]
        cues: list[tuple[float, Effect | Beat]] = [*self._effects, *self.beats]
        #: Each effect and each beat with its time in seconds, in order.
        self.cues = sorted(cues, key=lambda cue: cue[0])
        sparks = [time + SPARK_SECONDS for time, effect in self._effects if _floats(effect)]
        self.seconds = max([self._walk + waited, 0.1, *sparks]) if moved else CHANCE_SECONDS

    def frame(self, time: float) -> Frame:
        if time >= self.seconds:
            return self._last
        if not (moved := self._moved):
            return self._chance(1 if self._calm else time / CHANCE_SECONDS)
        if self._calm:
            stills = (
                start + BEAT_SECONDS[beat.kind] / 3 for start, beat in self.beats if time < _end(start, beat)
            )
            if not (time := next(stills, 0)):
                return self._last
        waited = sum(max(min(time, _end(start, beat)) - start, 0) for start, beat in self.beats)
        frame = self._first._replace(figures=self._figures(moved, time - waited))
        for when, effect in self._effects:
            if when <= time:
                frame = self._after(frame, effect, (time - when) / SPARK_SECONDS)
        for start, beat in self.beats:
            if start <= time < _end(start, beat):
                frame = self._during(frame, moved, beat, (time - start) / BEAT_SECONDS[beat.kind])
        return frame

    def aftermath(self) -> Frame:
        """The end of a catch, to be looked at in peace."""
        start, beat = self.beats[-1]
        frame = self.frame(_end(start, beat) - 0.001)
        return frame._replace(sparks=(), progress=1)

    def _chance(self, part: float) -> Frame:
        if isinstance(roll := self.moment.event, Roll):
            return self._last._replace(dice=roll.dice, progress=min(part / ROLLING, 1))
        return self._last._replace(
            card=card_face(self.moment.after)._replace(due=None), progress=min(part / TURNING, 1)
        )

    def _time_of(self, effect: Effect) -> float:
        if isinstance(effect, Ate | GhostEaten | FruitPlaced):
            # Food goes as the mouth closes on it, a little before the middle of its space.
            early = 0 if isinstance(effect, GhostEaten) else 0.3
            earlier = (beat for _, beat in self.beats if beat.step is not None and beat.step < effect.step)
            return (effect.step - early) * self._step + sum(BEAT_SECONDS[beat.kind] for beat in earlier)
        if isinstance(effect, Moved):
            return 0
        after = [_end(start, beat) if beat.step else start for start, beat in self.beats[-1:]]
        return max([self._walk, *after])

    def _figures(self, moved: Moved, time: float) -> tuple[Figure, ...]:
        done = min(time / self._walk, 1) if self._walk else 1
        figures = []
        for first, last in zip(self._first.figures, self._last.figures, strict=True):
            if first.piece == moved.piece and moved.path:
                figures.append(self._walker(moved, first, last, done * len(moved.path)))
            else:
                figures.append(first if self._ending else _between(first, last, done))
        return tuple(figures)

    def _walker(self, moved: Moved, first: Figure, last: Figure, steps: float) -> Figure:
        index = min(int(steps), len(moved.path) - 1)
        part, step = steps - index, moved.path[index]
        here, there = (
            Figure(first.piece, *centre(self._maze, space), look=first.look)
            for space in moved.spaces[index : index + 2]
        )
        if abs(here.x - there.x) + abs(here.y - there.y) > 1:
            figure = _through_tunnel(here, there, step, part)
        else:
            arriving = index == len(moved.path) - 1 and not self._ending
            figure = _between(here if index else first, last if arriving else there, part)
        return figure._replace(facing=step, mouth=RESTING_MOUTH - 0.19 * abs(sin(steps * pi)))

    def _after(self, frame: Frame, effect: Effect, age: float) -> Frame:
        if isinstance(effect, Ate):
            frame = frame._replace(
                dots=frame.dots & ~(1 << effect.space),
                pellets=frame.pellets & ~(1 << effect.space),
                fruit=None if effect.food == "fruit" else frame.fruit,
            )
            if effect.food == "pellet":
                scared = (_with_look(each, each.look == "plain", "frightened") for each in frame.figures[1:])
                frame = frame._replace(figures=(frame.figures[0], *scared))
        elif isinstance(effect, GhostEaten):
            eaten = (_with_look(each, each.piece == effect.ghost, "eyes") for each in frame.figures)
            frame = frame._replace(figures=tuple(eaten))
        elif isinstance(effect, FruitPlaced):
            frame = frame._replace(fruit=self._maze.fruit)
        if isinstance(effect, Ate) and _floats(effect) and age < 1:
            spark = Spark("points", *centre(self._maze, effect.space), age, text=f"+{effect.points}")
            frame = frame._replace(sparks=(*frame.sparks, spark))
        return frame

    def _during(self, frame: Frame, moved: Moved, beat: Beat, part: float) -> Frame:
        pacman, *ghosts = frame.figures
        mover, subject = (
            next(each for each in frame.figures if each.piece == piece) for piece in (moved.piece, beat.piece)
        )
        about = [self._maze.at(int(each.x), int(each.y)) for each in (pacman, subject)]
        sparks, card, swell = [], None, abs(sin(part * 3 * pi))
        match beat.kind:
            case "blocked":
                y = mover.y + (0.9 if subject.y <= mover.y else -0.9)
                note = Spark("note", mover.x, y, part, moved.piece, beat.title[:1].upper() + beat.title[1:])
                return frame._replace(sparks=(Spark("ring", subject.x, subject.y, part, beat.piece), note))
            case "ghost_eaten":
                points = self.moment.before.game.options.ghost
                pacman = pacman._replace(
                    size=1 + 0.7 * sin(min(part * 1.5, 1) * pi), mouth=0.02 + 0.25 * swell
                )
                sparks = [Spark("burst", pacman.x, pacman.y, part, beat.piece)]
                sparks += [Spark("points", pacman.x, pacman.y, part, beat.piece, f"+{points}")] * bool(points)
            case "escape":
                pacman = pacman._replace(x=pacman.x + 0.08 * sin(part * 14 * pi) * (1 - part))
                sparks = [Spark("ring", subject.x, subject.y, part, beat.piece)]
            case "lead":
                pacman = pacman._replace(size=1 + 0.35 * swell)
                sparks = [Spark("burst", pacman.x, pacman.y, part)]
            case "cleared":
                pacman = pacman._replace(size=1 + 0.5 * swell)
                ghosts = [each._replace(opacity=max(1 - part * 3, 0)) for each in ghosts]
                sparks = self._fireworks(pacman, part)
            case "caught":
                # The catcher rises off Pac-Man, who gapes where he stood.
                lift, up = min(part * 5, 1), -1 if pacman.y > 1 else 1
                pacman = pacman._replace(facing="U", mouth=min(RESTING_MOUTH + part * 0.4, 0.36))
                ghosts = [
                    each._replace(y=each.y + 0.85 * up * lift, size=1 + 0.25 * lift, facing="")
                    if each.piece == beat.piece
                    else each._replace(opacity=1 - 0.6 * lift)
                    for each in ghosts
                ]
                sparks = [Spark("burst", pacman.x, pacman.y, part)]
                about = [*[moved.spaces[-1]] * 5, *moved.spaces]
                card = card_face(self.moment.before) if moved.piece != "pacman" else None
        caption = Caption(beat, tuple(about), card)
        return frame._replace(
            figures=(pacman, *ghosts),
            sparks=(*frame.sparks, *sparks),
            caption=caption,
            progress=min(part * 7, 1),
        )

    def _fireworks(self, pacman: Figure, part: float) -> list[Spark]:
        """One from Pac-Man, then one after another all over the maze, two at a time."""
        spaces, sparks = self._maze.spaces, []
        for index in range(_FIREWORKS):
            if 0 <= (age := (part * (_FIREWORKS + 1) - index) / 2) < 1:
                space = spaces[len(spaces) * (index * 37 % 100) // 100]
                x, y = centre(self._maze, space) if index else (pacman.x, pacman.y)
                sparks.append(Spark("burst", x, y, age, self._first.figures[index % 5].piece))
        return sparks


def _end(start: float, beat: Beat) -> float:
    return start + BEAT_SECONDS[beat.kind]


def _floats(effect: Effect) -> bool:
    """Whether its points float up. Those of dots do not: there are too many to read."""
    return isinstance(effect, Ate) and effect.food != "dot" and effect.points > 0


def _with_look(figure: Figure, changes: bool, look: Look) -> Figure:
    return figure._replace(look=look) if changes else figure


def _between(first: Figure, last: Figure, part: float) -> Figure:
    return first._replace(
        x=first.x + (last.x - first.x) * part,
        y=first.y + (last.y - first.y) * part,
        size=first.size + (last.size - first.size) * part,
    )


def _through_tunnel(here: Figure, there: Figure, step: str, part: float) -> Figure:
    """Fade out at one edge and in at the other, instead of sliding across the board."""
    dx, dy = STEPS[step]
    near, away = (here, part) if part < 0.5 else (there, part - 1)
    return near._replace(x=near.x + dx * away, y=near.y + dy * away, opacity=abs(1 - 2 * part))
