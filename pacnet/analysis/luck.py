"""Judges a roll or a card against all that could have come."""

from statistics import fmean

from msgspec.structs import replace

from pacnet.analysis.findings import Luck
from pacnet.bots.risk import can_catch, risk_now, risks
from pacnet.bots.tactics.dice import odds
from pacnet.rules import Draw, Position, Roll, best_routes
from pacnet.rules.position import Phase


def roll_luck(index: int, before: Position, roll: Roll) -> Luck:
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


def card_luck(index: int, before: Position, draw: Draw, after: Position) -> Luck:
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
