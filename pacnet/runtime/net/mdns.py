"""Announcing a table over multicast DNS, and finding the others'.

A table must be listed soon after any outage. RFC 6762 forbids repeating announcements (8.3), and doubles the
pause of a continuous query up to an hour (5.2). So each look is a one-shot query (5.1): one question from a
port of its own, which every table answers. Announcements and goodbyes are heard in between.
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from itertools import chain, repeat
from secrets import randbelow, token_hex
from time import monotonic
from typing import Any

from zeroconf import (  # type: ignore[attr-defined]  # Some of these are missing from its __all__.
    AddressResolver,
    DNSAddress,
    DNSIncoming,
    DNSOutgoing,
    DNSQuestion,
    DNSQuestionType,
    DNSRecord,
    DNSService,
    DNSText,
    InterfaceChoice,
    IPVersion,
    RecordUpdate,
    RecordUpdateListener,
    Zeroconf,
)
from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from pacnet.protocol.wire.txt_record import SERVICE, Sighting, TxtRecord
from pacnet.runtime.net.connection import LinkError
from pacnet.runtime.net.interfaces import (
    LOOPBACK,
    MOST_ADDRESSES,
    Own,
    multicast_sources,
    nearest_first,
    own_addresses,
)
from pacnet.table.addresses import Address
from pacnet.text import Text, say

#: Seconds between questions. A host that lost power says no goodbye, so a silent table is dropped.
PAUSE, SILENCE = 2.0, 9.0
#: More tables than this are somebody's noise.
MOST = 200
_PORT = 5353
_PTR, _IN = 12, 1

OnChange = Callable[[dict[str, Sighting], Text | None], None]


async def announce(
    interface: str | None, hosts: list[str], port: int, records: asyncio.Queue[TxtRecord]
) -> None:
    """Keep the newest TXT record up until cancelled. Raises LinkError."""
    # Titles make bad service names: too long or with a stray dot, they fail or are never found.
    name = token_hex(8)

    def service(record: TxtRecord) -> AsyncServiceInfo:
        return AsyncServiceInfo(
            SERVICE,
            f"{name}.{SERVICE}",
            port,
            properties=record.to_txt(),
            server=f"{name}.local.",
            parsed_addresses=hosts,
        )

    async with _responders(interface, hosts) as responders:
        record = await records.get()
        # A random name needs no second and a half of asking whether it is free.
        sending = [
            await each.async_register_service(service(record), cooperating_responders=True)
            for each in responders
        ]
        while True:
            await asyncio.gather(*sending)
            record = await records.get()
            while not records.empty():
                record = records.get_nowait()
            sending = [await each.async_update_service(service(record)) for each in responders]


async def browse(interface: str | None, on_change: OnChange) -> None:
    """Report the live tables, and what may keep the list short, whenever either changes. Never ends."""
    tables = _Tables(on_change)
    pauses = chain([PAUSE / 2], repeat(PAUSE))
    while True:
        network = multicast_sources(interface), tables.trouble
        async with AsyncExitStack() as listening:
            # Where another program keeps the port to itself, the answers to questions still come.
            with suppress(LinkError):
                for each in await listening.enter_async_context(_responders(interface)):
                    each.zeroconf.async_add_listener(tables, None)
            while network == (sources := multicast_sources(interface), tables.trouble):
                await _look(interface, sources, tables, next(pauses))


async def resolve(host: str, interface: str | None, seconds: float) -> list[str]:
    """The addresses of a `.local` name, for systems that do not look those up themselves."""
    async with _responders(interface) as responders:
        resolver = AddressResolver(host.rstrip(".") + ".")
        await resolver.async_request(responders[0].zeroconf, seconds * 1000, DNSQuestionType.QM)
        return resolver.parsed_addresses()


def trouble(interface: str | None) -> Text | None:
    """What keeps other computers from hearing this one, as far as can be told from here."""
    try:
        # zeroconf keeps its failures to send to itself, so ask a question that nobody answers.
        for source in multicast_sources(interface)[:1]:
            _ask(source, f"probe.{SERVICE}").close()
    except OSError as error:
        return _trouble(interface, error)
    return _trouble(interface, None)


class _Tables(RecordUpdateListener):
    """What has been heard. Each answer and each announcement has all of a table's records in one packet."""

    def __init__(self, on_change: OnChange) -> None:
        super().__init__()
        self.trouble: Text | None = None
        self._on_change = on_change
        self._seen: dict[str, Sighting] = {}
        self._heard: dict[str, float] = {}
        self._reported: tuple[dict[str, Sighting], Text | None] | None = None

    def async_update_records(self, zc: Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        # zeroconf also comes here with what has grown old in its cache.
        self.hear([each.new for each in records if not each.new.ttl or not each.new.is_expired(now)])

    def hear(self, packet: Sequence[DNSRecord]) -> None:
        for service in packet:
            if isinstance(service, DNSService) and (name := service.key).endswith(f".{SERVICE}"):
                if not service.ttl:
                    self._seen.pop(name, None)
                elif (name in self._seen or len(self._seen) < MOST) and (table := _sighting(service, packet)):
                    self._seen[name], self._heard[name] = table, monotonic()
        self.report()

    def drop_silent(self) -> None:
        self._seen = {
            name: each for name, each in self._seen.items() if monotonic() - self._heard[name] < SILENCE
        }
        self._heard = {name: self._heard[name] for name in self._seen}
        self.report()

    def report(self) -> None:
        if self._reported != (self._seen, self.trouble):
            self._reported = dict(self._seen), self.trouble
            self._on_change(dict(self._seen), self.trouble)


class _Answers(asyncio.DatagramProtocol):
    def __init__(self, tables: _Tables) -> None:
        self._tables = tables

    def datagram_received(self, data: bytes, addr: tuple[str | Any, int]) -> None:
        message = DNSIncoming(data)
        if message.valid and message.is_response():
            self._tables.hear(message.answers())


async def _look(interface: str | None, sources: Iterable[Own], tables: _Tables, seconds: float) -> None:
    """Ask once on each network, and take the answers for so long."""
    loop = asyncio.get_running_loop()
    failure = None
    async with AsyncExitStack() as sockets:
        for number, source in enumerate(sources):
            try:
                asked = sockets.enter_context(_ask(source, SERVICE))
                transport, _ = await loop.create_datagram_endpoint(lambda: _Answers(tables), sock=asked)
                sockets.enter_context(closing(transport))
            except OSError as error:
                # Only the likeliest network counts: a VPN or an idle adapter often takes no multicast.
                failure = failure if number else error
        tables.trouble = _trouble(interface, failure)
        tables.report()
        # A question that never left costs the network nothing, so the next need not wait as long.
        await asyncio.sleep(PAUSE / 2 if tables.trouble else seconds)
    tables.drop_silent()


def _ask(source: Own, name: str) -> socket.socket:
    """Send a one-shot query, and give the socket that its answers come to. Raises OSError."""
    # Responders ignore a packet that equals one of the last second, so each has its own number.
    query = DNSOutgoing(0, multicast=False, id_=1 + randbelow(2**16 - 1))
    query.add_question(DNSQuestion(name, _PTR, _IN))
    ip = source.address.ip
    asking = source.udp_socket()
    try:
        asking.setblocking(False)
        if ip.version == 4:
            asking.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, ip.packed)
            asking.sendto(query.packets()[0], ("224.0.0.251", _PORT))
        else:
            asking.sendto(query.packets()[0], ("ff02::fb", _PORT, 0, source.adapter_index))
    except OSError:
        asking.close()
        raise
    return asking


