"""All that one computer decides at one table, from its first lobby to its last goodbye.

Inputs go in through `Peer.handle` and actions come out. It does no I/O and reads no clock, so the simulator
runs exactly what the app runs.
"""

from typing import NamedTuple

from msgspec.structs import replace

from pacnet import limits
from pacnet.match.header import Table, check_name
from pacnet.match.log import Log
from pacnet.match.log_file import HardState, LogFile
from pacnet.match.record import Match
from pacnet.match.seating import Addresses
from pacnet.protocol import actions, inputs
from pacnet.protocol.bot_driver import BotDriver
from pacnet.protocol.context import Context, Dice, SeenLobby
from pacnet.protocol.hosting import founding
from pacnet.protocol.hosting.founding import NewMatch
from pacnet.protocol.match_machine import MatchMachine
from pacnet.protocol.migration import LAST_CALL
from pacnet.protocol.network import Network
from pacnet.protocol.patience import Patience
from pacnet.protocol.raft.replica import Replica
from pacnet.protocol.reporter import Reporter, contact
from pacnet.protocol.wire.memory import Memory
from pacnet.protocol.wire.messages import Dismissal, Intent
from pacnet.protocol.wire.table_state import TableState
from pacnet.protocol.wire.txt_record import TxtRecord
from pacnet.rules import RuleError
from pacnet.rules.chance import Chance
from pacnet.table import orders
from pacnet.table.view import Contact, Stage, TeamChat
from pacnet.table.visit import Hosting, NewTable, Resume, Visitor
from pacnet.text import PacnetError, clean_name, printable

#: Seconds to wait for the others to take note of a goodbye.
GOODBYE = 1.0
#: Seconds after a change for which every tick gets a full look.
_CALM = 1.0


class Arrival(NamedTuple):
    """Who a computer is, and what it brings to the table."""

    me: str
    visitor: Visitor
    hosting: Hosting
    #: The table's id. For one who opens no lobby, also the match to go to.
    table: Table
    #: The lobby to open, if any.
    opens: NewTable | tuple[Resume, Match] | None = None
    passcode: str = ""
    #: Whether to ask for a seat.
    plays: bool = True
    #: This computer's own file of that match or of its last one, and what it remembered beside it.
    copy: LogFile | None = None
    memory: Memory | None = None
    #: The computer that the player chose to join, and where it answered.
    contact: tuple[str, Addresses] | None = None
    #: It comes back to a lobby that it opened, and hosts that again even if the others have gone.
    came_to_host: bool = False


