"""This computer's addresses, and which of them a friend on the LAN is likeliest to reach."""

import os
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface
from typing import NamedTuple

import ifaddr

from pacnet.table.addresses import Address, is_ip
from pacnet.text import PacnetError, excerpt

LOOPBACK = "127.0.0.1"
MOST_ADDRESSES = 8
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|tun|tap|utun|wg|ppp|zt|vmnet|vboxnet|bridge|awdl|llw|anpi|lo\d)"
    r"|tailscale|vpn|virtual|vmware|hyper-v|wireguard|zerotier|wsl",
    re.IGNORECASE,
)


class Own(NamedTuple):
    adapter: str
    address: IPv4Interface | IPv6Interface
    adapter_index: int = 0

    @property
    def virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.adapter))

    @property
    def needs_adapter(self) -> bool:
        """A link-local IPv6 address leads nowhere without the adapter that it is on."""
        return self.address.version == 6 and self.address.is_link_local

    def udp_socket(self) -> socket.socket:
        """On this address. Raises OSError."""
        host = str(self.address.ip)
        made = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_DGRAM)
        try:
            made.bind((host, 0, 0, self.adapter_index) if self.needs_adapter else (host, 0))
        except OSError:
            made.close()
            raise
        return made


def chosen_interface(option: str | None) -> str | None:
    """The one address to use, from the option or from PACNET_INTERFACE. Raises PacnetError if it is none."""
    chosen = (option or os.environ.get("PACNET_INTERFACE", "")).strip()
    if not chosen:
        return None
    own = [found.address.ip for found in _own()]
    if not is_ip(chosen) or not (ip_address(chosen).is_loopback or ip_address(chosen) in own):
        raise PacnetError(
            "the interface “{chosen}” is not an address of this computer; it has {own}",
            chosen=excerpt(chosen),
            own=", ".join(map(str, own)),
        )
    return chosen


def own_addresses(interface: str | None) -> list[str]:
    """The likeliest first. With no network at all, only loopback."""
    if interface:
        return [interface]
    found = _likeliest_first()
    # Every adapter has a link-local IPv6 address. It is worth telling only where the link has no other kind.
    bare_link = all(own.virtual or own.needs_adapter for own in found)
    told = [own for own in found if not own.needs_adapter or (bare_link and not own.virtual)]
    return [str(own.address.ip) for own in told][:MOST_ADDRESSES] or [LOOPBACK]


def multicast_sources(interface: str | None) -> list[Own]:
    """An address on each network, the likeliest first."""
    if interface:
        return [own for own in _own() if own.address.ip == ip_address(interface)][:1] or [
            Own("", ip_interface(interface))
        ]
    sources: dict[tuple[int, int], Own] = {}
    for own in _likeliest_first():
        sources.setdefault((own.adapter_index, own.address.version), own)
    return [*sources.values(), Own("", ip_interface(LOOPBACK))]


def nearest_first(hosts: Iterable[str]) -> list[str]:
    """Another computer's addresses, with those on one of this computer's networks first."""
    networks = [own.address.network for own in _own() if not own.virtual]
    return sorted(hosts, key=lambda host: not any(ip_address(host) in network for network in networks))


def with_adapters(address: Address) -> list[Address]:
    """The ways to another computer. A link-local IPv6 address may be behind any adapter of this one."""
    host = address.host.partition("%")[0]
    if not (":" in host and is_ip(host) and ip_address(host).is_link_local):
        return [address]
    # What follows a % is the name of an adapter on whichever computer wrote the address down.
    adapters = dict.fromkeys(own.adapter_index for own in _own() if own.needs_adapter)
    return [Address(f"{host}%{index}", address.port) for index in adapters] or [address]


def _likeliest_first() -> list[Own]:
    def unlikeliness(own: Own) -> tuple[bool, ...]:
        ip = own.address.ip
        return ip.is_link_local, own.virtual, ip.version == 6, not str(ip).startswith("192.168.")

    return sorted((own for own in _own() if not own.address.is_loopback and _usable(own)), key=unlikeliness)


def _usable(own: Own) -> bool:
    """Not yet, for a second or two, while the system makes sure that nobody else has the address."""
    try:
        own.udp_socket().close()
    except OSError:
        return False
    return True


def _own() -> list[Own]:
    return [
        Own(adapter.nice_name, _with_network(ip), adapter.index or 0)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]


def _with_network(ip: ifaddr.IP) -> IPv4Interface | IPv6Interface:
    host, bits = (ip.ip, 32) if isinstance(ip.ip, str) else (ip.ip[0], 128)
    # Windows gives 255 for a prefix that it does not know.
    return ip_interface(f"{host}/{min(ip.network_prefix, bits)}")
