"""From the findings about each event to the account of a whole match."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pacnet.bots.analysis import Analysis, Luck, MoveReview, SeatReport, TurningPoint
from pacnet.text import Text, printable, say

MOST_TURNING_POINTS = 6
#: Luck is worth a sentence from this share of a life.
_NOTABLE_LUCK = 0.5
#: So is a turn with so many points.
_FEAST = 500


class _Candidate(NamedTuple):
    #: About how many lives hung on it.
    weight: float
    at: MoveReview | Luck
    text: Text


def tell(findings: Sequence[MoveReview | Luck], players: Sequence[str]) -> Analysis:
    moves = tuple(finding for finding in findings if isinstance(finding, MoveReview))
    luck = tuple(finding for finding in findings if isinstance(finding, Luck))
    names = [printable(name) for name in players]
    return Analysis(
        moves=moves,
        luck=luck,
        seats=tuple(_report(seat, moves, luck) for seat in range(len(players))),
        turning_points=_turning_points(findings, names),
    )


def _report(seat: int, moves: Sequence[MoveReview], luck: Sequence[Luck]) -> SeatReport:
    dice = [roll for roll in luck if roll.round == seat and roll.kind == "dice"]
    cards = [card for card in luck if card.round == seat and card.kind == "card"]
    mistakes = [move.mistake for move in moves if move.seat == seat]
    return SeatReport(
        seat=seat,
        score=max((move.score for move in moves if move.round == seat), default=0),
        pips=sum(roll.steps for roll in dice),
        expected_pips=sum(roll.expected_steps for roll in dice),
        deadly_cards=sum(card.danger == 1 for card in cards),
        expected_deadly_cards=sum(card.expected_danger for card in cards),
        dice_luck=sum(roll.fortune for roll in dice),
        card_luck=sum(card.fortune for card in cards),
        needless_risks=mistakes.count("needless_risk"),
        missed_catches=mistakes.count("missed_catch"),
    )


def _turning_points(findings: Sequence[MoveReview | Luck], names: Sequence[str]) -> tuple[TurningPoint, ...]:
    """The weightiest turns, each with the one thing that decided it."""
    turns = (list(turn) for _, turn in groupby(findings, lambda finding: (finding.round, finding.turn)))
    best = (max(_candidates(turn, names), key=_weight, default=None) for turn in turns)
    chosen = sorted(filter(None, best), key=_weight, reverse=True)[:MOST_TURNING_POINTS]
    return tuple(
        TurningPoint(
            at.index, say("Round {round}, turn {turn}: {what}", round=at.round + 1, turn=at.turn, what=text)
        )
        for _, at, text in sorted(chosen, key=lambda candidate: candidate.at.index)
    )


def _weight(candidate: _Candidate) -> float:
    return candidate.weight


def _candidates(turn: Sequence[MoveReview | Luck], names: Sequence[str]) -> Iterator[_Candidate]:
    name = names[turn[0].round]
    moves = [finding for finding in turn if isinstance(finding, MoveReview)]
    caught = any(move.caught for move in moves)
    for move in moves:
        if move.mistake == "missed_catch":
            yield _Candidate(1, move, say("{name} missed a catch.", name=names[move.seat]))
        elif move.mistake:
            yield _Candidate(move.played.risk - move.bot.risk + 2 * caught, move, _risk(move, name, caught))
    for luck in turn:
        if isinstance(luck, Luck) and abs(luck.fortune) >= _NOTABLE_LUCK and caught == (luck.fortune < 0):
            yield _Candidate(abs(luck.fortune) + caught, luck, _luck(luck, name))
    if caught:
        last = next(move for move in reversed(moves) if move.piece == "pacman")
        risk = _percent(last.played.risk)
        yield _Candidate(
            1.1, last, say("{name} was cornered, and caught at a risk of {risk}%.", name=name, risk=risk)
        )
    if (haul := sum(move.played.points for move in moves)) >= _FEAST:
        text = say("{name} scored {points} in one turn.", name=name, points=haul)
        yield _Candidate(haul / (haul + _FEAST) - 0.2, moves[0], text)


def _risk(move: MoveReview, name: str, caught: bool) -> Text:
    risk, least = _percent(move.played.risk), _percent(move.bot.risk)
    if move.caught:
        return say("{name} walked into a ghost, though another move risked {least}%.", name=name, least=least)
    if caught:
        return say(
            "{name} risked {risk}% where {least}% was enough, and was caught.",
            name=name,
            risk=risk,
            least=least,
        )
    return say(
        "{name} risked {risk}% where {least}% was enough, and got away.", name=name, risk=risk, least=least
    )


def _luck(luck: Luck, name: str) -> Text:
    usual = _percent(luck.expected_danger)
    if luck.kind == "dice" and luck.fortune > 0:
        return say("{name} was in a trap, and rolled a way out with {pips}.", name=name, pips=luck.steps)
    if luck.kind == "dice":
        return say("{name} had bad luck: a roll of {pips} left no safe way out.", name=name, pips=luck.steps)
    if luck.fortune > 0:
        return say("{name} had good luck: {risk}% of the cards meant a catch.", name=name, risk=usual)
    return say("{name} had bad luck: only {risk}% of the cards meant a catch.", name=name, risk=usual)


def _percent(share: float) -> int:
    """Never 0 or 100 for something that is not certain."""
    return round(share * 100) if share in (0, 1) else min(max(round(share * 100), 1), 99)
