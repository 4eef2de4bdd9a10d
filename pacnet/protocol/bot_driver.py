"""The moves that this computer's bots make: for its own seat, for bots' seats, and for a late player."""

from contextlib import suppress
from itertools import count
from typing import Literal, NamedTuple

from pacnet.protocol.actions import Bot, StopThinking, Think
from pacnet.protocol.context import Context
from pacnet.protocol.hosting.seats import STAND_IN
from pacnet.protocol.inputs import Thought
from pacnet.protocol.role import Role
from pacnet.protocol.wire.messages import Intent
from pacnet.rules import Move, RuleError
from pacnet.rules.position import decision
from pacnet.table.orders import SetPace

#: A window that forgets to let go must not stall the table.
_LONGEST_HOLD = 10.0


class _Job(NamedTuple):
    match: str
    term: int
    played: int
    bot: Bot
    why: Literal["own", "bot", "late"]
    #: Seconds before the bot begins.
    wait: int = 0


class BotDriver:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pace = SetPace(context.visitor.pace)
        self._numbers = count(1)
        self._job: _Job | None = None
        #: When the job came up, or once there is a move, when that was found.
        self._since = 0.0
        #: The number under which the bot was asked, and its answer until that is played.
        self._asked = 0
        self._move: Move | None = None
        #: The number under which a hint was asked for, and for which place in the match.
        self._hint: tuple[int, str, int] | None = None

    def set_pace(self, pace: SetPace) -> None:
        self._pace = pace

    def ask_hint(self) -> None:
        context = self._context
        replica, played = context.replica, context.replica.committed.played
        log = replica.log
        if replica.commit and log.header.table.options.hints and decision(log.timeline.position(played)):
            self._hint = self._think("hard", played, 0), context.table.match, played

    def thought(self, thought: Thought) -> None:
        context = self._context
        if self._hint == (thought.job, context.table.match, context.replica.committed.played):
            context.news.hint = thought.move
        elif thought.job == self._asked:
            self._move, self._since = thought.move, context.now

    def play(self, role: Role) -> None:
        """Make the move that has been found, unless the board is showing something."""
        context, job = self._context, self._job
        if not job or not self._move or (self._pace.hold and context.now - self._since < _LONGEST_HOLD):
            return
        intent, self._move = Intent(job.played, self._move), None
        # The table may have moved on meanwhile.
        with suppress(RuleError):
            if job.why == "own":
                role.play(intent)
                context.intent = intent
            else:
                role.play_for(intent, late=job.why == "late")

    def look(self, role: Role) -> None:
        """Call this after every change at the table."""
        context, job = self._context, self._job_now(role)
        if job != self._job:
            if self._asked:
                context.actions.append(StopThinking(self._asked))
            self._job, self._since, self._asked, self._move = job, context.now, 0, None
        if job and not self._asked and context.now - self._since >= job.wait:
            self._asked = self._think(job.bot, job.played, 0 if job.wait else self._pace.seconds)

    def _think(self, bot: Bot, played: int, pause: float) -> int:
        log, number = self._context.replica.log, next(self._numbers)
        self._context.actions.append(Think(number, bot, log.header, log.timeline.moments[:played], pause))
        return number

    def _job_now(self, role: Role) -> _Job | None:
        context = self._context
        autopilot, replica = context.visitor.autopilot, context.replica
        if not (autopilot or role.hosting) or not context.steady or context.state.paused_by is not None:
            return None
        committed = replica.committed
        if not committed.seating or not (due := decision(replica.log.timeline.position(committed.played))):
            return None
        seat, place = committed.seating.seats[due.seat], (context.table.match, replica.term, committed.played)
        if autopilot and seat.owner == context.me and seat.name not in context.state.phones.names:
            return _Job(*place, autopilot, "own")
        if role.hosting and seat.bot:
            return _Job(*place, seat.bot, "bot")
        if role.hosting and (seconds := context.move_seconds):
            return _Job(*place, STAND_IN, "late", seconds)
        return None
