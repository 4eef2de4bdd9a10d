"""Judges a match one event at a time: each move against the bot's, each roll and card against the odds."""

import time
from collections.abc import Iterable, Iterator
from random import Random
from statistics import fmean

from msgspec.structs import replace

from pacnet.bots.analysis import Choice, Luck, Mistake, MoveReview
from pacnet.bots.dice import odds
from pacnet.bots.players import choose
from pacnet.bots.risk import can_catch, risk_now, risks
from pacnet.bots.stakes import stake
from pacnet.rules import Draw, Event, Game, Move, Position, Roll, apply, best_routes, start, walk
from pacnet.rules.position import Phase
from pacnet.rules.routes import forced_move

#: A risk is needless from this much above that of the bot's move, unless the points pay for it.
NEEDLESS = 0.15
#: The bot's time for each move, which keeps a usual match to a few seconds.
_SECONDS = 0.15


def review(game: Game, events: Iterable[Event]) -> Iterator[MoveReview | Luck]:
    """One finding for each event. Raises RuleError if one is not legal."""
    position = start(game)
    for index, event in enumerate(events):
        after, _ = apply(position, event)
        if isinstance(event, Move):
            yield _move(index, position, event, after)
        elif isinstance(event, Roll):
            yield _roll(index, position, event)
        else:
            yield _card(index, position, event, after)
        position = after


def _move(index: int, before: Position, move: Move, after: Position) -> MoveReview:
    played = bot = _choice(before, move)
    if not forced_move(before):
        bot = _choice(before, choose(before, "hard", Random(index), _SECONDS, time.process_time))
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


def _choice(position: Position, move: Move) -> Choice:
    taken, (after, _) = walk(position, move.path), apply(position, move)
    risk = risk_now(after) if after.phase is Phase.CARD else float(bool(taken.catcher) or can_catch(after))
    return Choice(move.path, taken.space, taken.points, risk)


def _mistake(position: Position, played: Choice, bot: Choice) -> Mistake | None:
    if position.phase is Phase.GHOSTS:
        return "missed_catch" if played.risk < bot.risk else None
    extra = played.risk - bot.risk
    paid_for = played.points - bot.points >= extra * stake(position) - 1
    return "needless_risk" if extra >= NEEDLESS and not paid_for else None


def _roll(index: int, before: Position, roll: Roll) -> Luck:
    chances = odds(len(roll.dice))
    danger = {pips: _least_risk(before, pips) for pips in chances}
    return Luck(
        index=index,
        round=before.round,
        turn=before.turn,
        kind="dice",
        steps=sum(roll.dice),
        expected_steps=round(sum(pips * chance for pips, chance in chances.items()), 6),
        danger=danger[sum(roll.dice)],
        expected_danger=sum(danger[pips] * chance for pips, chance in chances.items()),
    )


def _least_risk(before: Position, pips: int) -> float:
    rolled = replace(before, dice=(pips,), phase=Phase.PACMAN)
    # Where a move can end does not depend on finding the most points on the way.
    return min(risks(rolled, best_routes(rolled, breadth=1)).values())


def _card(index: int, before: Position, draw: Draw, after: Position) -> Luck:
    steps = {card: sum(steps for _, steps in before.game.deck[card]) for card in before.cards_left()}
    return Luck(
        index=index,
        round=before.round,
        turn=before.turn,
        kind="card",
        steps=steps[draw.card],
        expected_steps=fmean(steps.values()),
        danger=float(can_catch(after)),
        expected_danger=risk_now(before),
    )
