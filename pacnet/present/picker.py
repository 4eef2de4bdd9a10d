"""Entering one move."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate

from pacnet.rules import Maze, Move, Position, Route, RuleError, best_routes, walk
from pacnet.rules.grid import PEN, WALL
from pacnet.rules.walk import EyesWalk, HunterWalk, PacmanWalk, Walk
from pacnet.text import Text, say

_distances = lru_cache(maxsize=4)(Maze.distances)


def is_whole(position: Position, path: str) -> bool:
    """Whether a path is a whole legal move of the piece that is due."""
    try:
        return walk(position, path).may_end
    except RuleError:
        return False


class RoutePicker:
    """A route is the steps `laid` by hand, and then perhaps the best way on to a `chosen` end."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.laid = ""
        self.chosen: Route | None = None
        #: For each space where the move can still end, the best whole route.
        self.ends: dict[int, Route] = {}
        #: For each space with a prize that can still be won, the routes that win it.
        self.prizes: dict[int, list[Route]] = {}
        self._ways: dict[int, str | None] = {}
        self._lay("")
        so_far = self.walked
        #: Every space that the piece could get to, if nothing were in its way.
        self.reach = tuple(
            space for space, steps in _distances(so_far.maze, so_far.space).items() if steps <= so_far.steps
        )

    @property
    def path(self) -> str:
        return self.chosen.path if self.chosen else self.laid

    @property
    def walked(self) -> Walk:
        return walk(self.position, self.path)

    @property
    def move(self) -> Move | None:
        """The move, once the route is a whole one."""
        walked = self.walked
        return Move(walked.piece, walked.path) if walked.may_end else None

    def step(self, step: str) -> Text | None:
        """Steer one step on. Gives the reason if that is not allowed."""
        walked = self.walked
        if self.chosen and not walked.legal_steps():
            # No step can follow the end that was chosen, so the player means to go another way.
            walked = walk(self.position, self.laid)
        if step not in walked.legal_steps():
            return walked.why_not(step)
        self._lay(walked.path + step)
        return None

    def back(self) -> None:
        self._lay(self.path[:-1])

    def clear(self) -> None:
        self._lay("")

    def undo(self) -> None:
        """Take back a chosen end as a whole, or else one step."""
        if self.chosen:
            self.chosen = None
        else:
            self.back()

    def follow(self, path: str) -> None:
        """Take over a whole legal route, such as a hint, and leave the other ends on offer."""
        self._lay("")
        self.chosen = next(route for route in best_routes(self.position, path).values() if route.path == path)
        self.ends = self.ends | {self.chosen.end: self.chosen}

    def carry_over(self, position: Position) -> None:
        """Other ghosts have moved or planned. What was entered stays if it is still legal."""
        laid, chosen, self.position = self.laid, self.chosen, position
        try:
            self._lay(laid)
        except RuleError:
            self.clear()
        if chosen and not self.laid and is_whole(position, chosen.path):
            self.follow(chosen.path)
        elif chosen:
            self.choose(chosen.end)

    def end_for(self, cell: int | None, risks: Mapping[int, float]) -> int | None:
        """What pointing at a cell means. For a prize on the way, that is the safest end beyond it."""
        if cell in self.ends or cell not in self.prizes:
            return cell
        return min(self.prizes[cell], key=lambda route: (risks.get(route.end, 0), -route.points)).end

    def choose(self, space: int) -> bool:
        """End the move on a space, by the best route. False if it cannot end there."""
        if space in self.ends:
            self.chosen = self.ends[space]
        return space in self.ends

    def choose_next(self, by: int = 1) -> None:
        """Go round the ends: a ghost's catch first, Pac-Man's last, and otherwise by points."""
        sign = 1 if self.walked.piece == "pacman" else -1
        order = sorted(
            self.ends.values(), key=lambda route: (sign * (route.ending == "caught"), -route.points)
        )
        spaces = [route.end for route in order]
        if self.chosen and self.chosen.end in spaces:
            self.chosen = order[(spaces.index(self.chosen.end) + by) % len(order)]
        else:
            self.chosen = order[0 if by > 0 else -1]

    def pass_through(self, space: int) -> bool:
        """Lay the shortest way to a waypoint. False if there is none."""
        if path := self.way_to(space):
            self._lay(path)
        return bool(path)

    def grab(self, space: int) -> bool:
        """Begin to drag at the tip of the laid steps, or anew at the piece. False anywhere else."""
        spaces = walk(self.position, self.laid).spaces
        if space in (spaces[-1], spaces[0]):
            self._lay(self.laid if space == spaces[-1] else "")
        return space in (spaces[-1], spaces[0])

    def has_way_out(self) -> bool:
        """Whether any route at all ends without a catch."""
        return any(route.ending != "caught" for route in best_routes(self.position).values())

    def drag_to(self, space: int) -> None:
        """The route follows the pointer, and shortens when the pointer goes back along it."""
        spaces = walk(self.position, self.laid).spaces
        if spaces[-2:-1] == [space]:
            self._lay(self.laid[:-1])
        elif (path := self.way_to(space)) and len(path) <= len(self.laid) + 3:
            # A quick pointer skips a cell or two. One that strays over a wall must not lay a long detour.
            self._lay(path)

    def way_to(self, space: int) -> str | None:
        """The laid steps, and then the fewest legal ones that enter a space, with the most points."""
        if space not in self._ways:
            self._ways[space] = self._find_way(space)
        return self._ways[space]

    def _find_way(self, space: int) -> str | None:
        begun = walk(self.position, self.laid)
        fewest = _distances(begun.maze, begun.space).get(space, 0)
        if not 0 < fewest <= begun.steps_left:
            return None
        # Looking only along shortest ways is far quicker, and nearly always enough.
        return self._search(begun, space, len(self.laid) + fewest) or self._search(begun, space, begun.steps)

    def why_not(self, cell: int) -> Text:
        """Why the move cannot end on a cell that is not among the ends."""
        so_far = walk(self.position, self.laid)
        maze = so_far.maze
        if maze.cells[cell] in (WALL, PEN):
            if maze.cells[cell] != PEN:
                return say("That is a wall")
            if not isinstance(so_far, EyesWalk):
                return say("Only eyes may enter the pen")
            cell = maze.pen
        if isinstance(so_far, EyesWalk):
            return say("Eyes go straight home, as far as their steps reach")
        distance = _distances(maze, so_far.space).get(cell)
        if distance is None:
            return say("No way leads there")
        if distance > so_far.steps_left:
            return say(
                "Too far. Steps needed: {needed}, left: {left}", needed=distance, left=so_far.steps_left
            )
        if not distance or self.way_to(cell):
            return say("Every step must be used, and no route ends here")
        if not isinstance(so_far, HunterWalk):
            return say("A pellet or a ghost on the way ends the move first")
        return self._why_not_for_ghost(so_far, cell)

    def _search(self, begun: Walk, space: int, longest: int) -> str | None:
        distances = begun.maze.distances(space, longest - len(begun.path))
        layer, seen = [begun], set()
        while layer:
            following = []
            for so_far in sorted(layer, key=lambda each: -each.points):
                for step, to in so_far.legal_steps().items():
                    # For a ghost it matters where it came from.
                    state = (to, isinstance(so_far, HunterWalk) and step)
                    if to == space:
                        return so_far.path + step
                    if state not in seen and len(so_far.path) + distances.get(to, longest) < longest:
                        seen.add(state)
                        following.append(walk(self.position, so_far.path + step))
            layer = following
        return None

    def _why_not_for_ghost(self, so_far: HunterWalk, cell: int) -> Text:
        distances = _distances(so_far.maze, cell)
        space, came_from = so_far.space, so_far.came_from
        while space != cell and space != self.position.pacman:
            exits = so_far.maze.exits[space].values()
            nearest = min(exits, key=lambda to: (distances[to], to == came_from))
            if nearest == came_from:
                return say("Ghosts never turn back")
            if nearest in so_far.blocked:
                return say("Another ghost is in the way")
            space, came_from = nearest, space
        return say("The move ends where Pac-Man is caught")

    def _find_prizes(self) -> dict[int, list[Route]]:
        so_far, position = walk(self.position, self.laid), self.position
        if not isinstance(so_far, PacmanWalk):
            return {end: [route] for end, route in self.ends.items() if route.ending == "caught"}
        prizes = {end: [route] for end, route in self.ends.items() if route.ending in ("pellet", "cleared")}
        on_the_way = {ghost.space for ghost in so_far.ghosts if position.power and not ghost.eyes}
        if so_far.fruit is not None and so_far.maze.fruit is not None:
            on_the_way.add(so_far.maze.fruit)
        for route in self.ends.values() if on_the_way else ():
            entered = accumulate(route.path[len(self.laid) :], so_far.maze.beside, initial=so_far.space)
            for space in on_the_way.intersection(list(entered)[1:]) if route.ending != "caught" else ():
                prizes.setdefault(space, []).append(route)
        return prizes

    def _lay(self, path: str) -> None:
        self.laid, self.chosen, self._ways = path, None, {}
        self.ends = best_routes(self.position, path, tidy=True)
        self.prizes = self._find_prizes()
