"""How a match ended. It is kept apart from the table, which may close while the results are read."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from pacnet.match.timeline import Moment
from pacnet.rules.effects import Ate, Caught, GhostEaten
from pacnet.rules.wording import marked
from pacnet.table.view import TableView
from pacnet.text import printable


class Standing(NamedTuple):
    place: int
    name: str
    mine: bool
    score: int
    #: Eaten as Pac-Man.
    dots: int
    ghosts: int
    #: Made as a ghost.
    catches: int
    #: What follows the score of one who had extra lives.
    mark: str = ""


class Outcome(NamedTuple):
    #: The winners first.
    standings: tuple[Standing, ...]
    file: Path | None

    @classmethod
    def of(cls, view: TableView, moments: Sequence[Moment]) -> Self:
        dots, ghosts, catches = Counter[int](), Counter[int](), Counter[int]()
        for before, _, effects, _ in moments:
            for effect in effects:
                match effect:
                    case Ate(food="dot"):
                        dots[before.round] += 1
                    case GhostEaten():
                        ghosts[before.round] += 1
                    case Caught(ghost=ghost):
                        catches[before.seat_of(ghost)] += 1
        last = moments[-1].after
        standings = [
            Standing(
                place,
                printable(seat.name),
                seat.mine,
                last.scores[n],
                dots[n],
                ghosts[n],
                catches[n],
                marked("", last.game.options, n),
            )
            for n, (place, seat) in enumerate(zip(last.places(), view.seats, strict=True))
        ]
        return cls(
            standings=tuple(sorted(standings, key=lambda standing: standing.place)),
            file=Path(view.file) if view.file else None,
        )

    @property
    def winners(self) -> tuple[Standing, ...]:
        return tuple(standing for standing in self.standings if standing.place == 1)
