"""What a player can tell their own copy to do. One that cannot be done comes back as a notice."""

from msgspec import Struct

from pacnet.match.header import TableOptions
from pacnet.match.seating import Level
from pacnet.rules import Game, Move
from pacnet.table.view import Ping, Plan, TeamChat


class Play(Struct, frozen=True):
    #: How many events lead to the position that the move answers.
    played: int
    move: Move


class Say(Struct, frozen=True):
    """Table chat. Watchers read it, but cannot write."""

    text: str


class TellTeam(Struct, frozen=True):
    """Send as often as you like: plans are thinned out to what the network allows."""

    what: Plan | Ping | TeamChat


class AddPlayer(Struct, frozen=True):
    """In the lobby: one more person at this computer, host or guest."""

    name: str


class SeatBot(Struct, frozen=True):
    """For the host. A bot takes an open seat (None is the first), or stands in for an owner who is away."""

    level: Level
    seat: int | None = None


class FreeSeat(Struct, frozen=True):
    """For the host: open a seat to a newcomer. In the lobby a guest may also free a seat of its own.

    A guest who loses their last seat while in touch is sent away, and cannot come back with that key.
    """

    seat: int


class SetGame(Struct, frozen=True):
    """For the host, in the lobby. The number of seats stays as it is."""

    game: Game
    options: TableOptions


class Start(Struct, frozen=True):
    """For the host, in the lobby. In a resumed match, bots stand in for those who have not come."""


class ContinueWithout(Struct, frozen=True):
    """Go on with bots in the seats of all who are away; as a branch if too few machines are in touch."""


class TakeOffer(Struct, frozen=True):
    """Go to the branch or the rematch that the view offers."""


class Rematch(Struct, frozen=True):
    """The host opens a new match for the same table. A guest joins it as soon as it is there."""


class AskHint(Struct, frozen=True):
    pass


class SetPace(Struct, frozen=True):
    #: Seconds before each move that this copy's bots make.
    seconds: float
    #: Keep those bots waiting, while the board shows something worth watching.
    hold: bool = False


TableOrder = Play | Say | TellTeam | AddPlayer | SeatBot | FreeSeat | SetGame | Start | ContinueWithout
Order = TableOrder | TakeOffer | Rematch | AskHint | SetPace
