"""The changes that can be made to a row of seats, in the lobby and in play."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from pacnet import limits
from pacnet.bot_levels import BOT_NAMES, Level
from pacnet.match.header import check_name
from pacnet.match.seating import Seat
from pacnet.text import PacnetError, clean_name

Seats = tuple[Seat, ...]

STAND_IN: Level = "normal"


class SeatError(PacnetError):
    """A seat cannot be given or changed as asked."""


def first_open(seats: Seats) -> int | None:
    return next((number for number, seat in enumerate(seats) if seat.open), None)


def owners(seats: Seats) -> set[str]:
    return {seat.owner for seat in seats if seat.owner}


def with_player(seats: Seats, owner: str, name: str, number: int | None = None) -> Seats:
    number = _open(seats, number)
    return _with(seats, number, Seat(distinct(check_name(name), _other_names(seats, number)), owner))


def with_bot(
    seats: Seats, level: Level, number: int | None, present: Collection[str], away: Collection[str] = ()
) -> Seats:
    """`present` are computers, and `away` the names of phones that have left theirs."""
    if number is None or seat_at(seats, number).owner is None:
        number = _open(seats, None) if number is None else number
        # A bot whose level is changed keeps its name.
        taken = {name.casefold() for name in _other_names(seats, number)}
        fresh = next(name for name in BOT_NAMES if name.casefold() not in taken)
        return _with(seats, number, Seat(seats[number].name if seats[number].bot else fresh, None, level))
    if seats[number].owner in present and seats[number].name not in away:
        raise SeatError("{name} is here, and plays for themselves", name=seats[number].name)
    return _with(seats, number, replace(seats[number], bot=level))


def with_stand_ins(seats: Seats, present: Collection[str], away: Collection[str]) -> Seats:
    """A bot for every seat that nobody here plays."""
    for number, seat in enumerate(seats):
        if not seat.bot and (seat.owner not in present or seat.name in away):
            seats = with_bot(seats, STAND_IN, number, ())
    return seats


def without_stand_ins(seats: Seats, owner: str, phones: Collection[str]) -> Seats:
    """A phone's stand-in stays until the phone itself is back."""
    return tuple(
        replace(seat, bot=None) if seat.owner == owner and seat.name not in phones else seat for seat in seats
    )


def freed(seats: Seats, number: int, keep_name: bool) -> Seats:
    name = seat_at(seats, number).name
    return _with(seats, number, Seat(name if keep_name else ""))


def seat_at(seats: Seats, number: int) -> Seat:
    if number not in range(len(seats)):
        raise SeatError("there is no such seat")
    return seats[number]


def _open(seats: Seats, number: int | None) -> int:
    number = first_open(seats) if number is None else number
    if number is None or not seat_at(seats, number).open:
        raise SeatError("every seat is taken")
    return number


def _with(seats: Seats, number: int, seat: Seat) -> Seats:
    return (*seats[:number], seat, *seats[number + 1 :])


def _other_names(seats: Seats, number: int) -> list[str]:
    return [seat.name for other, seat in enumerate(seats) if other != number]


def distinct(wanted: str, others: Iterable[str]) -> str:
    """The name, with a number after it if someone else has it."""
    wanted = clean_name(wanted) or "Player"
    taken = {name.casefold() for name in others}
    name, count = wanted, 1
    while name.casefold() in taken:
        count += 1
        name = f"{wanted[: limits.NAME_LENGTH - 1 - len(str(count))]} {count}"
    return name
