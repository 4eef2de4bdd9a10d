"""A saved match, whichever format it came in."""

from typing import NamedTuple

from msgspec import Struct

from pacnet.match.header import Header
from pacnet.match.seating import Chat, Seating
from pacnet.match.timeline import Timeline


class Remark(NamedTuple):
    #: How many events had been played when it was said.
    played: int
    chat: Chat
    #: Who said it, if the seat no longer had the name that the header gives it.
    name: str = ""


class Seated(NamedTuple):
    #: How many events had been played when the seating began to hold.
    played: int
    seating: Seating


class Match(Struct, frozen=True):
    header: Header
    timeline: Timeline
    remarks: tuple[Remark, ...] = ()
    #: A match read from JSON Lines has none.
    seatings: tuple[Seated, ...] = ()
    #: For each move that a bot made for a late player, the number of events before it.
    late_moves: tuple[int, ...] = ()
    #: Whether the file ended in the middle of an entry.
    cut_off: bool = False

    @property
    def seating(self) -> Seating | None:
        return self.seatings[-1].seating if self.seatings else None

    @property
    def finished(self) -> bool:
        return self.timeline.last.over
