"""Positions laid out by hand, and a table without a network."""

from msgspec.structs import replace

from pacnet.match.header import Header, Table, TableOptions
from pacnet.match.timeline import Moment, Timeline
from pacnet.rules import Deck, Draw, Game, Move, Roll, apply, start
from pacnet.rules.pieces import GHOSTS, Ghost
from pacnet.rules.position import Phase
from pacnet.table.view import SeatView, Stage, TableView, Update

NAMES = ("Ada", "Bedřich", "Cyril", "Dana", "Emil")
at = Game().maze.at
#: Red and then pink have a choice with it, while cyan and orange cannot leave the pen or have none.
ONE_CARD = Deck(((("red", 3), ("pink", 4), ("cyan", 1), ("orange", 1)),))
#: Up to the first card.
OPENING = (Roll((1, 1, 1)), Move("pacman", "LLL"), Draw(0))


def pacman_to_move(steps, game=None, **changes):
    return replace(start(game or Game()), phase=Phase.PACMAN, dice=(steps,), **changes)


def ghosts_to_move(card, seats=2, pacman=None, **ghosts):
    """`red=Ghost(…)` puts a ghost on the board. The others are in the pen."""
    first = start(Game(seats=seats, deck=Deck((tuple(card.items()),))))
    placed = tuple(ghosts.get(colour, Ghost(first.game.maze.pen)) for colour in GHOSTS)
    return replace(first, phase=Phase.GHOSTS, card=0, ghosts=placed, pacman=pacman or first.pacman)


def moment_of(position, event):
    after, effects = apply(position, event)
    return Moment(position, event, effects, after)


class Fed:
    """The test plays the runtime: it sends updates to `receive`, and reads the orders."""

    def __init__(self, game=None, mine=(0,), names=NAMES, **options):
        self.orders = []
        game = game or Game()
        names = names[: game.seats]
        header = Header(game=game, players=names, table=Table(match="ab", options=TableOptions(**options)))
        seats = tuple(SeatView(name=name, mine=seat in mine) for seat, name in enumerate(names))
        self.view = TableView(
            stage=Stage.PLAYING, header=header, seats=seats, move_seconds=header.table.options.move_seconds
        )
        self.timeline = Timeline(game)

    def play(self, *events):
        played = len(self.timeline)
        self.tell(played=played, moments=tuple(self.timeline.play(event) for event in events))

    def tell(self, **news):
        self.receive(Update(view=self.view, **news))

    def change(self, seats=(), **changes):
        """`seats` maps a seat to its changes."""
        changed = tuple(replace(seat, **dict(seats).get(n, {})) for n, seat in enumerate(self.view.seats))
        self.view = replace(self.view, seats=changed, **changes)
        self.tell()

    def sent(self, kind):
        return [order for order in self.orders if isinstance(order, kind)]
