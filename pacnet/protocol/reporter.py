"""Telling a screen about its machine: only what is committed, and each thing once."""

from collections.abc import Iterator

from msgspec.structs import replace

from pacnet.protocol.guest import Guest
from pacnet.protocol.host import Host
from pacnet.protocol.lobby import SeenLobby
from pacnet.protocol.machine import Machine
from pacnet.rules import Move
from pacnet.table.view import Contact, SeatView, Stage, TableView, Update
from pacnet.text import Text, say

#: Links take a moment to come up. Until then, nobody is told that the others are missing.
DIALLING = 2.0
#: An election that has taken this long will not succeed by itself.
ELECTION = 10.0


class Reporter:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._began = machine.node.now
        self._played = 0
        self._said = 0
        self.view = TableView()

    def report(self, base: TableView, hint: Move | None = None) -> Update | None:
        """What is new, if anything. `base` has the parts of the view that the protocol does not know."""
        node, team = self._machine.node, self._machine.team
        log, committed = node.replica.log, node.replica.committed
        view = self._view(base)
        playing = view.stage in (Stage.PLAYING, Stage.OVER) or self.view.stage is Stage.PLAYING
        played, said = (committed.played, committed.said) if playing else (self._played, self._said)
        news = team.heard or node.notices or node.refusal or (played, said) != (self._played, self._said)
        if not news and not hint and view == self.view:
            return None
        update = Update(
            view=view,
            played=self._played,
            moments=tuple(log.timeline.moments[self._played : played]) if played else (),
            remarks=tuple(log.remarks[self._said : said]),
            whispers=tuple(team.heard),
            notices=(*node.notices, *_changes(self.view, view)),
            refusal=node.refusal,
            hint=hint,
        )
        self.view, self._played, self._said = view, played, said
        team.heard.clear()
        node.notices.clear()
        node.refusal = None
        return update

    def _view(self, base: TableView) -> TableView:
        machine, node = self._machine, self._machine.node
        role = machine.role
        if node.ended:
            return replace(self.view, stage=Stage.CLOSED, closed=node.ended.text, remedy=node.ended.remedy)
        if not (table := self._table()):
            return base
        stage, (header, seats, resumed_at, scores) = table
        status = role.link.status if isinstance(role, Guest) else None
        here = role.usher.present() if isinstance(role, Host) else node.in_touch()
        return replace(
            base,
            stage=stage,
            header=header,
            seats=tuple(
                SeatView(
                    name=seat.name,
                    mine=seat.owner == node.me,
                    bot=seat.bot,
                    away=seat.owner not in (None, node.me)
                    and (number in status.away if status and status.majority else seat.owner not in here),
                    open=seat.open,
                )
                for number, seat in enumerate(seats)
            ),
            hosting=isinstance(role, Host),
            contact=self._contact() if stage is Stage.PLAYING else Contact.GOOD,
            watchers=len(role.followers.watchers)
            if isinstance(role, Host)
            else status.watchers
            if status
            else 0,
            resumed_at=resumed_at,
            resumed_scores=scores,
        )

    def _table(self) -> tuple[Stage, SeenLobby] | None:
        node, role = self._machine.node, self._machine.role
        replica = node.replica
        if isinstance(role, Host) and (lobby := role.usher.lobby):
            return Stage.LOBBY, lobby.seen()
        arrived = isinstance(role, Host) or (role and role.caught_up) or self.view.stage is Stage.PLAYING
        seating = replica.committed.seating or replica.seating
        if seating and (arrived or replica.over or (not role and node.now - self._began > DIALLING)):
            return Stage.OVER if replica.over else Stage.PLAYING, SeenLobby(replica.log.header, seating.seats)
        if isinstance(role, Guest) and role.lobby:
            return Stage.LOBBY, role.lobby
        return None

    def _contact(self) -> Contact:
        node, since = self._machine.node, self._machine.adrift_since
        if since is None:
            return Contact.GOOD
        replica, adrift = node.replica, node.now - since
        unlinked = node.me not in replica.roster and adrift < DIALLING
        hopeful = adrift < ELECTION and (unlinked or replica.is_majority(node.in_touch()))
        return Contact.CHANGING_HOST if hopeful else Contact.WAITING


def _changes(old: TableView, new: TableView) -> Iterator[Text]:
    if old.stage is not Stage.PLAYING or new.stage is not Stage.PLAYING:
        return
    if new.hosting and not old.hosting:
        yield say("This computer is the host now.")
    for before, seat in zip(old.seats, new.seats, strict=True):
        if before.open and not seat.open:
            yield say("{name} has joined.", name=seat.name)
        elif seat.open and not before.open:
            yield say("A seat is open for a newcomer.")
        elif seat.away and not before.away:
            yield say("{name} is away.", name=seat.name)
        elif before.away and not seat.away and seat.name == before.name:
            yield say("{name} is back.", name=seat.name)
        elif seat.bot and not before.bot:
            yield say("{name} is away, and a bot stands in.", name=seat.name)
