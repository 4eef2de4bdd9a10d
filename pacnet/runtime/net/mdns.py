"""Announcing a table with zeroconf, and finding the others'."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from secrets import token_hex

from zeroconf import (  # type: ignore[attr-defined]  # Three of these are missing from its __all__.
    AddressResolver,
    DNSOutgoing,
    DNSQuestion,
    DNSQuestionType,
    InterfaceChoice,
    IPVersion,
    ServiceStateChange,
    Zeroconf,
    current_time_millis,
)
from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from pacnet.protocol.wire.txt_record import SERVICE, Sighting, TxtRecord
from pacnet.runtime.net.connection import LinkError
from pacnet.runtime.net.interfaces import LOOPBACK, nearest_first, own_addresses
from pacnet.table.addresses import Address
from pacnet.text import Text, say

#: A host that lost power says no goodbye, so each is asked this often, and dropped after so long a silence.
PROBE, SILENCE = 2.5, 9.0
#: More tables than this are somebody's noise.
MOST = 200
_TXT, _IN = 16, 1
_GROUP = ("224.0.0.251", 5353)


@asynccontextmanager
async def _responder(interface: str | None) -> AsyncIterator[AsyncZeroconf]:
    version = IPVersion.V6Only if ":" in (interface or "") else IPVersion.V4Only
    try:
        responder = AsyncZeroconf([interface] if interface else InterfaceChoice.All, ip_version=version)
    except (OSError, RuntimeError, ZeroconfError) as error:
        raise LinkError(_unavailable(error)) from None
    try:
        await responder.zeroconf.async_wait_for_start()
        yield responder
    finally:
        await asyncio.shield(responder.async_close())


def trouble(interface: str | None) -> Text | None:
    """What keeps other computers from hearing this one, as far as can be told from here."""
    hosts = own_addresses(interface)
    if not interface and hosts == [LOOPBACK]:
        return say("this computer is on no network, so only players at this computer can meet")
    if ":" in hosts[0]:
        return None
    try:
        # zeroconf keeps its failures to send to itself, so ask its question once by hand.
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(hosts[0]))
            probe.sendto(_question(f"probe.{SERVICE}").packets()[0], _GROUP)
    except OSError as error:
        return _unavailable(error)
    return None


def _unavailable(error: Exception) -> Text:
    return say(
        "tables cannot be announced or found on this network ({cause}); joining by address still works",
        cause=getattr(error, "strerror", None) or str(error),
    )


def _question(name: str) -> DNSOutgoing:
    question = DNSOutgoing(0)
    question.add_question(DNSQuestion(name, _TXT, _IN))
    return question


async def announce(
    interface: str | None, hosts: list[str], port: int, posters: asyncio.Queue[TxtRecord]
) -> None:
    """Keep the newest poster up until cancelled. Raises LinkError."""
    # Titles make bad service names: too long or with a stray dot, they fail or are never found.
    name = token_hex(8)

    def service(poster: TxtRecord) -> AsyncServiceInfo:
        return AsyncServiceInfo(
            SERVICE,
            f"{name}.{SERVICE}",
            port,
            properties=poster.to_txt(),
            server=f"{name}.local.",
            parsed_addresses=hosts,
        )

    async with _responder(interface) as responder:
        # A random name needs no second and a half of asking whether it is free.
        await (
            await responder.async_register_service(service(await posters.get()), cooperating_responders=True)
        )
        while True:
            poster = await posters.get()
            if posters.empty():
                await (await responder.async_update_service(service(poster)))


async def resolve(host: str, interface: str | None, seconds: float) -> list[str]:
    """The addresses of a `.local` name, for systems that do not look those up themselves."""
    async with _responder(interface) as responder:
        resolver = AddressResolver(host.rstrip(".") + ".")
        await resolver.async_request(responder.zeroconf, seconds * 1000, DNSQuestionType.QM)
        return resolver.parsed_addresses()


async def browse(interface: str | None, on_change: Callable[[dict[str, Sighting]], None]) -> None:
    """Report the live tables whenever they change, until cancelled. Raises LinkError."""
    seen: dict[str, Sighting] = {}
    watching: dict[str, asyncio.Task[None]] = {}

    def show(name: str, sighting: Sighting | None) -> None:
        if seen.get(name) != sighting:
            seen.update({name: sighting}) if sighting else seen.pop(name)
            on_change(dict(seen))

    def changed(zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        if watcher := watching.pop(name, None):
            watcher.cancel()
        if state_change is ServiceStateChange.Removed:
            show(name, None)
        elif len(watching) < MOST:
            watching[name] = asyncio.create_task(_watch(zeroconf, name, show))
            watching[name].add_done_callback(lambda task: watching.get(name) is task and watching.pop(name))

    async with _responder(interface) as responder:
        browser = AsyncServiceBrowser(
            responder.zeroconf, SERVICE, [changed], question_type=DNSQuestionType.QM
        )
        try:
            await asyncio.Future()
        finally:
            for watcher in watching.values():
                watcher.cancel()
            await browser.async_cancel()


async def _watch(zeroconf: Zeroconf, name: str, show: Callable[[str, Sighting | None], None]) -> None:
    """Probe one table. One that has fallen silent is asked for a while yet: its cable may come back."""
    silence = 0.0
    while silence < 30 * SILENCE:
        try:
            info = AsyncServiceInfo(SERVICE, name)
        except ZeroconfError:
            return
        whole = await info.async_request(zeroconf, PROBE * 1000, DNSQuestionType.QM)
        answers = [record.created for record in zeroconf.cache.get_all_by_details(name, _TXT, _IN)]
        silence = (current_time_millis() - max(answers)) / 1000 if answers else silence + PROBE
        poster = TxtRecord.from_txt(info.properties) if whole and info.port and silence < SILENCE else None
        addresses = tuple(
            str(Address(host, info.port or 0)) for host in nearest_first(info.parsed_addresses()[:8])
        )
        show(name, Sighting(poster, addresses) if poster and addresses else None)
        await asyncio.sleep(PROBE - 0.5)
        zeroconf.async_send(_question(name))
        await asyncio.sleep(0.5)
