"""The live list of tables on the LAN."""

import asyncio
from collections.abc import Callable

from pacnet.protocol.wire.txt_record import Sighting
from pacnet.runtime.net import mdns
from pacnet.runtime.net.interfaces import own_addresses
from pacnet.table.view import Listing
from pacnet.text import Text

#: Seconds between looks at the network adapters: zeroconf does not notice a new one by itself.
_RECHECK = 3.0


async def watch_tables(
    interface: str | None, on_tables: Callable[[tuple[Listing, ...], Text | None], None]
) -> None:
    """Report each change, with what may keep the list short, until cancelled. Raises LinkError."""
    while True:
        await _watch_on_this_network(interface, on_tables)


async def _watch_on_this_network(
    interface: str | None, on_tables: Callable[[tuple[Listing, ...], Text | None], None]
) -> None:
    addresses, trouble = own_addresses(interface), mdns.trouble(interface)

    def report(seen: dict[str, Sighting]) -> None:
        hosts = {name: sighting for name, sighting in seen.items() if sighting.poster.state != "waiting"}
        on_tables(tuple(poster.listing(name, where) for name, (poster, where) in hosts.items()), trouble)

    report({})
    browsing = asyncio.create_task(mdns.browse(interface, report))
    try:
        while own_addresses(interface) == addresses:
            if (await asyncio.wait([browsing], timeout=_RECHECK))[0]:
                browsing.result()
    finally:
        browsing.cancel()
        await asyncio.wait([browsing])