def _sighting(service: DNSService, packet: Sequence[DNSRecord]) -> Sighting | None:
    texts = [each.text for each in packet if isinstance(each, DNSText) and each.key == service.key]
    packed = [
        each.address for each in packet if isinstance(each, DNSAddress) and each.key == service.server_key
    ]
    try:
        # Sorted, because records come in any order and the list should not change with it.
        info = AsyncServiceInfo(
            SERVICE, service.name, properties=b"".join(texts[:1]), addresses=sorted(packed)
        )
    except (ZeroconfError, TypeError, ValueError):
        return None
    hosts = nearest_first(info.parsed_addresses())[:MOST_ADDRESSES]
    record = TxtRecord.from_txt(info.properties)
    if not (record and hosts and service.port):
        return None
    return Sighting(record, tuple(str(Address(host, service.port)) for host in hosts))


@asynccontextmanager
async def _responders(interface: str | None, hosts: Sequence[str] = ()) -> AsyncIterator[list[AsyncZeroconf]]:
    """One for IPv4 and one for IPv6, since not every system lets one socket join the groups of both."""
    hosts = hosts or own_addresses(interface)
    choices: dict[IPVersion, InterfaceChoice | list[str]] = {}
    if not interface or ":" not in interface:
        choices[IPVersion.V4Only] = [interface] if interface else InterfaceChoice.All
    if six := [host for host in hosts if ":" in host]:
        choices[IPVersion.V6Only] = six
    responders: list[AsyncZeroconf] = []
    errors = []
    try:
        for version in sorted(
            choices, key=lambda version: (version is IPVersion.V6Only) != (":" in hosts[0])
        ):
            try:
                responders.append(AsyncZeroconf(choices[version], ip_version=version))
            except (OSError, RuntimeError, ZeroconfError) as error:
                errors.append(error)
        if not responders:
            raise LinkError(_unavailable(errors[0]))
        for responder in responders:
            await responder.zeroconf.async_wait_for_start()
        yield responders
    finally:
        await asyncio.shield(asyncio.gather(*(responder.async_close() for responder in responders)))


def _trouble(interface: str | None, failure: OSError | None) -> Text | None:
    if not interface and own_addresses(None) == [LOOPBACK]:
        return say("this computer is on no network, so only players at this computer can meet")
    return _unavailable(failure) if failure else None


def _unavailable(error: Exception) -> Text:
    return say(
        "tables cannot be announced or found on this network ({cause}); joining by address still works",
        cause=getattr(error, "strerror", None) or str(error),
    )
