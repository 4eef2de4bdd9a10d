"""The five pieces."""

from typing import Literal

from msgspec import Struct

Colour = Literal["red", "pink", "cyan", "orange"]
Piece = Literal["pacman", "red", "pink", "cyan", "orange"]

GHOSTS: tuple[Colour, ...] = ("red", "pink", "cyan", "orange")


class Ghost(Struct, frozen=True, gc=False):
    """Where a ghost stands. Its heading is kept as the space that it may not step back onto."""

    space: int
    came_from: int | None = None
    eyes: bool = False
