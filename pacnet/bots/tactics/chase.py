"""What every ghost bot knows: where a route leaves it, how to catch, and how much room Pac-Man has."""

from collections.abc import Sequence

from pacnet.bots.risk import Hunt, can_catch, rest_of_card
from pacnet.bots.tactics.terrain import Terrain, hunters_of
from pacnet.rules import Position, Route
from pacnet.rules.pieces import GHOSTS, Ghost

#: How many of Pac-Man's steps away a space still counts as his room.
ROOM_STEPS = 14
_BACK = {"U": "D", "D": "U", "L": "R", "R": "L"}


def mover(position: Position) -> int:
    """Which of the position's ghosts is due."""
    return GHOSTS.index(rest_of_card(position)[0][0])


def landing(position: Position, route: Route) -> Ghost:
    """The ghost that is due, after this route."""
    maze = position.game.maze
    if position.ghosts[mover(position)].eyes:
        return Ghost(route.end, eyes=route.end != maze.pen)
    return Ghost(route.end, maze.beside(route.end, _BACK[route.path[-1]]) if route.path else None)


def with_ghost(ghosts: tuple[Ghost, ...], index: int, ghost: Ghost) -> tuple[Ghost, ...]:
    return (*ghosts[:index], ghost, *ghosts[index + 1 :])


def catching_route(position: Position, routes: Sequence[Route]) -> Route | None:
    """A route that catches Pac-Man, or else one that lets a later ghost of this card do so."""
    if direct := next((route for route in routes if route.ending == "caught"), None):
        return direct
    if not can_catch(position):
        return None
    hunt, index, later = Hunt(position), mover(position), rest_of_card(position)[1:]
    return next(
        route
        for route in routes
        if hunt.threatened(
            with_ghost(position.ghosts, index, landing(position, route)), later, 1 << position.pacman
        )
    )


def room(terrain: Terrain, pacman: int, ghosts: Sequence[Ghost]) -> int:
    """The spaces that Pac-Man can get to before any ghost can, step for step."""
    red, pink, cyan, orange = map(terrain.horizon, ghosts)
    taken = hunters_of(ghosts)
    own = edge = 1 << pacman
    for step in range(1, ROOM_STEPS + 1):
        edge = terrain.spread(edge) & ~(own | taken | red[step] | pink[step] | cyan[step] | orange[step])
        if not edge:
            break
        own |= edge
    return own


def prey(terrain: Terrain, pacman: int, ghosts: Sequence[Ghost], power: int) -> float:
    """About how many ghosts he can eat from here with so many power moves."""
    hunters, most = hunters_of(ghosts), 5 * power + 1
    expected, near = 0.0, 1 << pacman
    for _ in range(1, most):
        near |= terrain.spread(near)
        expected += (near & hunters & ~(1 << pacman)).bit_count()
    return expected / most
