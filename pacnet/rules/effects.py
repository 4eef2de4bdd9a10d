"""What an event brought about, in order. Animation, sound and narration read these, not the rules.

Where an effect has a `step`, it happened on entering that space of the move, counted from 1.
"""

from typing import Literal

from msgspec import Struct

from pacnet.rules.pieces import Colour, Piece

Food = Literal["dot", "pellet", "fruit", "section"]


class Moved(Struct, frozen=True):
    piece: Piece
    path: str
    #: The space where the piece stood, then each one that it entered.
    spaces: tuple[int, ...]


class Ate(Struct, frozen=True, gc=False):
    """A pellet also gives power. A section is the bonus for the last dot of a quarter."""

    food: Food
    space: int
    points: int
    step: int


class GhostEaten(Struct, frozen=True):
    ghost: Colour
    space: int
    points: int
    step: int


class FruitPlaced(Struct, frozen=True):
    points: int
    step: int


class PowerEnded(Struct, frozen=True):
    pass


class Revived(Struct, frozen=True):
    """Eyes reached the pen, and hunt again."""

    ghost: Colour


class Caught(Struct, frozen=True):
    ghost: Colour
    space: int
    lives_left: int


class LevelCleared(Struct, frozen=True):
    level: int


class RoundEnded(Struct, frozen=True):
    seat: int
    score: int
    why: Literal["caught", "turn_limit"]


class MatchEnded(Struct, frozen=True):
    scores: tuple[int, ...]


Effect = (
    Moved
    | Ate
    | GhostEaten
    | FruitPlaced
    | PowerEnded
    | Revived
    | Caught
    | LevelCleared
    | RoundEnded
    | MatchEnded
)
