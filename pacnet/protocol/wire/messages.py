"""What machines say to each other once the handshake has told them who the other is."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from pacnet import limits
from pacnet.match.header import Name
from pacnet.match.log import Count
from pacnet.match.seating import Addresses, MachineId, Seat
from pacnet.rules import Event, Move
from pacnet.table.view import Whisper
from pacnet.text import Text

#: The version of all that is said on the wire, handshake included.
PROTOCOL = 1

RECENT_EVENTS = 400


class Message(Struct, frozen=True, array_like=True):
    """On the wire, an array of its tag and then its fields. A tag never changes; fields go at the end."""


class Status(Message, frozen=True, tag="status"):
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


class Contacts(Message, frozen=True, tag="contacts"):
    """The machines that the sender knows, itself among them, and where they listen."""

    machines: Annotated[dict[MachineId, Addresses], Meta(max_length=16)]


class Follow(Message, frozen=True, tag="follow"):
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


class LobbyState(Message, frozen=True, tag="lobbystate"):
    header: dict[str, Any]
    seats: Annotated[tuple[Seat, ...], Meta(max_length=limits.PLAYERS[-1])]
    resumed_at: Count
    scores: Annotated[tuple[int, ...], Meta(max_length=limits.PLAYERS[-1])]


class Entries(Message, frozen=True, tag="entries"):
    term: Count
    first: Count
    entries: tuple[bytes, ...]
    commit: Count
    #: Whether these reach the end of the host's log.
    last: bool


class Ack(Message, frozen=True, tag="ack"):
    term: Count
    count: Count


class RequestVote(Message, frozen=True, tag="canvass"):
    """Asks for a vote. A trial asks only whether it would be given, and changes nothing."""

    term: Count
    trial: bool
    progress: tuple[Count, Count]


class Vote(Message, frozen=True, tag="ballot"):
    term: Count
    trial: bool
    doubtful: bool


class Intent(Message, frozen=True, tag="intent"):
    played: Count
    move: Move


class MoveRefused(Message, frozen=True, tag="moverefused"):
    played: Count
    rule: Text


class ChatLine(Message, frozen=True, tag="chatline"):
    text: Annotated[str, Meta(max_length=limits.CHAT_LENGTH)]


class Team(Message, frozen=True, tag="team"):
    whisper: Whisper


class Sit(Message, frozen=True, tag="sit"):
    name: Name


class Stand(Message, frozen=True, tag="stand"):
    seat: int


class GoOn(Message, frozen=True, tag="goon"):
    """A player asks to continue without those who are away."""


class Goodbye(Message, frozen=True, tag="goodbye"):
    pass


class MovedOn(Message, frozen=True, tag="movedon"):
    """The sender now hosts a branch or a rematch."""


class Notice(Message, frozen=True, tag="notice"):
    text: Text


class Dismissal(Message, frozen=True, tag="dismissal"):
    """The last message on a link. Unless it is `final`, the machine may dial again."""

    text: Text
    remedy: str = ""
    final: bool = True


Copying = Entries | Ack
ForHost = Follow | Ack | Intent | ChatLine | Sit | Stand | Goodbye
ForGuest = LobbyState | Entries | MoveRefused | Notice
AnyMessage = ForHost | ForGuest | Status | Contacts | RequestVote | Vote | Team | GoOn | MovedOn | Dismissal
