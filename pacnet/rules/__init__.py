"""The rules of the game, as a pure library. The names in `__all__` are pacnet's public Python surface.

>>> position = start(Game())
>>> position, effects = apply(position, Roll((1, 1, 1)))
>>> pending(position)
Decision(seat=0, piece='pacman', steps=3)
>>> position, effects = apply(position, Move("pacman", "LLL"))
>>> position.scores
(30, 0)
"""

from pacnet.rules.deck import Deck
from pacnet.rules.errors import RuleError, SetupError
from pacnet.rules.events import Draw, Event, Move, Roll, read_event, write_event
from pacnet.rules.game import Game
from pacnet.rules.maze import Maze
from pacnet.rules.options import Options
from pacnet.rules.play import apply, start
from pacnet.rules.position import CardDue, Decision, DiceDue, Position, pending
from pacnet.rules.routes import Route, best_routes
from pacnet.rules.walk import walk

__all__ = [
    "CardDue",
    "Decision",
    "Deck",
    "DiceDue",
    "Draw",
    "Event",
    "Game",
    "Maze",
    "Move",
    "Options",
    "Position",
    "Roll",
    "Route",
    "RuleError",
    "SetupError",
    "apply",
    "best_routes",
    "pending",
    "read_event",
    "start",
    "walk",
    "write_event",
]
