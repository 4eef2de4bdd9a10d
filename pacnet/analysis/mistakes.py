"""Judges a move against the one that the hard bot would have made."""

import time
from random import Random

from pacnet.analysis.findings import Mistake, MoveReview, RatedMove
from pacnet.bots.players import choose
from pacnet.bots.risk import can_catch, risk_now
from pacnet.bots.tactics.stakes import stake
from pacnet.rules import Move, Position, apply, walk
from pacnet.rules.position import Phase
from pacnet.rules.routes import forced_move

#: A risk is needless from this much above that of the bot's move, unless the points pay for it.
NEEDLESS = 0.15
#: The bot's time for each move, which keeps a usual match to a few seconds.
_SECONDS = 0.15


def review_move(index: int, before: Position, move: Move, after: Position) -> MoveReview:
    played = bot = _rated(before, move)
    if not forced_move(before):
        bot = _rated(before, choose(before, "hard", Random(index), _SECONDS, time.process_time))
    return MoveReview(
        index=index,
        round=before.round,
        turn=before.turn,
        seat=before.seat_of(move.piece),
        piece=move.piece,
        score=after.scores[before.round],
        played=played,
        bot=bot,
        caught=bool(walk(before, move.path).catcher),
        mistake=_mistake(before, played, bot),
    )


def _rated(position: Position, move: Move) -> RatedMove:
    taken, (after, _) = walk(position, move.path), apply(position, move)
    risk = risk_now(after) if after.phase is Phase.CARD else float(bool(taken.catcher) or can_catch(after))
    return RatedMove(move.path, taken.space, taken.points, risk)


def _mistake(position: Position, played: RatedMove, bot: RatedMove) -> Mistake | None:
    if position.phase is Phase.GHOSTS:
        return "missed_catch" if played.risk < bot.risk else None
    extra = played.risk - bot.risk
    paid_for = played.points - bot.points >= extra * stake(position) - 1
    return "needless_risk" if extra >= NEEDLESS and not paid_for else None
