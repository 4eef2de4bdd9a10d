"""The ghosts plan one card all at once."""

from collections.abc import Collection

from msgspec.structs import replace

from pacnet.present.picker import is_whole
from pacnet.rules import Move, Position, apply
from pacnet.rules.pieces import GHOSTS, Colour, Ghost
from pacnet.rules.position import Phase
from pacnet.rules.routes import forced_move, ghost_routes
from pacnet.table.view import Plan


def chasing_path(position: Position) -> str:
    """A beginner's move for the ghost that is due: as near to Pac-Man as it gets, whatever the others do."""
    away = position.game.maze.distances(position.pacman)
    return min(ghost_routes(position), key=lambda route: away.get(route.end, len(away))).path


class TeamPlans:
    """Each ghost plans on the board as it will be after the ghosts before it, as far as that is known."""

    def __init__(self) -> None:
        self.plans: dict[Colour, Plan] = {}

    def note(self, plan: Plan) -> None:
        if plan.path or plan.ready:
            self.plans[plan.ghost] = plan
        else:
            self.plans.pop(plan.ghost, None)

    def path(self, ghost: Colour) -> str:
        return self.plans[ghost].path if ghost in self.plans else ""

    def ready(self, ghost: Colour) -> bool:
        return ghost in self.plans and self.plans[ghost].ready

    def outlook(self, position: Position) -> dict[Colour, Position]:
        """For each ghost that has yet to move, in order, the position that it can expect at its turn."""
        if position.phase is not Phase.GHOSTS or position.card is None:
            return {}
        expected = {}
        for ghost, _ in position.game.deck[position.card][position.moved :]:
            expected[ghost] = position
            position = self._after(position, ghost)
        return expected

    def to_plan(self, position: Position, seats: Collection[int]) -> dict[Colour, Position]:
        """Those of the outlook that these seats play, and that have a choice to make."""
        if all(seat == position.round for seat in seats):
            return {}
        return {
            ghost: expected
            for ghost, expected in self.outlook(position).items()
            if position.seat_of(ghost) in seats and not forced_move(expected)
        }

    def move(self, position: Position, ghost: Colour) -> Move | None:
        """A ghost's confirmed plan as a move, if it is a whole legal one at its turn in this position."""
        whole = self.ready(ghost) and is_whole(position, self.path(ghost))
        return Move(ghost, self.path(ghost)) if whole else None

    def _after(self, position: Position, ghost: Colour) -> Position:
        # Only a confirmed plan counts, or the others' ends would jump about with every idle thought.
        move = forced_move(position) or self.move(position, ghost)
        if move and (after := apply(position, move)[0]).phase is Phase.GHOSTS:
            return after
        # Wherever it goes, it will hardly stay. In the pen it is in nobody's way.
        ghosts = list(position.ghosts)
        ghosts[GHOSTS.index(ghost)] = Ghost(position.game.maze.pen)
        return replace(position, ghosts=tuple(ghosts), moved=position.moved + 1)
