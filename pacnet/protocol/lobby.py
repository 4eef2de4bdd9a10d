"""A table before play. Only its host keeps it; the log begins when it starts."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from pacnet import limits
from pacnet.match.header import Header, TableOptions
from pacnet.match.log import Body, Opening
from pacnet.match.seating import Addresses, Seating
from pacnet.match.timeline import Timeline
from pacnet.protocol.seats import SeatError, Seats, freed, owners
from pacnet.protocol.wire.messages import Follow, LobbyState
from pacnet.rules import Event, Game, RuleError


class SeenLobby(NamedTuple):
    header: Header
    seats: Seats
    resumed_at: int = 0
    scores: tuple[int, ...] = ()


class Lobby:
    """Where the header names no players, they are named after the seats at the start."""

    def __init__(
        self, header: Header, seats: Seats, events: Iterable[Event] = (), start_when_full: bool = False
    ) -> None:
        self.header = header
        self.seats = seats
        self.timeline = Timeline(header.game, events)
        self.start_when_full = start_when_full
        #: Those who had a seat before this lobby opened keep it while they are away.
        self._expected = owners(seats)

    @property
    def settled(self) -> bool:
        """Whether the game and the number of seats are given by a match that goes on."""
        return bool(self.timeline)

    def seen(self) -> SeenLobby:
        last = self.timeline.last
        scores = last.scores[: last.round + 1] if self.settled else ()
        return SeenLobby(self.shown_header(), self.seats, len(self.timeline), scores)

    def state(self) -> LobbyState:
        header, seats, resumed_at, scores = self.seen()
        return LobbyState(header.to_plain(), seats, resumed_at, scores)

    def shown_header(self) -> Header:
        return replace(self.header, players=self.header.players or tuple(seat.name for seat in self.seats))

    def is_full(self, present: Collection[str]) -> bool:
        return all(seat.bot or seat.owner in present for seat in self.seats)

    def release(self, present: Collection[str]) -> None:
        """Open the seats of newcomers who have left again."""
        for number, seat in enumerate(self.seats):
            if seat.owner and seat.owner not in present and seat.owner not in self._expected:
                self.seats = freed(self.seats, number, keep_name=False)

    def set_game(self, game: Game, options: TableOptions) -> None:
        game = replace(game, seats=len(self.seats))
        if self.settled and game != self.header.game:
            raise SeatError("a match that goes on keeps its maze, deck and rules")
        self.header = replace(self.header, game=game, table=replace(self.header.table, options=options))
        self.timeline = Timeline(game, self.timeline.events)

    def catch_up(self, peer: str, follow: Follow) -> None:
        """A returning player may have seen more than the file that is resumed. None of it is rolled again."""
        known = self.timeline.events[follow.skipped :]
        if peer in self._expected and known and list(follow.recent[: len(known)]) == known:
            try:
                for event in follow.recent[len(known) :]:
                    self.timeline.play(event)
            except RuleError:
                return

    def drop_open_seats(self) -> None:
        if not self.settled:
            seats = tuple(seat for seat in self.seats if not seat.open)
            if len(seats) < limits.PLAYERS[0]:
                raise SeatError("a match needs two players; add a bot or wait for a friend")
            players = self.header.players if len(seats) == len(self.seats) else ()
            self.seats = seats
            self.header = replace(
                self.header, players=players, game=replace(self.header.game, seats=len(seats))
            )

    def first_entries(self, roster: dict[str, Addresses]) -> Iterator[Body]:
        # The seating comes last: a machine that holds only part of the past has no vote on it.
        yield Opening(self.shown_header().to_plain())
        yield from self.timeline.events
        yield Seating(self.seats, roster)
