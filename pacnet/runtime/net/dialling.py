"""Reaching a table at any of its addresses."""

import asyncio
import socket
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pacnet import limits
from pacnet.match.packing import MalformedError
from pacnet.protocol.wire.handshake import Greeting
from pacnet.runtime.net.connection import Connection, LinkError
from pacnet.runtime.net.handshake import Credentials, RefusedError, claim, greet
from pacnet.runtime.net.tls import client_context
from pacnet.table.addresses import Address, parse_address
from pacnet.text import PacnetError

SECONDS = 3.5
#: A crowded door closes on some callers, so those try again.
_TRIES = 4


class Call(NamedTuple):
    """A connection that has been greeted, and has claimed nothing yet."""

    connection: Connection
    greeting: Greeting
    address: str


async def dial(addresses: Iterable[str], suits: Callable[[Greeting], bool] = lambda _: True) -> Call:
    """Try all addresses side by side, and keep the first that suits. Raises the most telling PacnetError."""
    tries = [asyncio.create_task(_call(address, suits)) for address in dict.fromkeys(addresses)]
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
    errors.sort(key=lambda error: not isinstance(error, RefusedError))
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


async def _call(typed: str, suits: Callable[[Greeting], bool]) -> Call:
    address = parse_address(typed)
    place: dict[str, str] = {"host": address.host, "port": str(address.port)}
    try:
        async with asyncio.timeout(SECONDS):
            call = await _greeted(address)
    except TimeoutError:
        raise LinkError(
            "{host} does not answer on port {port}; a firewall on that computer is the likely cause", **place
        ) from None
    except ConnectionRefusedError:
        raise LinkError("no table is open at {host}, port {port}", **place) from None
    except (socket.gaierror, UnicodeError):
        raise LinkError("no computer is called {host}", host=address.host) from None
    except OSError as error:
        raise LinkError(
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


async def _greeted(address: Address) -> Call:
    for tries_left in reversed(range(_TRIES)):
        _, connection = await asyncio.get_running_loop().create_connection(
            lambda: Connection(client_context()), *address, happy_eyeballs_delay=0.1
        )
        try:
            return Call(connection, await greet(connection), str(address))
        except BaseException as error:
            connection.abort()
            if not (isinstance(error, LinkError) and tries_left):
                raise
        await asyncio.sleep(0.3)
    raise AssertionError
