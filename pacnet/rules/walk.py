"""One move, step by step. The steps offered and the moves accepted both come from here."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from pacnet.rules.effects import Ate, Effect, Food, FruitPlaced, GhostEaten
from pacnet.rules.errors import RuleError
from pacnet.rules.grid import PEN, STEPS
from pacnet.rules.pieces import GHOSTS, Colour, Ghost, Piece
from pacnet.rules.position import Decision, Position, decision
from pacnet.text import Text, excerpt, say


class Walk(ABC):
    """A move in the making. It changes nothing in its position."""

    def __init__(self, position: Position, due: Decision, start: int) -> None:
        self.position = position
        self.maze = position.game.maze
        self.piece: Piece = due.piece
        self.steps = due.steps
        self.path = ""
        self.space = start
        #: The start, then each space entered.
        self.spaces = [start]
        self.points = 0
        self.effects: list[Effect] = []
        #: The ghost that Pac-Man is caught by, if this move ends so.
        self.catcher: Colour | None = None
        #: Why the move ended before its steps were used up.
        self.halt: Text | None = None

    @property
    def steps_left(self) -> int:
        return 0 if self.halt else self.steps - len(self.path)

    @property
    def may_end(self) -> bool:
        """Whether the path so far is a whole legal move."""
        return not self.legal_steps() or (self.position.game.options.may_stop and bool(self.path))

    def legal_steps(self) -> Mapping[str, int]:
        """Each step that may come next, and the space that it leads to."""
        return self._exits() if self.steps_left else {}

    def take(self, step: str) -> None:
        """Add one step. Raises RuleError, and stays as it was, if the step is not legal."""
        space = self.legal_steps().get(step)
        if space is None:
            raise RuleError("step {number}: {cause}", number=len(self.path) + 1, cause=self.why_not(step))
        self.path += step
        self.space = space
        self.spaces.append(space)
        self._enter(space)

    def why_not(self, step: str) -> Text:
        """The rule that forbids a step that is not legal."""
        if step not in STEPS:
            return say("“{step}” is no step; the steps are U, D, L and R", step=excerpt(step))
        if self.halt:
            return self.halt
        if not self.steps_left:
            return say("the move goes too far: its steps are used up after {steps}", steps=self.steps)
        if step in self.maze.exits[self.space]:
            return self._forbidden(self.maze.exits[self.space][step])
        if self.space == self.maze.pen:
            return say("from the pen, the first step is onto the gate")
        if self.maze.cells[self.maze.beside(self.space, step)] == PEN:
            return say("only eyes may enter the pen, and only from the gate")
        return say("a wall is in the way")

    @abstractmethod
    def _exits(self) -> Mapping[str, int]: ...

    @abstractmethod
    def _enter(self, space: int) -> None: ...

    def _forbidden(self, space: int) -> Text:
        raise AssertionError("this piece may enter every neighbouring space")


_CAUGHT = say("the move ends when Pac-Man is caught")
_PELLET = say("Pac-Man's move ends on a pellet")
_CLEARED = say("the move ends when the level is cleared")
_HOME = say("the move of eyes ends in the pen")


class PacmanWalk(Walk):
    def __init__(self, position: Position, due: Decision) -> None:
        super().__init__(position, due, position.pacman)
        self.dots = position.dots
        self.pellets = position.pellets
        self.fruit = position.fruit
        self.ghosts = list(position.ghosts)
        self._hunters = {ghost.space: index for index, ghost in enumerate(self.ghosts) if not ghost.eyes}

    def _exits(self) -> Mapping[str, int]:
        return self.maze.exits[self.space]

    def _enter(self, space: int) -> None:
        options = self.position.game.options
        if (index := self._hunters.pop(space, None)) is not None:
            if not self.position.power:
                self.catcher, self.halt = GHOSTS[index], _CAUGHT
                return
            self.ghosts[index] = Ghost(space, eyes=True)
            self.points += options.ghost
            self.effects.append(GhostEaten(GHOSTS[index], space, options.ghost, len(self.path)))
        if self.fruit is not None and space == self.maze.fruit:
            self._eat("fruit", self.fruit)
            self.fruit = None
        elif self.pellets >> space & 1:
            self.pellets ^= 1 << space
            self._eat("pellet", options.pellet)
            self.halt = _PELLET
        elif self.dots >> space & 1:
            self.dots ^= 1 << space
            self._eat("dot", options.dot)
            if not self.dots & self.maze.quarter_of[space]:
                self._empty_quarter()

    def _empty_quarter(self) -> None:
        options = self.position.game.options
        if options.section:
            self._eat("section", options.section)
        emptied = sum(not self.dots & quarter for quarter in self.maze.quarters)
        if not self.dots:
            self.halt = _CLEARED
        elif self.maze.fruit is not None and emptied <= len(options.fruit):
            self.fruit = options.fruit[emptied - 1]
            self.effects.append(FruitPlaced(self.fruit, len(self.path)))

    def _eat(self, food: Food, points: int) -> None:
        self.points += points
        self.effects.append(Ate(food, self.space, points, len(self.path)))


class HunterWalk(Walk):
    def __init__(self, position: Position, due: Decision, colour: Colour) -> None:
        ghost = position.ghost(colour)
        super().__init__(position, due, ghost.space)
        self.colour = colour
        self.came_from = ghost.came_from
        self.blocked = {other.space for other in position.ghosts if not other.eyes} - {ghost.space}

    def _exits(self) -> Mapping[str, int]:
        exits = self.maze.exits[self.space].items()
        return {step: to for step, to in exits if to != self.came_from and to not in self.blocked}

    def _enter(self, space: int) -> None:
        self.came_from = self.spaces[-2]
        if space == self.position.pacman:
            self.catcher, self.halt = self.colour, _CAUGHT

    def _forbidden(self, space: int) -> Text:
        if space == self.came_from:
            return say("a ghost never steps back onto the space it has just left")
        return say("a ghost never enters a space that holds another hunting ghost")


class EyesWalk(Walk):
    def _exits(self) -> Mapping[str, int]:
        return self.maze.homeward[self.space]

    def _enter(self, space: int) -> None:
        if space == self.maze.pen:
            self.halt = _HOME

    def _forbidden(self, space: int) -> Text:
        return say("eyes take a shortest route to the pen")


def walk(position: Position, path: str = "") -> Walk:
    """Begin the move that is due, and take these steps. Raises RuleError if any is not legal."""
    due = decision(position)
    if due is None:
        raise RuleError("no move is due")
    begun: Walk
    if due.piece == "pacman":
        begun = PacmanWalk(position, due)
    elif position.ghost(due.piece).eyes:
        begun = EyesWalk(position, due, position.ghost(due.piece).space)
    else:
        begun = HunterWalk(position, due, due.piece)
    for step in path:
        begun.take(step)
    return begun
