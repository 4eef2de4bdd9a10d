"""What a front end tells its viewer. A `Gesture` that makes no sense is ignored."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pacnet import limits
from pacnet.rules import Position, Route
from pacnet.text import Text

MoveAction = Literal[
    "confirm",
    "undo",
    "back",
    "clear",
    "hint",
    "chase",
    "next_end",
    "previous_end",
    "next_ghost",
    "previous_ghost",
]
AnswerAction = Literal["agree", "decline", "dismiss"]
ViewAction = Literal["skip", "earlier", "later", "start", "present", "describe", "zoom"]
TableAction = Literal["continue_without", "take_offer", "acknowledge", "free_seat", "easy", "normal", "hard"]
Action = MoveAction | AnswerAction | ViewAction | TableAction


class _Gesture(Struct, frozen=True, tag=True):
    pass


class Press(_Gesture, frozen=True):
    """A button, a line of a menu, or a key."""

    action: Action
    seat: int | None = None


class Point(_Gesture, frozen=True):
    """The pointer rests on a cell, or has left the board."""

    cell: int | None


class Tap(_Gesture, frozen=True):
    """The same as Grab and Release on one cell."""

    cell: int


class Grab(_Gesture, frozen=True):
    cell: int


class Drag(_Gesture, frozen=True):
    cell: int


class Release(_Gesture, frozen=True):
    cell: int | None
    #: Whether the route is to pass through the cell, even if it could end there.
    through: bool = False


class Step(_Gesture, frozen=True):
    way: Literal["U", "D", "L", "R"]


class PointOut(_Gesture, frozen=True):
    """Show the other ghosts a cell, or else the end of the route."""

    cell: int | None = None


class LookAt(_Gesture, frozen=True):
    """Show the position after so many events."""

    played: int


class Write(_Gesture, frozen=True):
    text: Annotated[str, Meta(max_length=limits.CHAT_LENGTH)]
    ghosts_only: bool = False


class Finished(_Gesture, frozen=True):
    """The scene's act with this number has had its time."""

    act: int


class Preferences(Struct, frozen=True, kw_only=True):
    #: Durations are divided by it.
    speed: float = 1
    reduced_motion: bool = False
    #: Whether a click on an end only chooses it, and a second one moves. A finger needs that for both.
    confirm_pacman: bool = True
    confirm_ghosts: bool = False
    #: Whether every end shows its risk as a number, and not only the one that is pointed at.
    risk_numbers: bool = False
    #: Seconds before a bot's move at speed 1. Only one viewer of a computer sets its bots' pace.
    bot_seconds: float | None = None
    in_sight: bool = True


class Measured(Struct, frozen=True):
    """What a reaction's job gives: the risk of each of these ends."""

    position: Position
    ends: Mapping[int, Route]
    risks: Mapping[int, float]


class Guide(Struct, frozen=True, kw_only=True):
    """From the tutorial."""

    #: A space to point out for as long as a move is being chosen.
    target: int | None = None
    #: The headline, in place of dice or a card that are not about to come.
    interlude: Text | None = None
    #: Why the move that was sent is not the one that the lesson asks for.
    objection: Text | None = None


Gesture = Press | Point | Tap | Grab | Drag | Release | Step | PointOut | LookAt | Write | Finished
Input = Gesture | Preferences | Measured | Guide
