"""All that is settled before the first roll."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Self

import msgspec
from msgspec import Struct

from pacnet import limits
from pacnet.rules.deck import Deck
from pacnet.rules.errors import SetupError
from pacnet.rules.maze import Maze
from pacnet.rules.options import Options
from pacnet.text import excerpt
from pacnet_resources import resource


@cache
def classic_maze() -> Maze:
    return Maze(resource("mazes", "classic.maze").read_text("utf-8").split())


@cache
def classic_deck() -> Deck:
    return msgspec.json.decode(resource("decks", "classic.json").read_bytes(), type=Deck)


def checked(value: object, kind: Any, what: str) -> Any:
    """Plain data as the type that it must have. Raises SetupError, in the type's own words if it has any."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        cause = error.__cause__.text if isinstance(error.__cause__, SetupError) else excerpt(error, 160)
        raise SetupError("{what}: {cause}", what=what, cause=cause) from None


class Game(Struct, frozen=True, kw_only=True):
    """The number of seats, the maze, the deck and the options. `Game()` is the classic game for two."""

    seats: int = 2
    maze: Maze = msgspec.field(default_factory=classic_maze)
    deck: Deck = msgspec.field(default_factory=classic_deck)
    options: Options = msgspec.field(default_factory=Options)

    def __post_init__(self) -> None:
        if self.seats not in limits.PLAYERS:
            raise SetupError(
                "a match has {least} to {most} players, not {count}",
                least=limits.PLAYERS[0],
                most=limits.PLAYERS[-1],
                count=self.seats,
            )

    @classmethod
    def from_header(cls, header: Mapping[str, object]) -> Self:
        """The game that the first line of a match describes."""
        if missing := [key for key in ("players", "rules", "maze", "deck") if key not in header]:
            raise SetupError("the header has no “{key}”", key=missing[0])
        rules = checked(header["rules"], dict[str, Any], "rules")
        if missing := [key for key in Options.__struct_fields__ if key not in rules]:
            raise SetupError("the header's rules have no “{key}”", key=missing[0])
        rows = checked(header["maze"], list[str], "maze")
        try:
            maze = classic_maze() if tuple(rows) == classic_maze().rows else Maze(rows)
        except SetupError as error:
            raise SetupError("{what}: {cause}", what="maze", cause=error.text) from None
        return cls(
            seats=len(checked(header["players"], list[str], "players")),
            maze=maze,
            deck=checked(header["deck"], Deck, "deck"),
            options=checked(rules, Options, "rules"),
        )

    def to_header(self, players: tuple[str, ...]) -> dict[str, Any]:
        """The first line of a match, as plain data."""
        return {
            "format": "pacnet-match",
            "version": 1,
            "players": players,
            "rules": msgspec.to_builtins(self.options),
            "maze": self.maze.rows,
            "deck": msgspec.to_builtins(self.deck),
        }
