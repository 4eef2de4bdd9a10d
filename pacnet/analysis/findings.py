"""What the analysis of a match finds. `review` finds it, and `report` puts it together.

An `index` counts the events before the one meant: it is `timeline.moments[index]`, and it was played in
`timeline.position(index)`.
"""

from typing import Literal

from msgspec import Struct

from pacnet.rules.pieces import Piece
from pacnet.text import Text

Mistake = Literal["needless_risk", "missed_catch"]


class RatedMove(Struct, frozen=True):
    """A move, played or proposed."""

    path: str
    end: int
    points: int
    #: Pac-Man's move: the chance that he is caught before he rolls again.
    #: A ghost's move: 1 if it catches him or leaves a later ghost of the card able to, else 0.
    risk: float


class MoveReview(Struct, frozen=True, kw_only=True):
    index: int
    #: From 0, so it is also the seat that plays Pac-Man.
    round: int
    turn: int
    #: Who made the move.
    seat: int
    piece: Piece
    #: Pac-Man's score after it.
    score: int
    played: RatedMove
    #: What the hard bot would have played. Where a move is forced, it is the one played.
    bot: RatedMove
    caught: bool
    mistake: Mistake | None


class Luck(Struct, frozen=True, kw_only=True):
    """A roll or a card, against the average of all that could have come."""

    index: int
    round: int
    turn: int
    kind: Literal["dice", "card"]
    #: The pips of the dice, or the steps of all four ghosts.
    steps: int
    expected_steps: float
    #: Dice: the risk of the safest move that they allow. A card: 1 if it allows a catch, else 0.
    danger: float
    expected_danger: float

    @property
    def fortune(self) -> float:
        """The lives that chance gave Pac-Man here, or took from him if negative."""
        return self.expected_danger - self.danger


class SeatReport(Struct, frozen=True, kw_only=True):
    """Luck is that of the seat's round as Pac-Man. Mistakes are from both roles."""

    seat: int
    score: int
    pips: int
    expected_pips: float
    #: Cards that allowed a catch.
    deadly_cards: int
    expected_deadly_cards: float
    #: In lives: above 0 is good luck.
    dice_luck: float
    card_luck: float
    needless_risks: int
    missed_catches: int


class TurningPoint(Struct, frozen=True):
    index: int
    text: Text


class Analysis(Struct, frozen=True, kw_only=True):
    """Each part is in the order of the match."""

    moves: tuple[MoveReview, ...]
    luck: tuple[Luck, ...]
    seats: tuple[SeatReport, ...]
    turning_points: tuple[TurningPoint, ...]
