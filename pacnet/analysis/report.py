"""From a match's events to a finding about each, and from those to the account of the whole match."""

from collections.abc import Iterable, Iterator, Sequence

from pacnet.analysis.findings import Analysis, Luck, MoveReview, SeatReport
from pacnet.analysis.luck import card_luck, roll_luck
from pacnet.analysis.mistakes import review_move
from pacnet.analysis.turning_points import turning_points
from pacnet.match.credits import Credits
from pacnet.rules import Event, Game, Move, Roll, apply, start


def review(game: Game, events: Iterable[Event]) -> Iterator[MoveReview | Luck]:
    """One finding for each event. Raises RuleError if one is not legal."""
    position = start(game)
    for index, event in enumerate(events):
        after, _ = apply(position, event)
        if isinstance(event, Move):
            yield review_move(index, position, event, after)
        elif isinstance(event, Roll):
            yield roll_luck(index, position, event)
        else:
            yield card_luck(index, position, event, after)
        position = after


def report(findings: Sequence[MoveReview | Luck], credits: Credits) -> Analysis:
    moves = tuple(finding for finding in findings if isinstance(finding, MoveReview))
    luck = tuple(finding for finding in findings if isinstance(finding, Luck))
    players = credits.rounds()
    # A seat's report bears the name of its round's player, so others' mistakes in that seat stay out of it.
    own = [move for move in moves if move.mistake and credits.mover(move.index) == players[move.seat]]
    return Analysis(
        moves=moves,
        luck=luck,
        seats=tuple(_seat_report(seat, moves, luck, own) for seat in range(len(players))),
        turning_points=turning_points(findings, credits),
    )


def _seat_report(
    seat: int, moves: Sequence[MoveReview], luck: Sequence[Luck], own: Sequence[MoveReview]
) -> SeatReport:
    dice = [roll for roll in luck if roll.round == seat and roll.kind == "dice"]
    cards = [card for card in luck if card.round == seat and card.kind == "card"]
    mistakes = [move.mistake for move in own if move.seat == seat]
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
