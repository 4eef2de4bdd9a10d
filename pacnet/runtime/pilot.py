"""The moves that this copy's bots make: for its own seat, for bot seats, and for a late player."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Literal, NamedTuple

from pacnet.match.seating import Level
from pacnet.protocol.host import Host
from pacnet.protocol.obeying import obey, stand_in
from pacnet.protocol.seats import STAND_IN
from pacnet.rules import Move
from pacnet.rules.position import decision
from pacnet.runtime.sitting import Sitting
from pacnet.runtime.workers.thinking import Thinker
from pacnet.table.orders import Play, SetPace
from pacnet.table.visit import Visitor
from pacnet.text import Text, say

Player = Level | tuple[str, ...]

#: A window that forgets to let go must not stall the table.
_LONGEST_HOLD = 10.0


class _Job(NamedTuple):
    sitting: Sitting
    played: int
    player: Player
    why: Literal["own", "bot", "late"]


class Pilot:
    def __init__(self, visitor: Visitor, seed: int | None, notice: Callable[[Text], None]) -> None:
        self._autopilot = visitor.autopilot
        self._pace = visitor.pace
        self._seed = seed
        self._notice = notice
        self._unheld = asyncio.Event()
        self._unheld.set()
        self._thinkers: dict[Player, Thinker] = {}
        self._job: _Job | None = None
        self._task: asyncio.Task[None] | None = None

    def set_pace(self, order: SetPace) -> None:
        self._pace = order.seconds
        if order.hold:
            self._unheld.clear()
        else:
            self._unheld.set()

    def look(self, sitting: Sitting) -> None:
        """Call this after every change at the table."""
        job = self._job_at(sitting)
        if job != self._job:
            if self._task:
                self._task.cancel()
            self._job, self._task = job, job and asyncio.create_task(self._do(job))

    async def hint(self, sitting: Sitting, give: Callable[[Move], None]) -> None:
        """Find a good move, if the table allows hints. It is given only if it is still of use."""
        replica = sitting.node.replica
        log, played = replica.log, replica.committed.played
        if replica.commit and log.header.table.options.hints and decision(log.timeline.position(played)):
            move = await self._think(sitting, played, "hard")
            if replica.committed.played == played:
                give(move)

    async def _think(self, sitting: Sitting, played: int, player: Player) -> Move:
        if player not in self._thinkers:
            self._thinkers[player] = Thinker(player, self._seed, self._notice)
        log = sitting.node.replica.log
        return await self._thinkers[player].move(log.header, log.timeline.moments[:played])

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
        thinkers, self._thinkers = self._thinkers, {}
        await asyncio.gather(*(thinker.close() for thinker in thinkers.values()))

    def _job_at(self, sitting: Sitting) -> _Job | None:
        node, committed = sitting.node, sitting.node.replica.committed
        if node.ended or not committed.seating or not sitting.machine.steady:
            return None
        log = node.replica.log
        if not (due := decision(log.timeline.position(committed.played))):
            return None
        seat = committed.seating.seats[due.seat]
        if self._autopilot and seat.owner == node.me:
            return _Job(sitting, committed.played, self._autopilot, "own")
        if isinstance(sitting.machine.role, Host):
            if seat.bot:
                return _Job(sitting, committed.played, seat.bot, "bot")
            if log.header.table.options.move_seconds:
                return _Job(sitting, committed.played, STAND_IN, "late")
        return None

    async def _do(self, job: _Job) -> None:
        sitting, began = job.sitting, monotonic()
        if job.why == "late":
            await asyncio.sleep(sitting.node.replica.log.header.table.options.move_seconds)
        play = Play(job.played, await self._think(sitting, job.played, job.player))
        if (pause := began + self._pace - monotonic()) > 0:
            await asyncio.sleep(pause)
        if not self._unheld.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._unheld.wait(), _LONGEST_HOLD)
        if job.why == "own":
            obey(sitting.machine, play, monotonic())
        else:
            news = say("Time is up, so a bot made the move.") if job.why == "late" else None
            stand_in(sitting.machine, play, monotonic(), news)
        sitting.flush()
