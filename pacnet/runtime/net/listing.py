"""The live list of tables on the LAN."""

from collections.abc import Callable

from pacnet.protocol.wire.txt_record import Sighting
from pacnet.runtime.net import mdns
from pacnet.table.view import Listing
from pacnet.text import Text


async def watch_tables(
    interface: str | None, on_tables: Callable[[tuple[Listing, ...], Text | None], None]
) -> None:
    """Report each change, with what may keep the list short, until cancelled."""

    def report(seen: dict[str, Sighting], trouble: Text | None) -> None:
        hosts = {name: sighting for name, sighting in seen.items() if sighting.record.state != "waiting"}
        on_tables(tuple(record.listing(name, where) for name, (record, where) in hosts.items()), trouble)

    await mdns.browse(interface, report)
