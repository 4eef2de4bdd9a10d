"""Messages in a stream of bytes: each is a 4-byte length, most significant first, and that much msgpack."""

from pacnet.match.packing import MalformedError, pack

_PREFIX = 4


def frame(message: object) -> bytes:
    payload = pack(message)
    return len(payload).to_bytes(_PREFIX) + payload


class FrameReader:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._buffer = bytearray()

    def feed(self, data: bytes) -> None:
        self._buffer += data

    def next(self) -> bytes | None:
        """The next whole payload, if it has come. Raises MalformedError as soon as a length is too great."""
        if len(self._buffer) < _PREFIX:
            return None
        length = int.from_bytes(self._buffer[:_PREFIX])
        if length > self.limit:
            raise MalformedError(
                "a message is larger than the limit of {limit} KiB", limit=self.limit // 1024
            )
        end = _PREFIX + length
        if len(self._buffer) < end:
            return None
        payload = bytes(self._buffer[_PREFIX:end])
        del self._buffer[:end]
        return payload
