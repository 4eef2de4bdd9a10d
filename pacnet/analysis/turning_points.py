"""The few turns that decided a match, each in a sentence."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pacnet.analysis.findings import Luck, MoveReview, TurningPoint
from pacnet.match.credits import Credits
from pacnet.text import Text, say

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


def turning_points(findings: Sequence[MoveReview | Luck], credits: Credits) -> tuple[TurningPoint, ...]:
    """The weightiest turns, each with the one thing that decided it."""
    turns = (list(turn) for _, turn in groupby(findings, lambda finding: (finding.round, finding.turn)))
    best = (max(_candidates(turn, credits), key=_weight, default=None) for turn in turns)
    chosen = sorted(filter(None, best), key=_weight, reverse=True)[:MOST_TURNING_POINTS]
    return tuple(
        TurningPoint(
            at.index, say("Round {round}, turn {turn}: {what}", round=at.round + 1, turn=at.turn, what=text)
        )
        for _, at, text in sorted(chosen, key=lambda candidate: candidate.at.index)
    )


def _weight(candidate: _Candidate) -> float:
    return candidate.weight


def _candidates(turn: Sequence[MoveReview | Luck], credits: Credits) -> Iterator[_Candidate]:
    def pacman(at: MoveReview | Luck) -> Text:
        return credits.player(at.index, at.round).label

    moves = [finding for finding in turn if isinstance(finding, MoveReview)]
    caught = any(move.caught for move in moves)
    for move in moves:
        if move.mistake == "missed_catch":
            yield _Candidate(1, move, say("{name} missed a catch.", name=credits.mover(move.index).label))
        elif move.mistake:
            yield _Candidate(
                move.played.risk - move.bot.risk + 2 * caught, move, _risk(move, pacman(move), caught)
            )
    for luck in turn:
        if isinstance(luck, Luck) and abs(luck.fortune) >= _NOTABLE_LUCK and caught == (luck.fortune < 0):
            yield _Candidate(abs(luck.fortune) + caught, luck, _luck(luck, pacman(luck)))
    if caught:
        last = next(move for move in reversed(moves) if move.piece == "pacman")
        risk = percent(last.played.risk)
        yield _Candidate(
            1.1,
            last,
            say("{name} was cornered, and caught at a risk of {risk}%.", name=pacman(last), risk=risk),
        )
    if (haul := sum(move.played.points for move in moves)) >= _FEAST:
        text = say("{name} scored {points} in one turn.", name=pacman(moves[0]), points=haul)
        yield _Candidate(haul / (haul + _FEAST) - 0.2, moves[0], text)


def _risk(move: MoveReview, name: Text, caught: bool) -> Text:
    risk, least = percent(move.played.risk), percent(move.bot.risk)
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


def _luck(luck: Luck, name: Text) -> Text:
    usual = percent(luck.expected_danger)
    if luck.kind == "dice" and luck.fortune > 0:
        return say("{name} was in a trap, and rolled a way out with {pips}.", name=name, pips=luck.steps)
    if luck.kind == "dice":
        return say("{name} had bad luck: a roll of {pips} left no safe way out.", name=name, pips=luck.steps)
    if luck.fortune > 0:
        return say("{name} had good luck: {risk}% of the cards meant a catch.", name=name, risk=usual)
    return say("{name} had bad luck: only {risk}% of the cards meant a catch.", name=name, risk=usual)


def percent(share: float) -> int:
    """Never 0 or 100 for something that is not certain."""
    return round(share * 100) if share in (0, 1) else min(max(round(share * 100), 1), 99)
