"""How this copy can be found: its addresses as they change, and its announcement on the LAN."""

import asyncio
from collections.abc import Callable
from time import monotonic

from pacnet.protocol.wire.txt_record import TxtRecord
from pacnet.runtime.net.interfaces import own_addresses
from pacnet.table.addresses import Address
from pacnet.text import PacnetError, Text

#: Seconds between looks at the network adapters. A cable or Wi-Fi may bring a new address.
_RECHECK = 2.0


class Announcer:
    def __init__(
        self,
        interface: str | None,
        port: int,
        listening: Callable[[tuple[str, ...]], None],
        notice: Callable[[Text], None],
    ) -> None:
        self._interface = interface
        self._port = port
        self._listening = listening
        self._notice = notice
        self._hosts: list[str] = []
        self._checked = float("-inf")
        self._record: TxtRecord | None = None
        self._records: asyncio.Queue[TxtRecord] = asyncio.Queue()
        self._announcing: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._complained = False
        self.tick()

    def tick(self) -> None:
        if monotonic() - self._checked > _RECHECK:
            self._checked = monotonic()
            if (hosts := own_addresses(self._interface)) != self._hosts:
                self._hosts, record = hosts, self._record
                self.announce(None)
                self.announce(record)
                self._listening(tuple(str(Address(host, self._port)) for host in hosts))

    def announce(self, record: TxtRecord | None) -> None:
        self._record = record
        if record:
            self._records.put_nowait(record)
            if not self._announcing:
                self._announcing = asyncio.create_task(
                    self._announce(self._records, record.state != "waiting")
                )
                self._tasks.add(self._announcing)
                self._announcing.add_done_callback(self._tasks.discard)
        elif self._announcing:
            self._announcing.cancel()
            self._announcing, self._records = None, asyncio.Queue()

    async def close(self) -> None:
        self.announce(None)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _announce(self, records: asyncio.Queue[TxtRecord], hosting: bool) -> None:
        from pacnet.runtime.net import mdns

        if trouble := mdns.trouble(self._interface):
            self._complain(trouble, hosting)
        while True:
            try:
                await mdns.announce(self._interface, self._hosts, self._port, records)
            except PacnetError as error:
                self._complain(error.text, hosting)
            await asyncio.sleep(_RECHECK)

    def _complain(self, text: Text, hosting: bool) -> None:
        if hosting and not self._complained:
            self._complained = True
            self._notice(text)
