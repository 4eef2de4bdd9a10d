"""A moment as a short film: the frame at any time, and when each effect happens."""

from math import pi, sin

from pacnet.match.timeline import Moment
from pacnet.present.frame import RESTING_MOUTH, Figure, Frame, Look, Spark, centre, still
from pacnet.rules.effects import (
    Ate,
    Caught,
    Effect,
    FruitPlaced,
    GhostEaten,
    LevelCleared,
    Moved,
    RoundEnded,
)
from pacnet.rules.grid import STEPS

STEP_SECONDS = 0.085
LONGEST_WALK = 1.3
SPARK_SECONDS = 0.6
ENDING_SECONDS = 1.4
#: For a roll or a card. The board stands still, while the dice tumble or the card turns beside it.
CHANCE_SECONDS = 0.4


class Motion:
    """The piece walks its route; a catch, a cleared level or the end of a round follows as an ending."""

    def __init__(self, moment: Moment, facing: str = "L", caption: str = "", calm: bool = False) -> None:
        self._calm = calm
        self.moment = moment
        self._maze = moment.before.game.maze
        self._caption = caption
        self._moved = moved = next((each for each in moment.effects if isinstance(each, Moved)), None)
        steps = len(moved.path) if moved else 0
        #: Where Pac-Man looks afterwards.
        self.facing = moved.path[-1] if moved and steps and moved.piece == "pacman" else facing
        self._first, self._last = still(moment.before, facing), still(moment.after, self.facing)
        self._step = min(STEP_SECONDS, LONGEST_WALK / max(steps, 1))
        self._arrival = steps * self._step
        self._ending = next(
            (each for each in moment.effects if isinstance(each, Caught | LevelCleared | RoundEnded)), None
        )
        #: Each effect with its time in seconds, in order.
        self.cues = [(self._time_of(effect), effect) for effect in moment.effects]
        sparks = [time + SPARK_SECONDS for time, effect in self.cues if _floats(effect)]
        end = self._arrival + (ENDING_SECONDS if self._ending else 0)
        self.seconds = max([end, 0.1, *sparks]) if moved else CHANCE_SECONDS

    def frame(self, time: float) -> Frame:
        if self._moved is None or time >= self.seconds:
            return self._last
        if self._calm:
            time = self._arrival + (ENDING_SECONDS / 3 if self._ending else 0)
        frame = self._first._replace(figures=self._figures(self._moved, time))
        for when, effect in self.cues:
            if when <= time:
                frame = self._after(frame, effect, (time - when) / SPARK_SECONDS)
        if self._ending and time > self._arrival:
            return self._ended(frame, min((time - self._arrival) / ENDING_SECONDS, 1))
        return frame

    def _time_of(self, effect: Effect) -> float:
        if isinstance(effect, Ate | GhostEaten | FruitPlaced):
            # Food goes as the mouth closes on it, a little before the middle of its space.
            return (effect.step - 0.3) * self._step
        return 0 if isinstance(effect, Moved) else self._arrival

    def _figures(self, moved: Moved, time: float) -> tuple[Figure, ...]:
        done = min(time / self._arrival, 1) if self._arrival else 1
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
        if isinstance(effect, Ate | GhostEaten) and _floats(effect) and age < 1:
            frame = frame._replace(sparks=(*frame.sparks, Spark(effect.space, age, f"+{effect.points}")))
        return frame

    def _ended(self, frame: Frame, part: float) -> Frame:
        pacman, *ghosts = frame.figures
        sparks = frame.sparks
        if isinstance(self._ending, Caught):
            # The catcher rises off Pac-Man, who folds up where he stood.
            lift = min(part * 5, 1)
            pacman = pacman._replace(facing="U", mouth=min(RESTING_MOUTH + part * 1.2, 1))
            ghosts = [
                each._replace(y=each.y - 0.7 * lift, size=1 + 0.25 * lift, facing="")
                if each.piece == self._ending.ghost
                else each._replace(opacity=1 - 0.7 * lift)
                for each in ghosts
            ]
            sparks += (Spark(self._ending.space, part),)
        elif isinstance(self._ending, LevelCleared) and self._moved:
            pacman = pacman._replace(size=1 + 0.3 * abs(sin(part * 3 * pi)))
            ghosts = [each._replace(opacity=max(1 - part * 3, 0)) for each in ghosts]
            sparks += (Spark(self._moved.spaces[-1], part),)
        return frame._replace(
            figures=(pacman, *ghosts), sparks=sparks, caption=self._caption, caption_opacity=min(part * 6, 1)
        )


def _floats(effect: Effect) -> bool:
    """Whether its points float up. Those of dots do not: there are too many to read."""
    worth_showing = isinstance(effect, GhostEaten) or (isinstance(effect, Ate) and effect.food != "dot")
    return worth_showing and isinstance(effect, Ate | GhostEaten) and effect.points > 0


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
