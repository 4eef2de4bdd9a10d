"""What the protocol asks of the world. They must be done in order: an entry is stored before it is sent."""

from typing import NamedTuple

from pacnet.match.log_file import HardState
from pacnet.protocol.wire.messages import AnyMessage


class Send(NamedTuple):
    link: int
    message: AnyMessage


class Close(NamedTuple):
    link: int


class Store(NamedTuple):
    content: bytes | HardState
    #: Whether it must be on the disk, not only written, before the next action.
    sync: bool = False


Action = Send | Close | Store
