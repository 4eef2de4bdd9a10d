"""All that a Peer asks of the world, to be done in order. An Update for the screen is one too."""

from collections.abc import Sequence
from typing import NamedTuple

from pacnet.bot_levels import Level
from pacnet.match.header import Header, Table
from pacnet.match.log_file import HardState
from pacnet.match.seating import Addresses
from pacnet.match.timeline import Moment
from pacnet.protocol.inputs import Route
from pacnet.protocol.wire.memory import Memory
from pacnet.protocol.wire.messages import AnyMessage
from pacnet.protocol.wire.txt_record import TxtRecord
from pacnet.table.phones import Admission
from pacnet.table.view import Update

#: A level, or a program's command line.
Bot = Level | tuple[str, ...]


class Send(NamedTuple):
    link: int
    message: AnyMessage


class Close(NamedTuple):
    link: int


class Dial(NamedTuple):
    """Connect to a computer of this table. With no peer named, to any at these addresses."""

    peer: str
    route: Route
    addresses: Addresses = ()
    #: For a relayed link, the computer in between.
    via: str = ""


class TunnelInput(NamedTuple):
    """Bytes for a relayed connection, which may be a new one. No bytes end it."""

    via: str
    peer: str
    tunnel: int
    data: bytes


class Search(NamedTuple):
    """Look on the LAN for a few seconds, for computers that announce this table."""


class Admit(NamedTuple):
    """What handshakes go by from now on."""

    table: Table
    passcode: str
    #: The computers whose key is enough, with no passcode.
    known: frozenset[str]


class Announce(NamedTuple):
    record: TxtRecord | None


class Store(NamedTuple):
    """Add to a match's file. Stored or StoreFailed must be the next input."""

    header: Header
    records: Sequence[bytes | HardState]
    #: Whether they must outlive a power cut, and not only a crash.
    sync: bool


class Load(NamedTuple):
    """Close the match file, and look for this computer's own copy of another match."""

    match: str


class Remember(NamedTuple):
    memory: Memory


class Think(NamedTuple):
    """Find a bot's move after these moments, and answer no sooner than after `pause` seconds."""

    job: int
    bot: Bot
    header: Header
    moments: Sequence[Moment]
    pause: float


class StopThinking(NamedTuple):
    job: int


class ServePhones(NamedTuple):
    """Answer with ServingPhones, or with a Problem."""

    #: The port of last time, or 0.
    port: int


class AdmitPages(NamedTuple):
    """The addresses that a page of this table may have come from."""

    origins: frozenset[str]


class AdmitPhone(NamedTuple):
    phone: str
    admission: Admission


class ShowPhone(NamedTuple):
    """The first after a phone has come in has the whole match so far."""

    phone: str
    update: Update


class Exit(NamedTuple):
    """The stay is over."""


NetworkAction = Send | Close | Dial | TunnelInput | Search | Admit | Announce
PhoneAction = ServePhones | AdmitPages | AdmitPhone | ShowPhone
Action = NetworkAction | PhoneAction | Store | Load | Remember | Think | StopThinking | Update | Exit
