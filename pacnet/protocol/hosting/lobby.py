"""A match before it starts, as its host has it. The log begins with the start."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec.structs import replace

from pacnet import limits
from pacnet.match import credits
from pacnet.match.header import Header, TableOptions
from pacnet.match.log import Body, Log, Opening
from pacnet.match.seating import Addresses, Seating
from pacnet.match.timeline import Timeline
from pacnet.protocol.context import SeenLobby
from pacnet.protocol.hosting.seats import SeatError, Seats
from pacnet.protocol.wire.messages import Follow
from pacnet.rules import Event, Game, RuleError


class Lobby:
    """Where the header names no players, they are named after the seats at the start."""

    def __init__(self, header: Header, seats: Seats, events: Iterable[Event] = ()) -> None:
        self.header = header
        self.seats = seats
        self.timeline = Timeline(header.game, events)
        #: The match that the events are from, and the term of its last entry, if that is known.
        self.source: tuple[str, int] | None = None

    @property
    def settled(self) -> bool:
        """Whether the game and the seats' number and order are given by a match that goes on."""
        return bool(self.timeline)

    def seen(self) -> SeenLobby:
        last = self.timeline.last
        scores = last.scores[: last.round + 1] if self.settled else ()
        players = self.header.players or tuple(seat.name for seat in self.seats)
        return SeenLobby(replace(self.header, players=players), self.seats, len(self.timeline), scores)

    def is_full(self, present: Collection[str]) -> bool:
        return all(seat.bot or seat.owner in present for seat in self.seats)

    def set_game(self, game: Game, options: TableOptions) -> None:
        game = game.reseated([seat if seat < game.seats else None for seat in range(len(self.seats))])
        if self.settled and game != self.header.game:
            raise SeatError("a match that goes on keeps its maze, deck and rules")
        self.header = replace(self.header, game=game, table=replace(self.header.table, options=options))
        self.timeline = Timeline(game, self.timeline.events)

    def reorder(self, order: Sequence[int]) -> None:
        if self.settled:
            raise SeatError("a match that goes on keeps its order of seats")
        if sorted(order) != list(range(len(self.seats))):
            raise SeatError("there is no such seat")
        self._keep(order)

    def drop_open_seats(self) -> None:
        if not self.settled:
            taken = [number for number, seat in enumerate(self.seats) if not seat.open]
            if len(taken) < limits.PLAYERS[0]:
                raise SeatError("a match needs two players; add a bot or wait for a friend")
            if len(taken) < len(self.seats):
                self._keep(taken)

    def is_behind(self, match: str, term: int, played: int) -> bool:
        """Whether a returning player's log may hold something that was shown, and is not here."""
        if self.source and self.source[0] == match:
            return (term, played) > (self.source[1], len(self.timeline))
        return played > len(self.timeline)

    def continue_from(self, log: Log) -> None:
        """Take the events of a longer log, if it is of this match or of one of its branches."""
        mine, theirs = self.header.table, log.header.table
        related = {theirs.match, *theirs.ancestors} & set(mine.ancestors)
        same_game = log.header.game == self.header.game
        if related and same_game and self.is_behind(theirs.match, log.tip.term, log.tip.played):
            self.timeline, self.source = log.timeline, (theirs.match, log.tip.term)
            table = replace(mine, played_by=credits.inherit(log.match()), seeded=mine.seeded or theirs.seeded)
            self.header = replace(self.header, table=table)

    def catch_up(self, follow: Follow) -> None:
        """The same for release 1, which offers only its last events."""
        known = self.timeline.events[follow.skipped :]
        if known and list(follow.recent[: len(known)]) == known:
            try:
                for event in follow.recent[len(known) :]:
                    self.timeline.play(event)
            except RuleError:
                return

    def first_entries(self, roster: dict[str, Addresses]) -> Iterator[Body]:
        # The seating comes last: a computer that holds only part of the past has no vote on it.
        yield Opening(self.seen().header.to_plain())
        yield from self.timeline.events
        yield Seating(self.seats, roster)

    def _keep(self, order: Sequence[int]) -> None:
        self.seats = tuple(self.seats[number] for number in order)
        self.header = replace(self.header, players=(), game=self.header.game.reseated(order))
        self.timeline = Timeline(self.header.game)
