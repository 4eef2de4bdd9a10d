"""What machines say to each other once the handshake has told them who the other is."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from pacnet import limits
from pacnet.match.header import Name
from pacnet.match.log import Count
from pacnet.match.seating import Addresses, MachineId, Seat
from pacnet.protocol.view import Whisper
from pacnet.rules import Event, Move
from pacnet.text import Text

#: The version of all that is said on the wire, handshake included.
PROTOCOL = 1

RECENT_EVENTS = 400


class Message(Struct, frozen=True, array_like=True, tag=str.lower):
    """On the wire, an array of the class's name and then its fields. Later fields can be added at the end."""


class Status(Message, frozen=True):
    """The heartbeat. It is also sent at once when it changes."""

    term: Count
    hosting: bool = False
    #: From a host: whether most of the roster follows it, which seats are away, and how many watch.
    majority: bool = False
    away: tuple[int, ...] = ()
    watchers: Count = 0
    #: While there is no majority: the last entry's term and the number of entries.
    progress: tuple[Count, Count] = (0, 0)
    over: bool = False


class Contacts(Message, frozen=True):
    """The machines that the sender knows, itself among them, and where they listen."""

    machines: Annotated[dict[MachineId, Addresses], Meta(max_length=16)]


class Follow(Message, frozen=True):
    """Asks a host for the log from entry `have` on."""

    term: Count
    have: Count
    digest: bytes
    addresses: Addresses
    #: The name for a new seat, or None from one who watches or has a seat.
    sit: Name | None = None
    #: For a lobby that resumes a match: this machine's last events of it, and how many came before them.
    recent: Annotated[tuple[Event, ...], Meta(max_length=RECENT_EVENTS)] = ()
    skipped: Count = 0


class LobbyState(Message, frozen=True):
    header: dict[str, Any]
    seats: Annotated[tuple[Seat, ...], Meta(max_length=limits.PLAYERS[-1])]
    resumed_at: Count
    scores: Annotated[tuple[int, ...], Meta(max_length=limits.PLAYERS[-1])]


class Entries(Message, frozen=True):
    term: Count
    first: Count
    entries: tuple[bytes, ...]
    commit: Count
    #: Whether these reach the end of the host's log.
    last: bool


class Ack(Message, frozen=True):
    term: Count
    count: Count


class Canvass(Message, frozen=True):
    """Asks for a vote. A trial asks only whether it would be given, and changes nothing."""

    term: Count
    trial: bool
    progress: tuple[Count, Count]


class Ballot(Message, frozen=True):
    term: Count
    trial: bool
    doubtful: bool


class Intent(Message, frozen=True):
    played: Count
    move: Move


class MoveRefused(Message, frozen=True):
    played: Count
    rule: Text


class ChatLine(Message, frozen=True):
    text: Annotated[str, Meta(max_length=limits.CHAT_LENGTH)]


class Team(Message, frozen=True):
    whisper: Whisper


class Sit(Message, frozen=True):
    name: Name


class Stand(Message, frozen=True):
    seat: int


class GoOn(Message, frozen=True):
    """A player asks to continue without those who are away."""


class Goodbye(Message, frozen=True):
    pass


class MovedOn(Message, frozen=True):
    """The sender now hosts a branch or a rematch."""


class Notice(Message, frozen=True):
    text: Text


class Dismissal(Message, frozen=True):
    """The last message on a link. Unless it is `final`, the machine may dial again."""

    text: Text
    remedy: str = ""
    final: bool = True


Copying = Entries | Ack
ForHost = Follow | Ack | Intent | ChatLine | Sit | Stand | Goodbye
ForGuest = LobbyState | Entries | MoveRefused | Notice
AnyMessage = ForHost | ForGuest | Status | Contacts | Canvass | Ballot | Team | GoOn | MovedOn | Dismissal
