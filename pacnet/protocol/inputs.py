"""All that can happen to a Peer, beside the orders of its players."""

from typing import Literal, NamedTuple

from pacnet.match.header import Table
from pacnet.match.log_file import LogFile
from pacnet.match.seating import Addresses
from pacnet.protocol.wire.messages import AnyMessage
from pacnet.protocol.wire.phones import Caller
from pacnet.rules import Move
from pacnet.table.orders import Order
from pacnet.text import Text

#: How a link was made: by one computer dialling the other, by both dialling at once, or through a third.
Route = Literal["direct", "punched", "relayed"]


class Tick(NamedTuple):
    """About ten times a second."""

    #: Seconds since 1970.
    clock: float


class LinkUp(NamedTuple):
    """A connection whose handshake is done."""

    link: int
    peer: str
    features: int
    #: The match that the answering side named in its greeting.
    table: Table
    route: Route = "direct"
    #: Whether this computer was the caller.
    dialled: bool = False
    #: The address that was dialled, or for a relayed link the computer in between.
    through: str = ""


class LinkDown(NamedTuple):
    link: int


class Received(NamedTuple):
    link: int
    message: AnyMessage


class DialEnded(NamedTuple):
    """The answer to every Dial, after the LinkUp if there is one."""

    peer: str
    route: Route


class TunnelOutput(NamedTuple):
    """Bytes of a relayed connection, for the computer in between. No bytes end it."""

    via: str
    peer: str
    tunnel: int
    data: bytes


class Sighted(NamedTuple):
    """A computer on the LAN announces this table."""

    addresses: Addresses


class Listening(NamedTuple):
    """Where this computer can be reached now."""

    addresses: Addresses
    punch_port: int


class Stored(NamedTuple):
    """All that the Peer has asked to store is in this file."""

    file: str


class StoreFailed(NamedTuple):
    cause: Text


class Loaded(NamedTuple):
    """The answer to Load, before any other input."""

    copy: LogFile | None


class Thought(NamedTuple):
    job: int
    move: Move


class Problem(NamedTuple):
    """Something for the player to know. A fatal one ends the stay."""

    text: Text
    fatal: bool = False


class ServingPhones(NamedTuple):
    """Where phones can reach this computer now."""

    addresses: Addresses
    port: int


class PhoneCame(NamedTuple):
    """A phone has connected, or asks anew. It takes the place of any with the same id."""

    caller: Caller
    invitation: str = ""


class PhoneWent(NamedTuple):
    phone: str
    #: Whether its person has said goodbye.
    leaving: bool = False


class FromPhone(NamedTuple):
    phone: str
    order: Order


class Quit(NamedTuple):
    """Say goodbye. An Exit follows within a second or so."""


NetworkInput = LinkUp | LinkDown | Received | DialEnded | TunnelOutput | Sighted | Listening
PhoneInput = ServingPhones | PhoneCame | PhoneWent
Input = (
    NetworkInput
    | PhoneInput
    | FromPhone
    | Tick
    | Stored
    | StoreFailed
    | Loaded
    | Thought
    | Problem
    | Quit
    | Order
)
