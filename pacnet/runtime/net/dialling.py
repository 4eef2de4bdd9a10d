"""Reaching a table at any of its addresses."""

import asyncio
import errno
import socket
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import NamedTuple

from pacnet import limits
from pacnet.match.packing import MalformedError
from pacnet.protocol.wire.handshake import Greeting
from pacnet.runtime.net.connection import Connection, LinkError
from pacnet.runtime.net.handshake import Credentials, RefusedError, claim, greet
from pacnet.runtime.net.interfaces import with_adapters
from pacnet.runtime.net.tls import client_context
from pacnet.table.addresses import Address, AddressError, is_ip, parse_address
from pacnet.text import PacnetError

#: For a computer to pick up. Its greeting gets as long again, and more on a link that has shown itself slow.
SECONDS = 3.5
_ROUND_TRIPS = 10
#: A crowded listener closes on some callers, so those try again.
_TRIES = 4


class UnreachableError(LinkError):
    """Nothing answered at all, which may pass once the network is up."""


class Call(NamedTuple):
    """A connection that has been greeted, and has claimed nothing yet."""

    connection: Connection
    greeting: Greeting
    address: str


Connect = Callable[[Address, Callable[[], Connection]], Awaitable[Connection]]


async def _connect(address: Address, make: Callable[[], Connection]) -> Connection:
    # A name may have several addresses. asyncio's race between them leaks a socket if it is cancelled at
    # the wrong moment, so it is kept from the numeric addresses that a table dials all the time.
    delay = None if is_ip(address.host) else 0.1
    return (await asyncio.get_running_loop().create_connection(make, *address, happy_eyeballs_delay=delay))[1]


async def dial(
    addresses: Iterable[str], suits: Callable[[Greeting], bool] = lambda _: True, connect: Connect = _connect
) -> Call:
    """Try all addresses side by side, and keep the first that suits. Raises the most telling PacnetError."""
    tries = [asyncio.create_task(_call(way, suits, connect)) for way in dict.fromkeys(ways(addresses))]
    winner: Call | None = None
    try:
        for finished in asyncio.as_completed(tries):
            try:
                winner = await finished
            except PacnetError:
                continue
            return winner
    finally:
        for attempt in tries:
            answered = not attempt.cancel() and not attempt.cancelled() and not attempt.exception()
            if answered and attempt.result() is not winner:
                attempt.result().connection.abort()
    errors = [error for attempt in tries if (error := attempt.exception())]
    errors.sort(key=lambda error: (not isinstance(error, RefusedError), isinstance(error, UnreachableError)))
    raise errors[0] if errors else LinkError("no address is known for that computer")


async def come_in(call: Call, own: Credentials) -> None:
    """Finish the handshake, or close the connection. Raises PacnetError."""
    try:
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            await claim(call.connection, call.greeting, own)
    except BaseException as error:
        call.connection.abort()
        if isinstance(error, TimeoutError):
            raise PacnetError("{address} has stopped answering", address=call.address) from None
        raise


def ways(addresses: Iterable[str]) -> Iterator[str]:
    for typed in addresses:
        try:
            yield from map(str, with_adapters(parse_address(typed)))
        except AddressError:
            yield typed


async def _call(typed: str, suits: Callable[[Greeting], bool], connect: Connect) -> Call:
    address = parse_address(typed)
    place: dict[str, str] = {"host": address.host, "port": str(address.port)}
    try:
        call = await _reach(address, connect)
    except TimeoutError:
        raise UnreachableError(
            "{host} does not answer on port {port}; a firewall on that computer is the likely cause", **place
        ) from None
    except ConnectionRefusedError:
        raise LinkError("no table is open at {host}, port {port}", **place) from None
    except (socket.gaierror, UnicodeError):
        raise UnreachableError("no computer is called {host}", host=address.host) from None
    except OSError as error:
        if error.errno == errno.ENETUNREACH:
            raise UnreachableError("this computer is on no network that leads to {host}", **place) from None
        raise UnreachableError(
            "{host} cannot be reached on port {port} ({cause}); check the network and the firewall",
            cause=error.strerror or str(error),
            **place,
        ) from None
    except (LinkError, MalformedError):
        raise LinkError("what answers at {host}, port {port}, is not a pacnet table", **place) from None
    if not suits(call.greeting):
        call.connection.abort()
        raise LinkError("another table is open at {host}, port {port}", **place)
    return call


async def greeted(connection: Connection, round_trip: float = 0) -> Greeting:
    """Learn which match is there, or close the connection. Raises PacnetError and TimeoutError."""
    try:
        async with asyncio.timeout(min(SECONDS + _ROUND_TRIPS * round_trip, limits.HANDSHAKE_SECONDS)):
            return await greet(connection)
    except BaseException:
        connection.abort()
        raise


async def _reach(address: Address, connect: Connect) -> Call:
    loop = asyncio.get_running_loop()
    for tries_left in reversed(range(_TRIES)):
        began = loop.time()
        async with asyncio.timeout(SECONDS):
            connection = await connect(address, lambda: Connection(client_context()))
        try:
            return Call(connection, await greeted(connection, loop.time() - began), str(address))
        except LinkError:
            if not tries_left:
                raise
        await asyncio.sleep(0.3)
    raise AssertionError
