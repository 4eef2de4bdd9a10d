"""Tables to begin a scenario or a storm with."""

from pacnet.rules import Game, Maze, Options
from pacnet.table.view import Stage
from pacnet.table.visit import Hosting, NewTable
from tests.simulator.world import World

MAZE = Maze(["#######", "#o...o#", "#.#=#.#", "-..G..-", "#.#.#.#", "#..S..#", "#######"])


def short_game(seats, events=100):
    return Game(seats=seats, maze=MAZE, options=Options(lives=99, turn_limit=max(1, events // seats // 5)))


def lobby(
    seed, players, seats=5, watchers=0, events=100, firewalled="", punching=True, hosting=None, **visitor
):
    """A world in which computers A, B, … are in a lobby, and watchers V, W. A is the host."""
    world, hosting = World(seed), Hosting(**hosting or {})
    world.punching_works = punching
    host = world.add("A", **visitor)
    host.host(NewTable(game=short_game(seats, events), hosting=hosting))
    for name in "VW"[:watchers] + "BCDEF"[: players - hosting.plays]:
        guest = world.add(name, **({"watcher": True, "unattended": True} if name in "VW" else visitor))
        guest.firewalled, guest.plays = name in firewalled, False
        host.plays = False
        guest.join(host)
        world.run(0.2)
    return world


def table(seed, players, bots=0, plays=True, hosting=None, **options):
    """The same, with the match just started. Unless `plays`, nobody moves until the test says so."""
    hosting = {"start_when_full": True, "bots": ("easy",) * bots, **(hosting or {})}
    world = lobby(seed, players, players + bots, hosting=hosting, **options)
    computers = world.computers.values()
    assert world.run(5, lambda: all(each.view.stage is Stage.PLAYING for each in computers)), world
    for computer in computers:
        computer.plays = plays
    return world
