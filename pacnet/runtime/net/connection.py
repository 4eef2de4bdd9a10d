"""One connection: frames inside TLS inside TCP.

TLS is driven here, not by asyncio. Its layer hides a connection until TLS is up, and takes 256 KiB for
each, so it could keep neither the limits on unfinished handshakes nor the bound on a stranger's cost.
"""

import asyncio
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import Any, cast

from pacnet import limits
from pacnet.match.packing import MalformedError, unpack
from pacnet.protocol.inputs import Route
from pacnet.protocol.wire.frames import FrameReader, frame
from pacnet.protocol.wire.messages import AnyMessage, Dismissal
from pacnet.text import PacnetError

_CHUNK = 16 * limits.KIB
#: Seconds for a last message to arrive before the socket is torn down.
_LINGER = 1.0


class LinkError(PacnetError):
    """A connection could not be made, or has ended."""


class Connection(asyncio.BufferedProtocol):
    """During the handshake, messages are awaited one by one. After `attach`, they are handed on."""

    def __init__(
        self, context: ssl.SSLContext, accepted: Callable[["Connection"], None] | None = None
    ) -> None:
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls = context.wrap_bio(self._incoming, self._outgoing, server_side=accepted is not None)
        self._accepted = accepted
        self._buffer = memoryview(bytearray(_CHUNK))
        self._frames = FrameReader(limits.HANDSHAKE_BYTES)
        #: How much may still come before the handshake has ended. A host's first entries may come early.
        self._budget = 4 * limits.HANDSHAKE_BYTES if accepted else limits.UNREAD_OUTPUT
        self._secure = False
        self._stirred = asyncio.Event()
        self._on_message: Callable[[AnyMessage], None] | None = None
        self._on_close: Callable[[], None] | None = None
        self.closed = False
        #: Done once the socket is really gone.
        self.gone: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.remote = ""
        #: For one that was not dialled here: how it came about, and through which computer.
        self.route: Route = "direct"
        self.via = ""

    @property
    def fingerprint(self) -> bytes:
        return sha256(self._tls.getpeercert(binary_form=True) or b"").digest()

    async def secured(self) -> None:
        while not self._secure:
            await self._stir()

    async def receive(self, kind: Any) -> Any:
        """Raises LinkError if the connection ends, and MalformedError if something else comes."""
        while (payload := self._frames.next()) is None:
            await self._stir()
        return unpack(payload, kind)

    def attach(self, on_message: Callable[[AnyMessage], None], on_close: Callable[[], None]) -> None:
        self._frames.limit = limits.FRAME
        self._on_message, self._on_close = on_message, on_close
        self._deliver()
        if self.closed:
            asyncio.get_running_loop().call_soon(self._report_close)

    def send(self, message: object) -> None:
        self.send_frame(frame(message))

    def send_frame(self, data: bytes) -> None:
        if not self.closed and not self._transport.is_closing():
            self._tls.write(data)
            self._transport.write(self._outgoing.read())
            if self._transport.get_write_buffer_size() > limits.UNREAD_OUTPUT:
                self.abort()

    def close(self) -> None:
        """Let what was sent arrive. Closing with input unread would reset the connection, and lose it."""
        if not self.closed:
            self._end()
            with suppress(OSError):
                self._transport.write_eof()
            asyncio.get_running_loop().call_later(_LINGER, self._transport.abort)

    def abort(self) -> None:
        self._end()
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        # asyncio does this only for sockets that were made with the protocol number spelt out.
        with suppress(OSError):
            if real := transport.get_extra_info("socket"):
                real.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.remote = (transport.get_extra_info("peername") or ("",))[0]
        if self._accepted:
            self._accepted(self)
        else:
            self._decrypt()

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self.closed:
            return
        self._incoming.write(self._buffer[:nbytes])
        if not self._on_message:
            self._budget -= nbytes
        if self._budget < 0:
            self.abort()
            return
        self._decrypt()
        self._stirred.set()
        self._deliver()

    def connection_lost(self, exc: Exception | None) -> None:
        self._end()
        self.gone.set_result(None)
        self._report_close()

    def _decrypt(self) -> None:
        try:
            if not self._secure:
                self._tls.do_handshake()
                self._secure = True
            while self._incoming.pending or self._tls.pending():
                if not (data := self._tls.read(_CHUNK)):
                    raise ssl.SSLEOFError
                self._frames.feed(data)
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLError:
            self.abort()
            return
        if self._outgoing.pending:
            self._transport.write(self._outgoing.read())

    def _deliver(self) -> None:
        try:
            while self._on_message and (payload := self._frames.next()) is not None:
                self._on_message(unpack(payload, AnyMessage))
        except MalformedError as error:
            self.send(Dismissal(error.text, final=False))
            self.close()
            self._report_close()

    async def _stir(self) -> None:
        if self.closed:
            raise LinkError("the connection was closed")
        self._stirred.clear()
        await self._stirred.wait()

    def _end(self) -> None:
        self.closed = True
        self._on_message = None
        self._stirred.set()

    def _report_close(self) -> None:
        on_close, self._on_close = self._on_close, None
        if on_close:
            on_close()
