"""Following a host: check each entry, store it, acknowledge it."""

from pacnet.match.errors import MatchError
from pacnet.match.header import Header
from pacnet.protocol.lobby import SeenLobby
from pacnet.protocol.node import Link, Node
from pacnet.protocol.wire.messages import Ack, Dismissal, Entries, ForGuest, LobbyState, MoveRefused, Notice
from pacnet.text import say


class Guest:
    """It lasts for one link and one term."""

    def __init__(self, node: Node, link: Link) -> None:
        self._node = node
        self.link = link
        self.term = node.replica.term
        self.lobby: SeenLobby | None = None
        #: So many entries are known to be the same as the host's.
        self._matched = node.replica.commit
        #: Whether this machine has at some time had all of this host's log.
        self.caught_up = False

    @property
    def majority(self) -> bool:
        return bool(self.link.status and self.link.status.majority)

    def receive(self, message: ForGuest) -> None:
        node = self._node
        try:
            match message:
                case Entries() if (
                    message.term == self.term == node.replica.term and message.first <= self._matched
                ):
                    self._take(message)
                case LobbyState(header, seats, resumed_at, scores):
                    self.lobby = SeenLobby(Header.from_plain(header), seats, resumed_at, scores)
                case MoveRefused(_, rule):
                    node.refusal = rule
                case Notice(text):
                    node.notices.append(text)
        except MatchError as error:
            node.ended = Dismissal(
                say(
                    "the host broke the rules ({cause}), so this computer has left and kept its copy",
                    cause=error.text,
                )
            )

    def _take(self, piece: Entries) -> None:
        replica = self._node.replica
        log = replica.log
        for index, raw in enumerate(piece.entries, piece.first):
            if index >= len(log) or log.entries[index].raw != raw:
                replica.put(raw, index)
        self._matched = max(self._matched, piece.first + len(piece.entries))
        replica.commit = max(replica.commit, min(piece.commit, self._matched))
        if piece.last:
            self.caught_up = True
            replica.doubtful = False
        if piece.entries:
            self._node.send(self.link, Ack(piece.term, piece.first + len(piece.entries)))
