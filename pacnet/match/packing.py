"""Typed values as msgpack bytes, for files and for the wire."""

from functools import cache
from typing import Any

import msgpack
import msgspec

from pacnet import limits
from pacnet.text import PacnetError, excerpt

#: The longest array anywhere. Without a bound, a few bytes of nested headers make msgpack allocate MiBs.
LONGEST_ARRAY = limits.DECK_CARDS


class MalformedError(PacnetError):
    """Bytes that are not the msgpack value that they should be."""


def pack(value: object) -> bytes:
    packed: bytes = msgpack.packb(msgspec.to_builtins(value, builtin_types=(bytes,)))
    return packed


def unpack(data: bytes, kind: Any) -> Any:
    """The value of this type that the bytes hold. Raises MalformedError for anything else."""
    try:
        plain = msgpack.unpackb(
            data,
            max_str_len=limits.FRAME,
            max_bin_len=limits.FRAME,
            max_array_len=LONGEST_ARRAY,
            max_map_len=64,
            max_ext_len=0,
        )
        return msgspec.convert((plain,), _box(kind), builtin_types=(bytes,)).value
    except (ValueError, TypeError, RecursionError, msgpack.UnpackException, msgspec.MsgspecError) as error:
        raise MalformedError("malformed data ({cause})", cause=excerpt(error, 120) or "not msgpack") from None


@cache
def _box(kind: Any) -> Any:
    """msgspec remembers how to check a struct, but works out a bare union afresh on every call."""
    return msgspec.defstruct("Box", [("value", kind)], array_like=True)
