"""Whom a screen stands for at a table, and so what it may do."""

from collections.abc import Sequence
from typing import NamedTuple

from pacnet.match.players import Player
from pacnet.present.evening.offers import Confirmation, Offer, Role
from pacnet.present.language import Language
from pacnet.table.orders import As, HostOrder, Order, SetGame, TellTeam
from pacnet.table.view import Contact, SeatView, TableView, WaitingView
from pacnet.text import Text, say


class Person(NamedTuple):
    view: TableView
    language: Language
    #: One of this computer's people. None is all of them, and a name that nobody has only looks on.
    name: str | None = None

    @property
    def seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.view.seats) if self.owns(seat)]

    @property
    def waiting(self) -> WaitingView | None:
        return next(filter(self.owns, self.view.waiting), None)

    @property
    def names(self) -> list[str]:
        return [each.name for each in self._everyone if self.owns(each)]

    @property
    def organises(self) -> bool:
        return self.view.organising and (self.name is None or self.view.organiser in self.names)

    @property
    def plays(self) -> bool:
        """Whether they may pause, and let a bot stand in."""
        return bool(self.seats) or self.organises

    @property
    def ready(self) -> bool:
        marks = [each.ready for each in self._everyone if self.owns(each)]
        return bool(marks) and all(marks)

    @property
    def heard(self) -> bool:
        """Whether there is a host, and one that knows the evening's orders."""
        return self.view.contact is Contact.GOOD and not self.view.outdated_host

    @property
    def others(self) -> list[SeatView | WaitingView]:
        """The people at other screens who are here."""
        seated = (seat for seat in self.view.seats if is_attended(seat))
        everyone: list[SeatView | WaitingView] = [*seated, *self.view.waiting]
        return [each for each in everyone if not self.owns(each)]

    def owns(self, who: SeatView | WaitingView) -> bool:
        return who.mine and self.name in (None, who.name)

    def signed(self, order: Order) -> Order:
        """The order as this person gives it."""
        if self.name is not None and isinstance(order, HostOrder | SetGame | TellTeam):
            return As(self.name, order)
        return order

    def offer(
        self,
        key: str,
        label: Text,
        order: Order,
        role: Role = "",
        *,
        enabled: bool = True,
        chosen: bool = False,
        asks: tuple[Text, Text, Text] | None = None,
    ) -> Offer:
        """`asks` is the title, the text and the agreeing answer of a question to put first."""
        words = self.language.words
        confirmation = Confirmation(*map(words, asks)) if asks else None
        return Offer(key, words(label), self.signed(order), role, enabled, chosen, confirmation)

    @property
    def _everyone(self) -> tuple[SeatView | WaitingView, ...]:
        return (*self.view.seats, *self.view.waiting)


def is_attended(seat: SeatView) -> bool:
    """Whether a person sits there now."""
    return not (seat.open or seat.bot or seat.away or seat.unattended)


def player_in(seat: SeatView) -> Player:
    """Who makes the seat's moves now."""
    owned = seat.away or seat.computer is not None
    return Player.stand_in(seat.name) if seat.bot and owned else Player(seat.name, bool(seat.bot))


def is_bots_own(seat: SeatView) -> bool:
    """Whether a bot has the seat for good, and does not stand in."""
    return bool(seat.bot) and player_in(seat).stands_in_for is None


def listed(names: Sequence[str]) -> str | Text:
    *first, last = names
    return say("{first} and {last}", first=", ".join(first), last=last) if first else last
