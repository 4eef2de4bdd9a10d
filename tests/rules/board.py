"""A small table on which a test places the pieces and plays a few events."""

from msgspec.structs import replace

from pacnet.rules import Deck, Draw, Game, Maze, Move, Options, Roll, apply, pending, start, walk
from pacnet.rules.pieces import GHOSTS, Ghost
from pacnet.rules.position import Phase

# A ring with a tunnel. The gate is at (4, 1), the pen at (4, 2), the start at (4, 5); (4, 6) is a dead end.
RING = (
    "#########",
    "#.--G--.#",
    "#-##=##-#",
    "--##=##--",
    "#-#####-#",
    "#o..S-F.#",
    "####-####",
    "#########",
)


def card(steps=1, order=GHOSTS):
    return tuple((colour, steps) for colour in order)


class Board:
    def __init__(self, rows=RING, seats=2, blue=None, yellow=(), **options):
        self.maze = Maze(rows)
        game = Game(
            seats=seats, maze=self.maze, deck=Deck(blue or (card(),), yellow), options=Options(**options)
        )
        self.position = start(game)
        self.effects = ()

    def set(self, **fields):
        self.position = replace(self.position, **fields)
        return self

    def put(self, piece, x, y, came_from=None, eyes=False):
        space = self.maze.at(x, y)
        if piece == "pacman":
            return self.set(pacman=space)
        ghosts = list(self.position.ghosts)
        ghosts[GHOSTS.index(piece)] = Ghost(space, came_from and self.maze.at(*came_from), eyes)
        return self.set(ghosts=tuple(ghosts))

    def leave_dots(self, *places):
        return self.set(dots=sum(1 << self.maze.at(*place) for place in places))

    def play(self, event):
        self.position, self.effects = apply(self.position, event)
        return self

    def roll(self, *dice):
        return self.play(Roll(dice))

    def move(self, path):
        return self.play(Move(pending(self.position).piece, path))

    def draw(self, number=0):
        """Pac-Man passes his move, so that a test can go straight to the ghosts."""
        return self.set(phase=Phase.CARD).play(Draw(number))

    def finish_card(self):
        """Each ghost that is left takes its first legal steps."""
        while hasattr(pending(self.position), "piece"):
            begun = walk(self.position)
            while steps := begun.legal_steps():
                begun.take(next(iter(steps)))
            self.move(begun.path)
        return self

    def get_caught(self):
        """Pac-Man walks into red, on the empty space beside the start."""
        return self.put("pacman", 4, 5).put("red", 5, 5).roll(1, 1, 1).move("R")

    def where(self, piece):
        return self.maze.xy(self.position.pacman if piece == "pacman" else self.position.ghost(piece).space)

    def has(self, food, x, y):
        return bool(getattr(self.position, food) >> self.maze.at(x, y) & 1)

    def steps(self, path=""):
        return set(walk(self.position, path).legal_steps())

    @property
    def score(self):
        return self.position.scores[0]

    @property
    def due(self):
        return pending(self.position)
