"""What a phone's screen is told about its place at the table."""

from typing import Literal

from msgspec import Struct

from pacnet.text import Text


class Admission(Struct, frozen=True, kw_only=True):
    #: "new" has yet to give a name, and "entering" waits for the host.
    stage: Literal["new", "knocking", "entering", "in", "refused", "turned away"]
    title: str = ""
    #: Once it is in, its person's name at the table. Empty for one who only watches.
    name: str = ""
    #: For a new one, the phones that are away. It may be one of them.
    away: tuple[str, ...] = ()
    #: Why it is refused.
    why: Text | None = None
    #: Once it is in, where the table's computers let phones in, as `host:port`.
    gateways: tuple[str, ...] = ()
