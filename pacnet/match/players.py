"""A player as the credits name them: a person, a bot with a seat of its own, or a bot that stands in."""

from typing import Annotated, Self

from msgspec import Meta, Struct

from pacnet import limits
from pacnet.text import Text, printable, say

Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]


class Player(Struct, frozen=True, omit_defaults=True):
    name: Name
    bot: bool = False
    #: Only a stand-in has this. Its own name is never that player's, so nobody is credited by mistake.
    stands_in_for: Name | None = None

    @classmethod
    def stand_in(cls, absent: str) -> Self:
        return cls("Bot", True, absent)

    @property
    def seat_name(self) -> str:
        """The name on the seat that this player plays."""
        return self.name if self.stands_in_for is None else self.stands_in_for

    @property
    def label(self) -> Text:
        """What to show. A bot is always marked as one."""
        if self.stands_in_for:
            return say("Bot for {name}", name=printable(self.stands_in_for))
        if self.bot:
            return say("{name} (bot)", name=printable(self.name))
        return Text("{name}", {"name": printable(self.name)})


class Handover(Struct, frozen=True, array_like=True):
    """After so many events, a seat is played by the player with this index."""

    played: Annotated[int, Meta(ge=0, lt=2**32)]
    seat: Annotated[int, Meta(ge=0, lt=limits.PLAYERS[-1])]
    player: Annotated[int, Meta(ge=0, lt=limits.CREDITED_PLAYERS)]


class PlayedBy(Struct, frozen=True):
    """Who played the events that a file holds without their seatings."""

    players: Annotated[tuple[Player, ...], Meta(max_length=limits.CREDITED_PLAYERS)] = ()
    handovers: Annotated[tuple[Handover, ...], Meta(max_length=limits.HANDOVERS)] = ()

    def __post_init__(self) -> None:
        if any(handover.player >= len(self.players) for handover in self.handovers):
            raise ValueError("a handover names a player who is not listed")

    def player(self, played: int, seat: int) -> Player | None:
        """Who plays the seat after so many events, if that is told. Handovers are in order of play."""
        told = (each for each in reversed(self.handovers) if each.seat == seat and each.played <= played)
        return next((self.players[each.player] for each in told), None)
