"""The ghosts' private line. It goes straight from computer to computer, since the host may be Pac-Man."""

from pacnet.match.seating import Seating
from pacnet.protocol.context import Context
from pacnet.protocol.links import Link
from pacnet.protocol.rate_limit import RateLimit
from pacnet.protocol.wire.messages import Team
from pacnet.rules import Position
from pacnet.table.view import Ping, Plan, TeamChat, Whisper

#: Well inside what a link allows unasked.
PER_SECOND = 10


class TeamLine:
    def __init__(self, context: Context) -> None:
        self._context = context
        context.plans = {}
        self._waiting: dict[object, Whisper] = {}
        self._plans: dict[object, Whisper] = {}
        self._limit = RateLimit(PER_SECOND, PER_SECOND, context.now)

    def say(self, what: Plan | Ping | TeamChat, name: str = "") -> None:
        """From the person of that name at this computer, or from any here who plays a ghost."""
        if not (table := self._table()):
            return
        context, (seating, position) = self._context, table
        seats = [seat for seat in seating.seats_of(context.me) if seat != position.round]
        seats = [seat for seat in seats if seating.seats[seat].name in context.people_at(context.me, name)]
        if isinstance(what, Plan):
            seats = [seat for seat in seats if seat == position.seat_of(what.ghost)]
        if seats:
            self._hear(whisper := Whisper(seats[0], context.replica.committed.played, what))
            # A newer plan or ping makes one that still waits pointless. Every chat line is sent.
            slot = what.ghost if isinstance(what, Plan) else Ping if isinstance(what, Ping) else object()
            self._waiting[slot] = whisper
            if isinstance(what, Plan):
                self._plans[slot] = whisper
            self.flush()

    def repeat(self) -> None:
        """Send the plans for the card in play again, for a mate who has only just come back."""
        if self._plans and (table := self._table()):
            began = self._context.replica.committed.played - table[1].moves_since_card
            self._plans = {ghost: plan for ghost, plan in self._plans.items() if plan.played >= began}
            self._waiting |= self._plans

    def flush(self) -> None:
        while self._waiting and self._limit.spend(self._context.now):
            whisper = self._waiting.pop(next(iter(self._waiting)))
            if (table := self._table()) and self._is_current(whisper, table[1]):
                for computer in self._team(*table):
                    self._context.tell(computer, Team(whisper))

    def receive(self, link: Link, whisper: Whisper) -> None:
        if not (table := self._table()):
            return
        seating, position = table
        what = whisper.what
        if (
            self._context.me in self._team(seating, position)
            and whisper.seat in seating.seats_of(link.peer)
            and whisper.seat != position.round
            and self._is_current(whisper, position)
            and (not isinstance(what, Plan) or position.seat_of(what.ghost) == whisper.seat)
            and (not isinstance(what, Ping) or what.space in position.game.maze.exits)
        ):
            self._hear(whisper)

    def _hear(self, whisper: Whisper) -> None:
        self._context.news.whispers.append(whisper)
        if isinstance(whisper.what, Plan):
            self._context.plans[whisper.what.ghost] = whisper

    def _is_current(self, whisper: Whisper, position: Position) -> bool:
        timeline = self._context.replica.log.timeline
        return timeline.position(max(0, min(whisper.played, len(timeline)))).round >= position.round

    def _table(self) -> tuple[Seating, Position] | None:
        replica = self._context.replica
        seating = replica.committed.seating
        return (seating, replica.log.timeline.position(replica.committed.played)) if seating else None

    def _team(self, seating: Seating, position: Position) -> list[str]:
        """The computers with a ghost on a screen that is not also Pac-Man's."""
        pacman, phones = seating.seats[position.round], self._context.state.phones.names
        ghosts = (seat for seat in seating.seats if seat is not pacman)
        apart = (seat for seat in ghosts if seat.owner != pacman.owner or {seat.name, pacman.name} & phones)
        return list(dict.fromkeys(seat.owner for seat in apart if seat.owner))
