"""The lessons, played by the real rules with loaded dice."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from pacnet.bots.risk import risk_now
from pacnet.match.header import Header, Table, TableOptions
from pacnet.match.timeline import Moment
from pacnet.rules import Deck, Draw, Event, Game, Move, Position, Roll, apply, best_routes, start
from pacnet.rules.effects import Ate, Caught, GhostEaten
from pacnet.rules.pieces import Ghost
from pacnet.rules.position import Phase, decision
from pacnet.table.view import SeatView, Stage, TableView, Update
from pacnet.text import Text, say

_FIRST_CARD, _EYES_CARD, _CATCH_CARD = range(3)
_DECK = Deck(
    (
        (("red", 5), ("pink", 4), ("cyan", 3), ("orange", 2)),
        (("red", 8), ("cyan", 3), ("pink", 2), ("orange", 1)),
        (("pink", 6), ("red", 4), ("orange", 5), ("cyan", 3)),
    )
)
_FRESH = start(Game(deck=_DECK))
_at = _FRESH.game.maze.at
_IN_PEN = _FRESH.ghosts[1:]


class Lesson(NamedTuple):
    title: Text
    text: Text
    #: The dice and cards that come up, as they are due.
    luck: tuple[Event, ...]
    #: A position to start from. Without one, play goes on from the lesson before.
    scene: Position | None = None
    #: The space that the lesson is about.
    target: int | None = None
    #: What the learner's move must bring about, and what to say if it does not.
    goal: Callable[[Moment], bool] = lambda moment: not _has(moment, Caught)
    nudge: Text = say("Keep away from the ghosts. Try another ring.")
    #: Whether the marks of risk are explained beside it.
    legend: bool = False


def _has(moment: Moment, kind: type) -> bool:
    return any(isinstance(effect, kind) for effect in moment.effects)


def _ate_pellet(moment: Moment) -> bool:
    return any(isinstance(effect, Ate) and effect.food == "pellet" for effect in moment.effects)


LESSONS = (
    Lesson(
        say("Roll and eat"),
        say(
            "You are Pac-Man. The dice say how many steps you take, and each dot is worth 10 points. "
            "Click a green ring, then click it again."
        ),
        (Roll((2, 1, 2)),),
        scene=_FRESH,
    ),
    Lesson(
        say("The ghosts’ card"),
        say(
            "After your move a card is drawn. It says which ghost goes first, and how far each one goes. "
            "If a ghost reaches you, you are caught."
        ),
        (Draw(_FIRST_CARD),),
    ),
    Lesson(
        say("Mind the marks"),
        say(
            "The marks warn you how likely the next card is to let a ghost catch you there. "
            "Choose a safe one!"
        ),
        (Roll((1, 1, 1)),),
        scene=replace(_FRESH, pacman=_at(10, 13), ghosts=(Ghost(_at(4, 13), _at(3, 13)), *_IN_PEN)),
        goal=lambda moment: not _has(moment, Caught) and not risk_now(moment.after),
        nudge=say("Red could catch you there. Try a green ring."),
        legend=True,
    ),
    Lesson(
        say("A power pellet"),
        say(
            "Red is close behind you! A star marks a prize: go to the big pellet. "
            "Your move stops there, even with steps left."
        ),
        (Roll((3, 2, 1)),),
        scene=replace(_FRESH, pacman=_at(3, 3), ghosts=(Ghost(_at(5, 3), _at(6, 3)), *_IN_PEN)),
        target=_at(1, 2),
        goal=_ate_pellet,
        nudge=say("Go to the big pellet in the corner."),
    ),
    Lesson(
        say("Now you hunt"),
        say("A pellet gives you three moves in a row, with one die each. Eat the blue ghost for 200 points!"),
        (Roll((5,)),),
        target=_at(5, 3),
        goal=lambda moment: _has(moment, GhostEaten),
        nudge=say("Go to the blue ghost and eat it."),
    ),
    Lesson(
        say("Two more power moves"),
        say("Try the keyboard: steer with the arrow keys and press Enter. Backspace takes a step back."),
        (Roll((2,)), Roll((1,))),
    ),
    Lesson(
        say("Eyes go home"),
        say(
            "Of an eaten ghost only the eyes are left. They are harmless until they reach the pen. "
            "Then it hunts again."
        ),
        (Draw(_EYES_CARD),),
    ),
    Lesson(
        say("Your turn as the ghosts"),
        say(
            "Everyone is Pac-Man for one round, and the others play the ghosts. A ghost never turns back: "
            "its arrow shows where it is heading. Catch Pac-Man with Pink!"
        ),
        (Draw(_CATCH_CARD),),
        scene=replace(
            _FRESH,
            round=1,
            phase=Phase.CARD,
            pacman=_at(17, 11),
            ghosts=(Ghost(_at(7, 9), _at(7, 8)), Ghost(_at(15, 7), _at(14, 7)), *_IN_PEN[1:]),
        ),
        goal=lambda moment: _has(moment, Caught),
        nudge=say("Click Pac-Man to catch him."),
    ),
)


class Course:
    """The learner has seat 0. The other side moves by itself, and never catches them."""

    def __init__(self) -> None:
        self.number = -1
        self.first = _FRESH
        self.moments: list[Moment] = []
        self._luck: list[Event] = []
        self.next_lesson()

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def position(self) -> Position:
        return self.moments[-1].after if self.moments else self.first

    @property
    def learnt(self) -> bool:
        """Whether nothing is left to do in this lesson."""
        return not decision(self.position)

    def update(self, names: tuple[str, str], hint: bool = False) -> Update:
        """The scene so far, as a table would tell it."""
        seats = (SeatView(name=names[0], mine=True), SeatView(name=names[1], bot="easy"))
        table = Table(options=TableOptions(hints=True))
        view = TableView(
            stage=Stage.PLAYING, header=Header(game=self.first.game, players=names, table=table), seats=seats
        )
        return Update(view=view, moments=tuple(self.moments), hint=self._hint() if hint else None)

    def next_lesson(self) -> None:
        self.number += 1
        if self.lesson.scene:
            self.first, self.moments = self.lesson.scene, []
        self._luck = list(self.lesson.luck)
        self._play_on()

    def attempt(self, move: Move) -> bool:
        """Make the learner's move, if it is one that the lesson asks for."""
        if good := self.lesson.goal(moment := self._moment(move)):
            self.moments.append(moment)
            self._play_on()
        return good

    def _hint(self) -> Move | None:
        if not (due := decision(self.position)):
            return None
        routes = sorted(best_routes(self.position, tidy=True).values(), key=lambda route: -route.points)
        moves = (Move(due.piece, route.path) for route in routes)
        return next((move for move in moves if self.lesson.goal(self._moment(move))), None)

    def _moment(self, event: Event) -> Moment:
        after, effects = apply(self.position, event)
        return Moment(self.position, event, effects, after)

    def _play_on(self) -> None:
        while (due := decision(self.position)) or self._luck:
            if due and due.seat == 0:
                return
            if due:
                harmless = max(
                    best_routes(self.position).values(), key=lambda route: route.ending != "caught"
                )
                self.moments.append(self._moment(Move(due.piece, harmless.path)))
            else:
                self.moments.append(self._moment(self._luck.pop(0)))
