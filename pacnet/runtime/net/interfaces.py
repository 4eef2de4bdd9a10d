"""This computer's addresses, and which of them a friend on the LAN is likeliest to reach."""

import os
import re
from collections.abc import Iterable
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface
from typing import NamedTuple

import ifaddr

from pacnet.table.addresses import is_ip
from pacnet.text import PacnetError, excerpt

LOOPBACK = "127.0.0.1"
_MOST = 8
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|tun|tap|utun|wg|ppp|zt|vmnet|vboxnet|bridge)"
    r"|tailscale|vpn|virtual|vmware|hyper-v|wireguard|zerotier|wsl",
    re.IGNORECASE,
)


class Own(NamedTuple):
    adapter: str
    address: IPv4Interface | IPv6Interface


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
    return [interface] if interface else ranked(_own())


def ranked(found: Iterable[Own]) -> list[str]:
    def unlikeliness(own: Own) -> tuple[bool, ...]:
        ip = own.address.ip
        return (
            ip.version == 6,
            ip.is_link_local,
            bool(_VIRTUAL.search(own.adapter)),
            not str(ip).startswith("192.168."),
        )

    # A link-local IPv6 address means nothing without the other computer's name for its adapter.
    usable = [
        own
        for own in found
        if not own.address.is_loopback and not (own.address.version == 6 and own.address.is_link_local)
    ]
    return [str(own.address.ip) for own in sorted(usable, key=unlikeliness)][:_MOST] or [LOOPBACK]


def nearest_first(hosts: Iterable[str]) -> list[str]:
    """Another computer's addresses, with those on one of this computer's networks first."""
    networks = [own.address.network for own in _own() if not _VIRTUAL.search(own.adapter)]
    return sorted(hosts, key=lambda host: not any(ip_address(host) in network for network in networks))


def _own() -> list[Own]:
    return [
        Own(adapter.nice_name, _with_network(ip)) for adapter in ifaddr.get_adapters() for ip in adapter.ips
    ]


def _with_network(ip: ifaddr.IP) -> IPv4Interface | IPv6Interface:
    host, bits = (ip.ip, 32) if isinstance(ip.ip, str) else (ip.ip[0], 128)
    # Windows gives 255 for a prefix that it does not know.
    return ip_interface(f"{host}/{min(ip.network_prefix, bits)}")
