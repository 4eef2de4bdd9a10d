"""Connections through a third computer. Each is TLS from end to end, like any other, on a made-up socket."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any

from pacnet import limits
from pacnet.protocol.actions import TunnelInput
from pacnet.protocol.inputs import TunnelOutput
from pacnet.runtime.net.connection import Connection
from pacnet.runtime.net.listener import Listener

#: With its envelope, a piece fits one frame.
_PIECE = limits.FRAME // 2

#: The computer in between, the one at the far end, and the number that the caller chose.
_Key = tuple[str, str, int]


class Tunnels:
    def __init__(self, send: Callable[[TunnelOutput], None]) -> None:
        self._send = send
        self._open: dict[_Key, _Tunnel] = {}

    def open(self, via: str, peer: str, connection: Connection) -> None:
        self._attach((via, peer, secrets.randbits(31)), connection)

    def receive(self, piece: TunnelInput, listener: Listener | None) -> None:
        key = piece.via, piece.peer, piece.tunnel
        if key not in self._open and piece.data and listener:
            self._attach(key, listener.new_connection("relayed", piece.via))
        if tunnel := self._open.get(key):
            tunnel.receive(piece.data)

    def close(self) -> None:
        for tunnel in list(self._open.values()):
            tunnel.abort()

    def _attach(self, key: _Key, connection: Connection) -> None:
        def send(data: bytes) -> None:
            if not data:
                del self._open[key]
            self._send(TunnelOutput(*key, data))

        self._open[key] = tunnel = _Tunnel(connection, key[0], send)
        connection.connection_made(tunnel)


class _Tunnel(asyncio.Transport):
    def __init__(self, connection: Connection, via: str, send: Callable[[bytes], None]) -> None:
        # The limits on handshakes count against the computer in between, which cannot be made up.
        super().__init__({"peername": (via,)})
        self._connection = connection
        self._send = send
        self._closed = False

    def receive(self, data: bytes) -> None:
        if not data:
            self.abort()
        while data and not self._closed:
            buffer = self._connection.get_buffer(len(data))
            piece, data = data[: len(buffer)], data[len(buffer) :]
            buffer[: len(piece)] = piece
            self._connection.buffer_updated(len(piece))

    def write(self, data: Any) -> None:
        for start in range(0, 0 if self._closed else len(data), _PIECE):
            self._send(data[start : start + _PIECE])

    def abort(self) -> None:
        if not self._closed:
            self._closed = True
            self._send(b"")
            asyncio.get_running_loop().call_soon(self._connection.connection_lost, None)

    def write_eof(self) -> None:
        self.abort()

    def is_closing(self) -> bool:
        return self._closed

    def get_write_buffer_size(self) -> int:
        return 0
