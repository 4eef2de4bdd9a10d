"""Network addresses as people type and paste them."""

import ipaddress
import re
from typing import NamedTuple

from pacnet.table.visit import DEFAULT_PORT
from pacnet.text import PacnetError, excerpt

SCHEME = "pacnet://"
_HOST_AND_PORT = re.compile(
    r"(?:\[(?P<bracketed>[^\]]+)\]|(?P<plain>[^:]+?))(?:\s*:\s*(?P<port>[0-9]{1,9}))?"
)
_HOST_NAME = re.compile(r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?")
_LONGEST = 300


class AddressError(PacnetError):
    """Text that is no address."""


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def invitation(address: str) -> str:
    return SCHEME + address


def is_ip(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def parse_address(typed: str) -> Address:
    """Raises AddressError. A missing port is the default one."""
    text = typed.strip().strip("<>\"'\u200b\ufeff")
    # An invitation may be pasted with the sentence around it.
    if link := re.search(rf"{SCHEME}([^\s/<>\"']*)", text, re.IGNORECASE):
        text = link[1].rstrip(".,;!)")
    if is_ip(text):
        return Address(text, DEFAULT_PORT)
    parts = _HOST_AND_PORT.fullmatch(text) if len(text) <= _LONGEST else None
    host = parts and (parts["bracketed"] or parts["plain"])
    if not parts or not host or not (is_ip(host) or _is_host_name(host)):
        raise AddressError(
            "“{text}” is no address; one looks like 192.168.1.20, 192.168.1.20:4000 or study.local",
            text=excerpt(typed.strip()),
        )
    port = int(parts["port"] or DEFAULT_PORT)
    if not 0 < port < 2**16:
        raise AddressError("a port is from 1 to 65535, not {port}", port=str(port))
    return Address(host, port)


def _is_host_name(host: str) -> bool:
    return bool(_HOST_NAME.fullmatch(host)) and not host.replace(".", "").isdecimal()
