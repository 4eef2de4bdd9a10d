"""Where a machine starts at one match: in a lobby of its own, with its old file, or with nothing."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pacnet.match.header import Table
from pacnet.protocol.lobby import Lobby
from pacnet.rules import Event
from pacnet.runtime.attendee import Attendee
from pacnet.runtime.net.dialling import Call
from pacnet.runtime.storage.files import FileError
from pacnet.runtime.storage.home import matches_folder
from pacnet.runtime.storage.match_file import Reopened, library_suffix, reopen


class Place(NamedTuple):
    table: Table
    origin: Lobby | Reopened | None
    #: A machine of the match that has let this one in, if the way leads through one.
    call: Call | None = None
    #: This machine's events of the match that this one branches from.
    earlier: Sequence[Event] = ()
    #: The name under which to ask for a seat.
    sit: str | None = None


def place_at(call: Call, me: Attendee) -> Place:
    """At the match that has answered, with this machine's own file of it if there is one."""
    greeting, last_file, save = call.greeting, me.holding.ticket.file, me.visitor.save
    table = Table(id=greeting.table, match=greeting.match, ancestors=greeting.ancestors)
    paths = [Path(last_file)] if last_file else [save] if save else []
    with suppress(OSError):
        paths += matches_folder().glob(f"*{library_suffix(greeting.match, me.key.id)}")
    earlier: Sequence[Event] = ()
    for path in paths:
        with suppress(FileError):
            reopened = reopen(path)
            if reopened.log.header.table.match == greeting.match:
                return Place(table, reopened, call)
            if reopened.log.header.table.match in greeting.ancestors:
                earlier = reopened.log.timeline.events
    return Place(table, None, call, earlier)
