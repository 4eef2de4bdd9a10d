"""Network addresses as people type and paste them."""

import ipaddress
import re
from typing import NamedTuple
from unicodedata import normalize

from pacnet.table.visit import DEFAULT_PORT
from pacnet.text import PacnetError, clean_name, excerpt

SCHEME = "pacnet://"
_HOST_AND_PORT = re.compile(
    r"(?:\[(?P<bracketed>[^\]]+)\]|(?P<plain>[^:]+?))(?:\s*:\s*(?P<port>[0-9]{1,9}))?"
)
_HOST_NAME = re.compile(r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?")
_LINK = re.compile(r"(?:pacnet|https?)://([^\s/?#<>\"'“”]*)", re.IGNORECASE)
# A keypad has a comma for the dot in much of Europe.
_IPV4 = re.compile(r" ?[.,。] ?".join([r"(\d{1,3})"] * 4) + r"(?:(?: ?[:;,] ?| | port )([0-9]{1,9}))?")
# Only after a bracket or a dotted name: "Table 2" is a title.
_SPACED_PORT = re.compile(r"^(\[\S+\]|\S+\.\w+) ([0-9]{1,9})$")
_AROUND = " <>()\"'`„“”‚‘’«»"
_AFTER = _AROUND + ".,;:!?/。"
_LONGEST, _LONGEST_PASTE = 300, 2000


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
    text = _tidied(typed)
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


def is_meant_as_address(typed: str) -> bool:
    """Whether text that is no address was meant as one, and so is no table's title either."""
    return "://" in typed or is_ip(_tidied(typed).rpartition(":")[0].strip("[]"))


def _tidied(typed: str) -> str:
    # NFKC turns the wide digits and stops of an East Asian keyboard into plain ones.
    text = clean_name(normalize("NFKC", typed[:_LONGEST_PASTE]))
    # A link may be pasted with the sentence around it.
    if link := _LINK.search(text):
        text = link[1]
    text = text if is_ip(text) else text.lstrip(_AROUND).rstrip(_AFTER)
    if numbers := _IPV4.fullmatch(text):
        *parts, port = numbers.groups()
        # Routers show 192.168.001.020. Nobody means octal by it.
        return ".".join(str(int(part)) for part in parts) + (f":{port}" if port else "")
    return _SPACED_PORT.sub(r"\1:\2", text)


def _is_host_name(host: str) -> bool:
    return bool(_HOST_NAME.fullmatch(host)) and not host.replace(".", "").isdecimal()
