"""Who played each move and each round. Everything that puts a name to play asks here.

A move belongs to whoever had the seat when it was made, unless a bot stood in. A round belongs to whoever
made most of Pac-Man's moves in it.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from pacnet import limits
from pacnet.match.header import Header
from pacnet.match.players import Handover, PlayedBy, Player
from pacnet.match.record import Match
from pacnet.match.seating import Seat
from pacnet.rules import Move


class _Change(NamedTuple):
    played: int
    seat: int
    player: Player


class Credits:
    """Every place in the match is a number of events played."""

    def __init__(self, match: Match) -> None:
        self._moments = match.timeline.moments
        #: For each seat, its players in order. The first is there from the start.
        self._seats = _by_seat(_changes(match), match.header.game.seats)
        for played in match.late_moves:
            self._mark_late(played)
        self._seats = _by_seat(chain(*self._seats), len(self._seats))

    def player(self, played: int, seat: int) -> Player:
        """Who plays the seat there, and so makes its move if one is due."""
        changes = self._seats[seat]
        return changes[bisect_right(changes, played, key=attrgetter("played")) - 1].player

    def players(self, played: int) -> tuple[Player, ...]:
        return tuple(self.player(played, seat) for seat in range(len(self._seats)))

    def mover(self, played: int) -> Player:
        """Who made the event that was played there. Dice and cards go with Pac-Man's seat."""
        return self.player(played, self._seat_at(played))

    def people(self, since: int = 0) -> tuple[str, ...]:
        """All who had a seat while there was something to play, even if a bot stood in for them."""
        over = bool(self._moments) and self._moments[-1].after.over
        end = len(self._moments) - over
        later = (change.player for change in chain(*self._seats) if since < change.played <= end)
        players = (*self.players(min(since, end)), *later)
        names = (player.stands_in_for if player.bot else player.name for player in players)
        return tuple(dict.fromkeys(name for name in names if name))

    def rounds(self) -> tuple[Player, ...]:
        """For each seat, whose its round is. One without a move yet goes to whoever has the seat now."""
        return tuple(self._main_player(seat, seat) for seat in range(len(self._seats)))

    def played_by(self) -> PlayedBy:
        """For a header. If there is too much, the earliest rounds keep only each seat's main player."""
        seats = range(len(self._seats))
        starts = {moment.before.round: played for played, moment in reversed(list(enumerate(self._moments)))}
        starts[len(starts)] = len(self._moments)
        exact = sorted(chain(*self._seats), key=attrgetter("played"))
        changes = exact
        rough: list[_Change] = []
        for round_ in range(len(starts) - 1):
            if _fits(changes):
                break
            rough += (_Change(starts[round_], seat, self._main_player(round_, seat)) for seat in seats)
            end = starts[round_ + 1]
            changes = [*rough, *(_Change(end, seat, self.player(end, seat)) for seat in seats)]
            changes += (change for change in exact if end < change.played <= len(self._moments))
        index = {
            player: number for number, player in enumerate(dict.fromkeys(each.player for each in changes))
        }
        return PlayedBy(
            tuple(index), tuple(Handover(at, seat, index[player]) for at, seat, player in changes)
        )

    def _seat_at(self, played: int) -> int:
        before, event, _, _ = self._moments[played]
        return before.seat_of(event.piece) if isinstance(event, Move) else before.round

    def _main_player(self, round_: int, seat: int) -> Player:
        """Who made most of the seat's moves in a round. A tie goes to a person, then to the earlier."""
        changes = self._seats[seat]
        if len(changes) == 1:
            return changes[0].player
        moves = Counter(
            self.player(played, seat)
            for played, (before, event, _, _) in enumerate(self._moments)
            if before.round == round_ and isinstance(event, Move) and before.seat_of(event.piece) == seat
        )
        return max(moves, key=lambda player: (moves[player], not player.bot), default=changes[-1].player)

    def _mark_late(self, played: int) -> None:
        seat = self._seat_at(played)
        late, following = self.player(played, seat), self.player(played + 1, seat)
        if not late.bot:
            changes = self._seats[seat]
            first, last = (
                bisect_right(changes, at, key=attrgetter("played")) for at in (played - 1, played + 1)
            )
            changes[first:last] = (
                _Change(played, seat, Player.stand_in(late.name)),
                _Change(played + 1, seat, following),
            )


def round_players(match: Match) -> tuple[Player, ...]:
    """For each seat, who played its round as Pac-Man."""
    return Credits(match).rounds()


def inherit(parent: Match) -> PlayedBy:
    """The `played_by` of a match that starts with the parent's events, or with the first so many of them."""
    return Credits(parent).played_by()


def credited_header(match: Match) -> Header:
    """The header for a file that has the match's events without its seatings."""
    header, credits = match.header, Credits(match)
    plain = PlayedBy(
        tuple(map(Player, header.players)),
        tuple(Handover(0, seat, seat) for seat in range(header.game.seats)),
    )
    played_by = credits.played_by()
    as_named = played_by == plain or not (match.seatings or header.table.played_by.handovers)
    return replace(header, table=replace(header.table, played_by=PlayedBy() if as_named else played_by))


def seat_player(seat: Seat) -> Player:
    """Who makes a seat's moves. Only the move timer makes those of an open seat."""
    if seat.owner:
        return Player.stand_in(seat.name) if seat.bot else Player(seat.name)
    return Player(seat.name, bot=True) if seat.bot else Player.stand_in(seat.name)


def _changes(match: Match) -> Iterator[_Change]:
    """In order of play: the header's names, what the header says was inherited, and the log's seatings."""
    header, seatings = match.header, match.seatings
    for number, name in enumerate(header.players):
        # A branch made by release 1 has no `played_by`, but a bot that kept its seat is still known by it.
        kept = seatings and seat_player(seatings[0].seating.seats[number]) == Player(name, bot=True)
        yield _Change(0, number, Player(name, bot=bool(kept)))
    inherited = header.table.played_by
    end = seatings[0].played if seatings else len(match.timeline)
    for handover in sorted(inherited.handovers, key=attrgetter("played")):
        if handover.played <= end and handover.seat < header.game.seats:
            yield _Change(handover.played, handover.seat, inherited.players[handover.player])
    for played, seating in seatings:
        for number, seat in enumerate(seating.seats):
            yield _Change(played, number, seat_player(seat))


def _by_seat(changes: Iterable[_Change], seats: int) -> list[list[_Change]]:
    """Without the changes that change nothing, or that are overtaken before any event is played."""
    found: list[list[_Change]] = [[] for _ in range(seats)]
    for change in changes:
        kept = found[change.seat]
        if kept and kept[-1].played == change.played:
            kept.pop()
        if not kept or kept[-1].player != change.player:
            kept.append(change)
    return found


def _fits(changes: list[_Change]) -> bool:
    return (
        len(changes) <= limits.HANDOVERS and len({each.player for each in changes}) <= limits.CREDITED_PLAYERS
    )
