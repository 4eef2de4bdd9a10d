"""What a player can tell their own copy to do. One that cannot be done comes back as a notice.

An order with a tag also crosses the network, to the host, so its tag and the order of its fields are fixed.
"""

from typing import Annotated

from msgspec import Meta, Struct

from pacnet import limits
from pacnet.bot_levels import Level
from pacnet.match.header import Name, TableOptions
from pacnet.rules import Game, Move
from pacnet.table.view import Ping, Plan, TeamChat


class _Shared(Struct, frozen=True, array_like=True):
    pass


class Say(_Shared, frozen=True, tag="say"):
    """Table chat, from a player or from someone who waits for a seat."""

    text: Annotated[str, Meta(max_length=limits.CHAT_LENGTH)]


class AddPlayer(_Shared, frozen=True, tag="add player"):
    """One more person at this computer."""

    name: Name


class SeatBot(_Shared, frozen=True, tag="seat bot"):
    """The organiser gives a bot an open seat (None is the first). Any player may for an owner who is away."""

    level: Level
    seat: int | None = None


class FreeSeat(_Shared, frozen=True, tag="free seat"):
    """The organiser opens any seat, and a player their own.

    Someone who loses their last seat while in touch is sent away, and cannot come back with that key.
    """

    seat: int


class OrderSeats(_Shared, frozen=True, tag="order seats"):
    """For the organiser, in the lobby: the seats' present numbers in their new order. None shuffles."""

    seats: Annotated[tuple[int, ...], Meta(max_length=limits.PLAYERS[-1])] | None = None


class SetReady(_Shared, frozen=True, tag="set ready"):
    ready: bool = True


class Start(_Shared, frozen=True, tag="start"):
    """For the organiser, in the lobby. Bots stand in for those who are away."""


class ContinueWithout(_Shared, frozen=True, tag="continue without"):
    """Go on with bots in the seats of all who are away; as a branch if too few computers are in touch."""


class Pause(_Shared, frozen=True, tag="pause"):
    paused: bool = True


class Nudge(_Shared, frozen=True, tag="nudge"):
    """Remind whoever is to move."""


class SetTimer(_Shared, frozen=True, tag="set timer"):
    """For the organiser: after so many seconds a bot makes a late move. 0 is no timer."""

    seconds: Annotated[int, Meta(ge=0, le=limits.MOVE_SECONDS[-1])]


class AskForSeat(_Shared, frozen=True, tag="ask for seat"):
    """From someone who waits. An open seat is theirs at once, and a bot's once the organiser agrees."""

    seat: int


class AnswerWaiting(_Shared, frozen=True, tag="answer waiting"):
    """For the organiser: give someone the seat that they have asked for, or do not."""

    name: Name
    agreed: bool


class RemoveWaiting(_Shared, frozen=True, tag="remove waiting"):
    """For the organiser: send away someone who has no seat."""

    name: Name


class AnswerKnock(_Shared, frozen=True, tag="answer knock"):
    """For any player: let in a phone that has no invitation or has lost its secret, or do not."""

    phone: Annotated[str, Meta(max_length=32)]
    agreed: bool


class HandOver(_Shared, frozen=True, tag="hand over"):
    """For the organiser: make another person the organiser."""

    name: Name


class EndMatch(_Shared, frozen=True, tag="end match"):
    """For the organiser: leave the match unfinished, and go to the next lobby."""


class Rematch(_Shared, frozen=True, tag="rematch"):
    """Ask for another match. Its lobby opens when the organiser asks, or when everyone has."""


class Play(Struct, frozen=True):
    #: How many events lead to the position that the move answers.
    played: int
    move: Move


class TellTeam(Struct, frozen=True):
    """Send as often as you like: plans are thinned out to what the network allows."""

    what: Plan | Ping | TeamChat


class SetGame(Struct, frozen=True):
    """For the organiser, in the lobby. The number of seats stays as it is."""

    game: Game
    options: TableOptions


class TakeOffer(Struct, frozen=True):
    """Go to the branch or the rematch that the view offers."""


class GoHome(Struct, frozen=True):
    """Say before leaving that this computer is not coming back, so that a bot plays on in its seats."""


class LetPhonesIn(Struct, frozen=True):
    """Serve the page for phones from this computer, for as long as it is at the table."""


class AskHint(Struct, frozen=True):
    pass


class SetPace(Struct, frozen=True):
    #: Seconds before each move that this copy's bots make.
    seconds: float
    #: Keep those bots waiting, while the board shows something worth watching.
    hold: bool = False


SeatOrder = (
    AddPlayer | SeatBot | FreeSeat | OrderSeats | AskForSeat | AnswerWaiting | RemoveWaiting | AnswerKnock
)
EveningOrder = Say | SetReady | Start | Pause | Nudge | SetTimer | HandOver | EndMatch | Rematch
HostOrder = SeatOrder | EveningOrder | ContinueWithout


class As(Struct, frozen=True):
    """An order from one of this computer's people. A bare order speaks for all who have no phone."""

    name: str
    order: HostOrder | SetGame | TellTeam


Order = HostOrder | Play | TellTeam | SetGame | TakeOffer | GoHome | AskHint | SetPace | LetPhonesIn | As