class Peer:
    """Raises PacnetError if the lobby cannot be opened as asked. Listening, if at all, is the first input."""

    def __init__(self, arrival: Arrival, chance: Chance, dice: Dice, clock: float, now: float) -> None:
        context = self._context = Context(
            arrival.me, arrival.visitor, arrival.hosting, arrival.table, chance, dice, now
        )
        context.clock = clock
        self._network = Network(context)
        self._bots = BotDriver(context)
        self._patience = Patience(context)
        self._left_behind: set[str] = set()
        self._reporter = Reporter(context)
        #: While the runtime looks for a file: the log to take once it has, if there is one.
        self._loading: tuple[Log | None] | None = None
        self._told: dict[type, object] = {}
        self._landmark: object = None
        #: When something last happened that was more than a move or a heartbeat.
        self._stirred = now
        self._going_home = False
        self._leave_by: float | None = None
        self._over_since: float | None = None
        self._exited = False
        self._arrive(arrival)

    def handle(self, event: inputs.Input, now: float) -> list[actions.Action]:
        context = self._context
        if self._exited:
            return []
        context.now = now
        routine, ticked = self._take(event), isinstance(event, inputs.Tick)
        if not self._loading:
            self._bots.play(self._match.role)
            if routine:
                self._match.role.advance(watchers_too=ticked)
            replica = context.replica
            landmark = replica.seating, replica.committed.seating, replica.over
            if not routine or landmark != self._landmark or context.links.ended or context.ended:
                self._settle(ticked)
                if not ticked or landmark != self._landmark:
                    self._stirred = now
        if not self._loading:
            self._finish()
        done = context.actions[:]
        context.actions.clear()
        return done

    def _take(self, event: inputs.Input) -> bool:
        """True if only the log can have moved, so that nothing else needs a look."""
        context, reporter = self._context, self._reporter
        match event:
            case inputs.Received():
                return self._network.received(event, self._match)
            case inputs.Stored(file):
                routine = reporter.file == file and context.replica.saving and context.steady
                reporter.file, reporter.not_saving = file, None
                context.replica.written(True)
                return routine
            case inputs.StoreFailed(cause):
                routine = reporter.not_saving == cause and not context.replica.saving
                reporter.file, reporter.not_saving = None, cause
                context.replica.written(False)
                return routine
            case inputs.Thought():
                self._bots.thought(event)
                return True
            case inputs.Tick(clock):
                context.clock = clock
                return self._tick()
            case inputs.Loaded(copy):
                self._loaded(copy)
            case inputs.Problem(text, fatal):
                if fatal:
                    context.ended = Dismissal(text)
                else:
                    context.news.notices.append(text)
            case inputs.Quit():
                self._quit()
            case _ if isinstance(event, inputs.NetworkInput):
                return self._network.take(event, self._match)
            case _:
                return self._obey(event)
        return False

    def _obey(self, order: orders.Order) -> bool:
        """An order that cannot be done changes nothing, and becomes a refusal or a notice."""
        name = ""
        if isinstance(order, orders.As):
            name, order = order.name, order.order
        try:
            self._carry_out(order, name)
        except RuleError as error:
            self._context.news.refusal = error.text
        except PacnetError as error:
            self._context.news.notices.append(error.text)
        return isinstance(order, orders.Play | orders.TellTeam | orders.SetPace)

    def _carry_out(self, order: orders.Order, name: str) -> None:
        context, match, role = self._context, self._match, self._match.role
        match order:
            case orders.Play(played, move):
                role.play(intent := Intent(played, move))
                context.intent = intent
            case orders.TellTeam(TeamChat(text)):
                if line := _chat_line(text):
                    match.team.say(TeamChat(line), name)
            case orders.TellTeam(what):
                match.team.say(what, name)
            case orders.ContinueWithout():
                match.go_on(name)
            case orders.TakeOffer():
                match.migration.take_offer()
            case orders.Rematch():
                match.migration.want_another()
                if role.hosting or role.link:
                    role.request(order, name)
            case orders.GoHome():
                self._going_home = True
            case orders.AskHint():
                self._bots.ask_hint()
            case orders.SetPace():
                self._bots.set_pace(order)
            case _ if not isinstance(order, orders.As) and (checked := _checked(order)):
                role.request(checked, name)

    def _tick(self) -> bool:
        """True if the table is calm. Then one look a second is enough."""
        context, match = self._context, self._match
        if beat := self._network.beat():
            context.replica.write_hard_state()
            match.team.repeat()
        match.team.flush()
        if not beat and context.steady and context.now - self._stirred > _CALM:
            return True
        self._network.tend(match)
        self._patience.check(match.role)
        if self._patience.runs_out(match.role):
            try:
                match.continue_by_itself()
            except PacnetError as error:
                context.news.notices.append(error.text)
        return False

    def _settle(self, ticked: bool) -> None:
        context = self._context
        while not context.ended:
            self._network.forget_ended(self._match)
            self._network.introduce(self._match)
            self._match.settle(ticked)
            if context.links.ended:
                continue
            if self._leave_by is not None or not (destination := self._match.migration.destination):
                break
            self._go_to(destination)
            if self._loading:
                return
        replica = context.replica
        self._landmark = replica.seating, replica.committed.seating, replica.over
        if context.replica.seating and context.me in context.people().values():
            context.sit = None
        self._network.settle(self._match)
        self._reporter.look(self._match.role, self._match.migration.offered)
        self._say_once(actions.Admit(context.table, context.state.passcode, frozenset(context.members())))
        if ticked:
            self._say_once(actions.Announce(self._announcement()))
            self._remember()

    def _finish(self) -> None:
        """Store, and only once that is answered tell the screen: it must never say "saved" too early."""
        context = self._context
        if context.intent and context.replica.committed.played > context.intent.played:
            context.intent = None
        self._bots.look(self._match.role)
        if self._store():
            return
        self._report()
        if context.ended or self._may_go():
            self._remember()
            context.replica.write_hard_state()
            self._store()
            context.actions.append(actions.Exit())
            self._exited = True

    def _store(self) -> bool:
        replica = self._context.replica
        if batch := replica.unwritten():
            self._context.actions.append(actions.Store(replica.log.header, *batch))
        return bool(batch)

    def _report(self) -> None:
        if update := self._reporter.report():
            self._context.actions.append(update)

    def _say_once(self, action: actions.Admit | actions.Announce | actions.Remember) -> None:
        if self._told.get(type(action)) != action:
            self._told[type(action)] = action
            self._context.actions.append(action)

    def _remember(self) -> None:
        context = self._context
        known = context.table.match, context.state, context.lobby if context.in_lobby else None
        if context.header and known != self._told.get(Memory):
            self._told[Memory] = known
            table = replace(context.table, number=context.number)
            context.actions.append(
                actions.Remember(Memory(table, context.state, known[2] and known[2].message()))
            )

    def _announcement(self) -> TxtRecord | None:
        """A host can be joined. One who has lost the table hopes to be found by it."""
        context, view = self._context, self._reporter.view
        if view.stage in (Stage.CONNECTING, Stage.CLOSED) or (context.replica.over and not context.stays):
            return None
        return TxtRecord.of(view) if self._match.role.hosting or contact(context) is Contact.WAITING else None

    def _quit(self) -> None:
        context = self._context
        if self._leave_by is None:
            self._leave_by = context.now + GOODBYE
            if not context.everyone_has_the_end:
                self._match.role.leave(self._going_home)
                self._match.role.settle(ticked=True)

    def _may_go(self) -> bool:
        context, replica = self._context, self._context.replica
        if self._leave_by is not None:
            seating = replica.committed.seating
            needed = seating and context.me in seating.roster and len(seating.roster) > 1
            return (
                not needed
                or not context.steady
                or context.everyone_has_the_end
                or context.now > self._leave_by
            )
        if not context.visitor.unattended or not replica.over or context.stays:
            return False
        if self._over_since is None:
            self._over_since = context.now
        return context.everyone_has_the_end or context.now - self._over_since > LAST_CALL

    def _arrive(self, arrival: Arrival) -> None:
        context, copy, memory = self._context, arrival.copy, arrival.memory
        context.sit = arrival.visitor.name if arrival.plays else None
        context.came_to_host = arrival.came_to_host
        if arrival.contact:
            context.heard_of[arrival.contact[0]] = arrival.contact[1]
        replica = Replica(copy.log, copy.standing) if copy else None
        same = replica is not None and replica.log.header.table.match == arrival.table.match
        context.earlier = None if same and not arrival.opens else replica
        context.state = replace(memory.state if memory else TableState(), passcode=arrival.passcode)
        if isinstance(arrival.opens, NewTable):
            self._begin(founding.new_table(context, arrival.opens))
        elif arrival.opens:
            visit, match = arrival.opens
            if memory and memory.table.number != match.header.table.number:
                context.change(standings=(), finished=0, matches=1, move_seconds=None)
            self._begin(founding.resumed(context, match, visit))
        else:
            here = memory is not None and memory.table.match == arrival.table.match
            context.replica = replica if replica and same else context.replica
            if memory and here:
                context.table = replace(context.table, number=memory.table.number)
                context.lobby = SeenLobby.of(memory.lobby) if memory.lobby else None
            else:
                context.change(version=(0, 0))
            self._match = MatchMachine(context, self._left_behind, None)

    def _go_to(self, destination: Table | NewMatch | Log) -> None:
        context, old = self._context, self._match
        if isinstance(destination, Log) and destination.header.table.match == context.table.match:
            old.migration.destination = None
            old.step_down()
            old.migration.take_result(destination)
            return
        new = destination if isinstance(destination, NewMatch) else None
        table = _table_of(destination)
        self._reporter.look(old.role, offer=False)
        self._report()
        context.replica.write_hard_state()
        self._store()
        self._network.leave_match(hosts_the_next=bool(new))
        people = [name for name, computer in context.people().items() if computer == context.me]
        if any(seat.owner == context.me for seat in context.seats):
            context.sit = people[0]
        if context.replica.seating:
            context.earlier = context.replica
            if context.replica.over or table.number > context.number:
                self._left_behind.add(context.table.match)
        context.heard_of = {peer: known for peer, known in context.contacts().items() if peer != context.me}
        context.state = founding.after_match(context)
        context.intent, context.adrift_since, self._over_since = None, context.now, None
        not_saving, self._reporter = self._reporter.not_saving, Reporter(context)
        self._reporter.not_saving = not_saving
        if new:
            self._begin(new)
        else:
            context.table, context.lobby = table, None
            self._loading = (destination if isinstance(destination, Log) else None,)
            context.actions.append(actions.Load(table.match))

    def _begin(self, new: NewMatch) -> None:
        context = self._context
        context.table, context.state, context.lobby = new.lobby.header.table, new.state, new.lobby.seen()
        context.replica = Replica(Log(), HardState(), context.replica.saving)
        self._match = MatchMachine(context, self._left_behind, new)

    def _loaded(self, copy: LogFile | None) -> None:
        context, loading = self._context, self._loading
        # A computer with no file may once have had one, so it is doubtful until it has caught up.
        log, hard_state = (copy.log, copy.standing) if copy else (Log(), HardState(doubtful=True))
        context.replica = Replica(log, hard_state, context.replica.saving)
        self._loading, self._match = None, MatchMachine(context, self._left_behind, None)
        if loading and loading[0]:
            self._match.migration.take_result(loading[0])


def _table_of(destination: Table | NewMatch | Log) -> Table:
    if isinstance(destination, NewMatch):
        return destination.lobby.header.table
    return destination.header.table if isinstance(destination, Log) else destination


def _checked(order: orders.HostOrder | orders.SetGame) -> orders.HostOrder | orders.SetGame | None:
    """As it can cross the network. None if there is nothing to say. Raises PacnetError."""
    if isinstance(order, orders.Say):
        return orders.Say(line) if (line := _chat_line(order.text)) else None
    if isinstance(order, orders.AddPlayer):
        return orders.AddPlayer(check_name(clean_name(order.name)))
    return order


def _chat_line(text: str) -> str:
    if len(text) > limits.CHAT_LENGTH:
        raise PacnetError("a chat line has at most {most} characters", most=limits.CHAT_LENGTH)
    return printable(" ".join(text.split()))
