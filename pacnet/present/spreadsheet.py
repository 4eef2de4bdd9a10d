"""A match as CSV, one row a move."""

import csv
import io
import re
from typing import NamedTuple

from pacnet.match.credits import Credits
from pacnet.match.players import Player
from pacnet.match.record import Match
from pacnet.match.timeline import Moment
from pacnet.present.narration import points_won
from pacnet.present.transcript import dots_eaten, happenings
from pacnet.rules.effects import GhostEaten, Moved
from pacnet.rules.position import decision
from pacnet.text import printable

# Words that a spreadsheet reads as a truth value or a date.
_VALUE = re.compile(
    r"(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\W\d]*)\s*", re.I
)
# Where lists are separated by semicolons, a spreadsheet starts a new cell after one, quoted or not.
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[=+\-@])')


class Row(NamedTuple):
    """Events, rounds and seats count from 1. Cards, columns and rows count from 0, as in a match file."""

    event: int
    round: int
    level: int
    turn: int
    seat: int
    player: str
    piece: str
    dice: str
    card: int | None
    steps: int
    path: str
    from_x: int
    from_y: int
    to_x: int
    to_y: int
    dots: int
    ghosts_eaten: int
    points: int
    score: int
    outcome: str
    bot: int
    stands_in_for: str


def write_csv(match: Match) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(Row._fields)
    credits = Credits(match)
    moments = enumerate(match.timeline.moments, 1)
    writer.writerows(
        row for played, moment in moments if (row := _row(played, moment, credits.mover(played - 1)))
    )
    return output.getvalue().encode()


def as_text(name: str) -> str:
    """The name as a cell that no spreadsheet takes for a formula, a number or a date."""
    name = _FORMULA_AFTER_SEMICOLON.sub(";'", printable(name))
    return f"'{name}" if name and (not name[0].isalpha() or _VALUE.fullmatch(name)) else name


def _row(played: int, moment: Moment, player: Player) -> Row | None:
    before, _, effects, after = moment
    due = decision(before)
    if due is None:
        return None
    moved = next(effect for effect in effects if isinstance(effect, Moved))
    (from_x, from_y), (to_x, to_y) = map(before.game.maze.xy, (moved.spaces[0], moved.spaces[-1]))
    pacman = due.piece == "pacman"
    return Row(
        event=played,
        round=before.round + 1,
        level=before.level,
        turn=before.turn,
        seat=due.seat + 1,
        player=as_text(player.name),
        piece=due.piece,
        dice="+".join(map(str, before.dice)) if pacman else "",
        card=None if pacman else before.card,
        steps=due.steps,
        path=moved.path,
        from_x=from_x,
        from_y=from_y,
        to_x=to_x,
        to_y=to_y,
        dots=dots_eaten(effects),
        ghosts_eaten=sum(isinstance(effect, GhostEaten) for effect in effects),
        points=points_won(moment),
        score=after.scores[before.round],
        outcome=", ".join(happenings(effects)),
        bot=int(player.bot),
        stands_in_for=as_text(player.stands_in_for or ""),
    )
