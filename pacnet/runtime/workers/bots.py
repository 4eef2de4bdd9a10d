"""The bots that think for one Peer, each in a process of its own."""

import asyncio
from collections.abc import Callable
from time import monotonic

from pacnet.protocol.actions import Bot, StopThinking, Think
from pacnet.protocol.inputs import Problem, Thought
from pacnet.runtime.workers.thinking import Thinker


class Bots:
    def __init__(self, seed: int | None, tell: Callable[[Thought | Problem], None]) -> None:
        self._seed = seed
        self._tell = tell
        self._thinkers: dict[Bot, Thinker] = {}
        self._jobs: dict[int, asyncio.Task[None]] = {}

    def do(self, action: Think | StopThinking) -> None:
        if isinstance(action, Think):
            self._jobs[action.job] = asyncio.create_task(self._think(action))
        elif job := self._jobs.pop(action.job, None):
            job.cancel()

    async def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        thinkers = (thinker.close() for thinker in self._thinkers.values())
        await asyncio.gather(*self._jobs.values(), *thinkers, return_exceptions=True)

    async def _think(self, think: Think) -> None:
        began = monotonic()
        if think.bot not in self._thinkers:
            self._thinkers[think.bot] = Thinker(think.bot, self._seed, lambda text: self._tell(Problem(text)))
        move = await self._thinkers[think.bot].move(think.header, think.moments)
        if (pause := began + think.pause - monotonic()) > 0:
            await asyncio.sleep(pause)
        del self._jobs[think.job]
        self._tell(Thought(think.job, move))
