"""Connecting two computers whose firewalls both drop callers: each dials the other, from an agreed port.

A firewall lets in the answer to what it has let out, and TCP makes one connection of two dials that cross.
"""

import asyncio
import socket
import struct
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from pacnet.runtime.net.connection import Connection
from pacnet.runtime.net.dialling import SECONDS, ways
from pacnet.runtime.net.listener import Listener
from pacnet.table.addresses import Address, AddressError, is_ip, parse_address

_NO_LINGER = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class Puncher:
    """It holds one port for the whole stay, the same as last time if it can, and dials everyone from it."""

    def __init__(self, interface: str | None, last_port: int) -> None:
        self._interface = interface or ""
        self._holder = socket.socket(socket.AF_INET6 if ":" in self._interface else socket.AF_INET)
        # The others dial the old port, so a connection that lingers there must not cost it. On Windows none
        # would, and sharing first would take a port from any program.
        if last_port and sys.platform != "win32":
            _share_port(self._holder)
        try:
            self._holder.bind((self._interface, last_port))
        except OSError:
            with suppress(OSError):
                self._holder.bind((self._interface, 0))
        _share_port(self._holder)
        self.port: int = self._holder.getsockname()[1]

    def close(self) -> None:
        self._holder.close()

    async def connect(self, address: Address, make: Callable[[], Connection]) -> Connection:
        """Raises OSError."""
        if not is_ip(address.host):
            raise socket.gaierror
        loop = asyncio.get_running_loop()
        family, _, _, _, target = socket.getaddrinfo(
            *address, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST
        )[0]
        caller = socket.socket(family)
        try:
            _share_port(caller)
            # The next connection has the same two ports, so this one must leave nothing behind.
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _NO_LINGER)
            caller.setblocking(False)
            caller.bind((self._interface, self.port))
            await loop.sock_connect(caller, target)
        except BaseException:
            caller.close()
            raise
        return (await loop.connect_accepted_socket(make, caller))[1]

    async def answer(self, addresses: Iterable[str], listener: Listener) -> None:
        """Dial, and treat whoever connects as a caller."""

        async def attempt(typed: str) -> None:
            with suppress(OSError, AddressError):
                async with asyncio.timeout(SECONDS):
                    await self.connect(parse_address(typed), partial(listener.new_connection, "punched"))

        await asyncio.gather(*map(attempt, ways(addresses)))


def _share_port(sharer: socket.socket) -> None:
    sharer.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
    if sys.platform == "darwin":
        sharer.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, True)
