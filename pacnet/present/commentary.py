"""What a replay says of a match and of its analysis, in words that a child can read."""

from typing import Literal, NamedTuple

from pacnet.analysis.findings import Luck, MoveReview, RatedMove, SeatReport
from pacnet.present import narration
from pacnet.rules import Position
from pacnet.rules.position import Phase
from pacnet.text import Text, amount, say

#: From this share of a life, a roll or a card is lucky or unlucky, and so is a whole round.
_LUCKY, _LUCKY_ROUND = 0.2, 0.25
#: Steps that differ from the average by less than this share are usual. A whole round evens out more.
_USUAL_STEPS, _USUAL_PIPS = 0.2, 0.05


class Comment(NamedTuple):
    heading: Text
    first: Text = Text("")
    second: Text = Text("")


def when(position: Position) -> Text:
    return say("Round {round}, turn {turn}", round=position.round + 1, turn=position.turn)


def comment(finding: MoveReview | Luck, before: Position) -> Comment:
    """For a move, the two lines are the route that was played and the bot's."""
    if isinstance(finding, Luck):
        return _roll(finding) if finding.kind == "dice" else _card(finding)
    heading = {
        "needless_risk": say("Mistake: a needless risk"),
        "missed_catch": say("Mistake: a missed catch"),
        None: say("To move: {piece}", piece=narration.PIECES[finding.piece]),
    }[finding.mistake]
    played = say("Played: {result}", result=_result(finding.played, before))
    if finding.bot.path == finding.played.path:
        return Comment(heading, played, say("The bot agrees"))
    return Comment(heading, played, say("Bot: {result}", result=_result(finding.bot, before)))


def luck_of(seat: SeatReport) -> Text | None:
    """None for a seat that has not rolled yet."""
    side = _side(seat.dice_luck + seat.card_luck, _LUCKY_ROUND)
    return {1: say("lucky"), 0: say("even luck"), -1: say("unlucky")}[side] if seat.pips else None


def summary_of(seat: SeatReport) -> list[Text]:
    lines = []
    if seat.needless_risks:
        lines.append(say("%n needless risk(s)", n=seat.needless_risks))
    if seat.missed_catches:
        lines.append(say("%n missed catch(es)", n=seat.missed_catches))
    lines = lines or [say("No mistakes")]
    if seat.pips:
        dice = {
            1: say("Higher rolls than usual"),
            0: say("The usual rolls"),
            -1: say("Lower rolls than usual"),
        }
        cards = {1: say("Lucky ghost cards"), 0: say("The usual ghost cards"), -1: say("Unlucky ghost cards")}
        lines.append(dice[_side(seat.pips / seat.expected_pips - 1, _USUAL_PIPS)])
        lines.append(cards[_side(seat.card_luck, _LUCKY_ROUND)])
    return lines


def _result(move: RatedMove, position: Position) -> Text:
    if position.phase is Phase.PACMAN:
        if not move.risk:
            return say("+{points}, safe", points=amount(move.points))
        return say("+{points}, {risk} risk", points=amount(move.points), risk=narration.percent(move.risk))
    if not move.risk:
        return narration.steps(len(move.path))
    return say("a catch") if move.end == position.pacman else say("a later ghost can catch")


def _roll(luck: Luck) -> Comment:
    headings = {1: say("Next: a lucky roll"), 0: say("Next: the dice"), -1: say("Next: an unlucky roll")}
    if not luck.danger:
        way = say("There is a safe way")
    else:
        way = say("There is no way out") if luck.danger == 1 else say("Every way has a risk")
    return Comment(headings[_side(luck.fortune, _LUCKY)], _steps(luck), way)


def _card(luck: Luck) -> Comment:
    headings = {
        1: say("A lucky card for Pac-Man"),
        0: say("Next: a ghost card"),
        -1: say("A lucky card for the ghosts"),
    }
    catch = say("The ghosts can catch him") if luck.danger else say("The ghosts cannot catch him")
    return Comment(headings[_side(luck.fortune, _LUCKY)], _steps(luck), catch)


def _steps(luck: Luck) -> Text:
    steps = narration.steps(luck.steps)
    return {
        1: say("{steps}, more than usual", steps=steps),
        0: say("{steps}, about as usual", steps=steps),
        -1: say("{steps}, fewer than usual", steps=steps),
    }[_side(luck.steps / luck.expected_steps - 1, _USUAL_STEPS)]


def _side(difference: float, notable: float) -> Literal[-1, 0, 1]:
    return 1 if difference >= notable else -1 if difference <= -notable else 0
