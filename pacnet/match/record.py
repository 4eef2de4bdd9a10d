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


class Match(Struct, frozen=True):
    header: Header
    timeline: Timeline
    remarks: tuple[Remark, ...] = ()
    #: The last seating. A match read from JSON Lines has none.
    seating: Seating | None = None
    #: Whether the file ended in the middle of an entry.
    cut_off: bool = False

    @property
    def finished(self) -> bool:
        return self.timeline.last.over
