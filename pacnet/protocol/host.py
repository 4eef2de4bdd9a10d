"""The one machine that appends: it checks moves, draws dice and cards, and serves the log."""

from collections.abc import Callable

from pacnet import limits
from pacnet.match.errors import MatchError
from pacnet.match.seating import Chat, Seating
from pacnet.protocol.followers import Followers
from pacnet.protocol.lobby import Lobby
from pacnet.protocol.node import Link, Node
from pacnet.protocol.seats import SeatError
from pacnet.protocol.usher import Usher
from pacnet.protocol.wire.messages import (
    Ack,
    ChatLine,
    Follow,
    ForHost,
    Goodbye,
    Intent,
    MoveRefused,
    Notice,
    Sit,
    Stand,
)
from pacnet.rules import Decision, RuleError, pending
from pacnet.rules.chance import Chance, draw
from pacnet.rules.position import decision
from pacnet.rules.routes import forced_move
from pacnet.text import PacnetError, printable

#: Gives the source of chance for the event that follows so many others.
Dice = Callable[[int], Chance]


class Host:
    def __init__(self, node: Node, dice: Dice, lobby: Lobby | None = None) -> None:
        self._node = node
        self._dice = dice
        self.followers = Followers(node)
        self.usher = Usher(node, self.followers, lobby)
        self._lobby_told: object = None
        self._dealt: int | None = None
        if seating := node.replica.seating:
            # Nothing of earlier terms commits until an entry of this one does. Any entry will do.
            node.replica.append(Seating(seating.seats, seating.roster))

    @property
    def majority(self) -> bool:
        return bool(self.usher.lobby) or self._node.replica.is_majority(self.usher.present())

    def receive(self, link: Link, message: ForHost) -> bool:
        """True if the message was asked for, and so costs the sender none of its allowance."""
        follower = self.followers.get(link)
        if isinstance(message, Follow):
            if message.term == self._node.replica.term:
                self.usher.admit(link, message)
                if self.usher.lobby:
                    self._node.send(link, self.usher.lobby.state())
        elif follower and isinstance(message, Ack):
            return self.followers.acknowledge(follower, message)
        elif follower and not isinstance(message, Ack):
            try:
                return self.request(link.peer, message)
            except PacnetError as error:
                refusal = MoveRefused(message.played, error.text) if isinstance(message, Intent) else None
                self._node.send(link, refusal or Notice(error.text))
        return False

    def request(self, sender: str, message: Intent | ChatLine | Sit | Stand | Goodbye) -> bool:
        """From a guest or from this machine's own player. True if it was a move, and was made."""
        seats = [number for number, seat in enumerate(self.usher.seats) if seat.owner == sender]
        match message:
            case Intent():
                return self.play(message, sender)
            case Goodbye():
                self.usher.leaving.add(sender)
            case _ if not seats and sender != self._node.me:
                raise SeatError("only players can do that")
            case ChatLine(text):
                self._chat(seats, text)
            case Sit(name):
                self.usher.seat_player(sender, name)
            case Stand(seat):
                self.usher.free(seat, by=sender)
        return False

    def play(self, intent: Intent, sender: str | None) -> bool:
        """Raises RuleError. With no sender, the host itself moves for a bot or a late player."""
        replica = self._node.replica
        if self.usher.lobby:
            raise RuleError("the match has not started")
        timeline = replica.log.timeline
        if intent.played < len(timeline) and timeline.moments[intent.played].event == intent.move:
            return False
        if intent.played != len(timeline):
            raise RuleError("that move is for another position than the one on the table")
        due = decision(timeline.last)
        if due and sender is not None and (seat := self.usher.seats[due.seat]).owner != sender:
            raise RuleError("it is not your move: {name} is to move", name=seat.name)
        try:
            replica.append(intent.move)
        except MatchError as error:
            raise RuleError(error.text) from None
        return True

    def settle(self, ticked: bool) -> None:
        """Do all that follows from what has just happened."""
        self.followers.forget_closed(ticked)
        if lobby := self.usher.lobby:
            lobby.release(present := self.usher.present())
            if not (lobby.start_when_full and lobby.is_full(present)):
                self._tell_lobby(lobby)
                return
            self.usher.start()
        self._deal()
        if ticked:
            self.usher.adjust_roster()
        self.followers.commit()
        self.followers.serve(ticked)

    def _deal(self) -> None:
        """Roll, draw and make forced moves, until somebody has a choice."""
        replica = self._node.replica
        timeline = replica.log.timeline
        while self._dealt != len(timeline):
            self._dealt = len(timeline)
            due = pending(timeline.last)
            if isinstance(due, Decision):
                if move := forced_move(timeline.last):
                    replica.append(move)
            elif due:
                replica.append(draw(due, self._dice(len(timeline))))

    def _chat(self, seats: list[int], text: str) -> None:
        log = self._node.replica.log
        if not seats or self.usher.lobby:
            raise SeatError("only players can chat, once the match has started")
        if log.tip.size > limits.LOG_WITH_CHAT:
            raise SeatError("the match file is nearly full, so chat is switched off")
        # At a computer with several players, the one who is to move has the keyboard.
        due = decision(log.timeline.last)
        self._node.replica.append(Chat(due.seat if due and due.seat in seats else seats[0], printable(text)))

    def _tell_lobby(self, lobby: Lobby) -> None:
        if (current := (lobby.header, lobby.seats, len(lobby.timeline))) != self._lobby_told:
            self._lobby_told = current
            state = lobby.state()
            for follower in (*self.followers.players.values(), *self.followers.watchers.values()):
                self._node.send(follower.link, state)
