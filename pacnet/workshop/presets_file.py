"""The file in which a player's named house rules are kept."""

from collections.abc import Mapping
from typing import Any

import msgspec

from pacnet.rules import Options, SetupError
from pacnet.rules.game import checked
from pacnet.rules.options import stored
from pacnet.text import excerpt
from pacnet.workshop.saved_text import decode

FORMAT = "pacnet-house-rules"
VERSION = 1


def read_presets(data: bytes) -> dict[str, Options]:
    """Raises SetupError."""
    presets = checked(read_versioned(data, FORMAT, VERSION).get("presets"), dict[str, Any], "presets")
    return {name: checked(options, Options, excerpt(name)) for name, options in presets.items()}


def write_presets(presets: Mapping[str, Options]) -> bytes:
    rules = {name: stored(options) for name, options in presets.items()}
    plain = {"format": FORMAT, "version": VERSION, "presets": rules}
    return msgspec.json.format(msgspec.json.encode(plain), indent=2) + b"\n"


def read_versioned(data: bytes, name: str, version: int) -> dict[str, Any]:
    """A JSON object of this format, in a version that this pacnet knows. Raises SetupError."""
    try:
        plain = msgspec.json.decode(decode(data), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise SetupError("this is not valid JSON ({detail})", detail=excerpt(error, 80)) from None
    if plain.get("format") != name or type(plain.get("version")) is not int:
        raise SetupError("this is not a {format} file", format=name)
    if plain["version"] > version:
        raise SetupError(
            "the file has format version {theirs}, but this pacnet reads version {ours}; update pacnet",
            theirs=excerpt(plain["version"]),
            ours=version,
        )
    return plain
