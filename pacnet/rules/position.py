"""A position, and what it waits for."""

from enum import Enum, auto

from msgspec import Struct

from pacnet.rules.game import Game
from pacnet.rules.pieces import GHOSTS, Colour, Ghost, Piece


class Phase(Enum):
    ROLL = auto()
    PACMAN = auto()
    CARD = auto()
    GHOSTS = auto()
    OVER = auto()


class Position(Struct, frozen=True, kw_only=True):
    """Everything on the table at one moment. Sets of spaces or cards are the bits of an integer."""

    game: Game
    scores: tuple[int, ...]
    #: From 0, so it is also the seat that plays Pac-Man.
    round: int
    level: int = 1
    turn: int = 1
    lives: int
    phase: Phase = Phase.ROLL
    pacman: int
    #: In the order of GHOSTS.
    ghosts: tuple[Ghost, ...]
    dots: int
    pellets: int
    #: The points of the fruit that lies on the maze's fruit space.
    fruit: int | None = None
    #: Power moves left, counting the one that is being made.
    power: int = 0
    #: The last roll and the last card of this round.
    dice: tuple[int, ...] = ()
    card: int | None = None
    #: How many ghosts of that card have moved.
    moved: int = 0
    #: The cards that are out of the deck.
    drawn: int = 0

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def moves_since_card(self) -> int:
        """Unlike `moved`, this is 0 once the card is spent."""
        return self.moved if self.phase is Phase.GHOSTS else 0

    def ghost(self, colour: Colour) -> Ghost:
        return self.ghosts[GHOSTS.index(colour)]

    def seat_of(self, piece: Piece) -> int:
        """The seat that plays a piece in this round."""
        if piece == "pacman":
            return self.round
        return (self.round + 1 + GHOSTS.index(piece) % (self.game.seats - 1)) % self.game.seats

    def pieces_of(self, seat: int) -> tuple[Piece, ...]:
        if seat == self.round:
            return ("pacman",)
        return tuple(ghost for ghost in GHOSTS if self.seat_of(ghost) == seat)

    def cards_left(self) -> tuple[int, ...]:
        """The cards that the next draw can give, each as likely as the others."""
        return tuple(card for card in range(self.game.deck.in_play(self.level)) if not self.drawn >> card & 1)

    def places(self) -> tuple[int, ...]:
        """Each seat's place by score, from 1. Equal scores share the place."""
        return tuple(1 + sum(other > score for other in self.scores) for score in self.scores)


class Decision(Struct, frozen=True):
    seat: int
    piece: Piece
    steps: int


class DiceDue(Struct, frozen=True):
    count: int


class CardDue(Struct, frozen=True):
    cards: tuple[int, ...]


def pending(position: Position) -> Decision | DiceDue | CardDue | None:
    """What must happen next, or None when the match is over."""
    if position.phase is Phase.ROLL:
        return DiceDue(1 if position.power else 3)
    if position.phase is Phase.CARD:
        return CardDue(position.cards_left())
    return decision(position)


def decision(position: Position) -> Decision | None:
    """The move that is due, if it is a move that is due."""
    if position.phase is Phase.PACMAN:
        return Decision(position.round, "pacman", sum(position.dice))
    if position.phase is Phase.GHOSTS:
        assert position.card is not None
        ghost, steps = position.game.deck[position.card][position.moved]
        return Decision(position.seat_of(ghost), ghost, steps)
    return None
