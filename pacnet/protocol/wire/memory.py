"""What a computer remembers of its table beside the match file. The seat key keeps it."""

from msgspec import Struct

from pacnet.match.header import Table
from pacnet.protocol.wire.messages import LobbyState
from pacnet.protocol.wire.table_state import TableState


class Memory(Struct, frozen=True):
    #: The ids and the number of the match that this computer was last at.
    table: Table
    state: TableState
    #: That match's lobby, if it had not started.
    lobby: LobbyState | None = None
    #: Where it let phones in, or 0.
    phone_port: int = 0
