"""One running bot, spoken to in the line protocol."""

import asyncio
from asyncio.subprocess import DEVNULL, PIPE
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Self

import msgspec

from pacnet import limits
from pacnet.match.jsonl import json_line
from pacnet.rules import Move, RuleError, read_event
from pacnet.runtime.storage.files import cause_of
from pacnet.runtime.workers.processes import APART, kill_tree, pacnet_command
from pacnet.text import PacnetError, excerpt


class BotError(PacnetError):
    """A bot gave no usable move. The message says why."""


class _Pipes(asyncio.SubprocessProtocol):
    """Keeps what a process writes. Unlike asyncio's streams, it can be shut with output unread."""

    def __init__(self) -> None:
        self.unread = b""
        self.ended = False
        self.changed = asyncio.Event()
        self.exited = asyncio.Event()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if len(self.unread) <= limits.FRAME:
            self.unread = (self.unread + data).lstrip()
        self.changed.set()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self.ended |= fd == 1
        self.changed.set()

    def process_exited(self) -> None:
        self.exited.set()


class BotProcess:
    def __init__(self, transport: asyncio.SubprocessTransport, pipes: _Pipes) -> None:
        self._transport = transport
        self._pipes = pipes
        self._input: Any = transport.get_pipe_transport(0)
        self._guard: asyncio.subprocess.Process | None = None

    @classmethod
    async def start(cls, command: Sequence[str], guarded: bool) -> Self:
        """A program that may not end with its input needs a guard. Raises BotError."""
        loop = asyncio.get_running_loop()
        bot = None
        try:
            bot = cls(*await loop.subprocess_exec(_Pipes, *command, stderr=None, **APART))
            if guarded:
                guard = pacnet_command("bot", "--guard", str(bot._transport.get_pid()))
                bot._guard = await asyncio.create_subprocess_exec(*guard, stdin=PIPE, stdout=DEVNULL, **APART)
        except BaseException as error:
            if bot:
                await bot.stop()
            if isinstance(error, OSError):
                raise BotError("it cannot be started: {cause}", cause=cause_of(error)) from None
            raise
        return bot

    def tell(self, lines: Iterable[object]) -> None:
        if not self._input.is_closing():
            self._input.write("".join(json_line(line) + "\n" for line in lines).encode())

    async def answer(self, seconds: float) -> Move:
        """The next line, which must be a move. Raises BotError."""
        try:
            async with asyncio.timeout(seconds):
                line = await self._line()
        except TimeoutError:
            raise BotError("it did not answer in time") from None
        with suppress(ValueError, msgspec.DecodeError, RecursionError, RuleError):
            event = read_event(msgspec.json.decode(line.decode("utf-8-sig"), type=dict[str, Any]))
            if isinstance(event, Move):
                return event
        raise BotError("its answer is no move: “{line}”", line=excerpt(line.decode(errors="replace").strip()))

    async def stop(self, seconds: float = 0) -> None:
        """End its input, give it so long to end by itself, and then kill it with all that it started."""
        try:
            self._input.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._pipes.exited.wait(), seconds)
        finally:
            kill_tree(self._transport.get_pid())
            if self._guard:
                kill_tree(self._guard.pid)
            await self._pipes.exited.wait()
            if self._input.get_write_buffer_size():
                self._input.abort()
            self._transport.close()
            if self._guard:
                await self._guard.communicate(b"")

    async def _line(self) -> bytes:
        pipes = self._pipes
        while b"\n" not in pipes.unread and len(pipes.unread) <= limits.FRAME and not pipes.ended:
            pipes.changed.clear()
            await pipes.changed.wait()
        if not pipes.unread:
            raise BotError("its program has ended")
        line, _, rest = pipes.unread.partition(b"\n")
        pipes.unread = rest.lstrip()
        return line
