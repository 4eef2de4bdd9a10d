"""`pacnet host`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import cast

from pacnet import limits
from pacnet.bot_levels import LEVELS, Level
from pacnet.cli import UsageError
from pacnet.cli.game_options import add_game_options, game_from
from pacnet.cli.table_options import add_table_options, go, visitor_from
from pacnet.match.header import Header, TableOptions
from pacnet.rules import Game
from pacnet.runtime.storage.files import load_match
from pacnet.table.visit import DEFAULT_PORT, Hosting, NewTable, Resume
from pacnet.text import clean_name

EXAMPLE = 'pacnet host --title "Friday night" --players 3 --bots normal'


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--title", default="", metavar="TEXT", help="the table's name on the LAN")
    parser.add_argument(
        "--players", type=int, choices=limits.PLAYERS, metavar="N", help="2 to 5, bots included"
    )
    parser.add_argument("--bots", type=_levels, default=(), metavar="LEVEL,...", help=", ".join(LEVELS))
    parser.add_argument("--port", type=int, metavar="N", help=f"{DEFAULT_PORT} if free; 0 takes any free one")
    parser.add_argument("--resume", type=Path, metavar="FILE", help="go on with an unfinished match")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="repeatable dice and cards; every lobby shows it"
    )
    parser.add_argument(
        "--matches", type=int, default=1, metavar="N", help="so many matches at one table (1)"
    )
    parser.add_argument("--hints", action="store_true", help="show risk figures and offer hints")
    parser.add_argument("--move-timer", type=int, default=0, metavar="S", help="a bot makes a move this late")
    parser.add_argument("--no-watchers", action="store_true", help="let in only those who take a seat")
    add_table_options(parser)
    add_game_options(parser)


def run(arguments: Namespace) -> int:
    _check(arguments)
    visitor = visitor_from(arguments)
    hosting = Hosting(
        port=arguments.port,
        seed=arguments.seed,
        start_when_full=arguments.headless,
        plays=not arguments.headless or visitor.autopilot is not None,
        bots=arguments.bots,
        matches=arguments.matches,
    )
    if arguments.resume:
        _check_resuming(arguments, load_match(arguments.resume).header)
        return go(Resume(file=arguments.resume, title=arguments.title, hosting=hosting), visitor, arguments)
    taken = hosting.plays + len(hosting.bots)
    seats = arguments.players or (max(taken, limits.PLAYERS[0]) if arguments.headless else limits.PLAYERS[-1])
    if taken > min(seats, limits.PLAYERS[-1]):
        raise UsageError(
            "the table has {seats} seats, but this computer's player and bots need {taken}",
            seats=min(seats, limits.PLAYERS[-1]),
            taken=taken,
        )
    options = TableOptions(
        hints=arguments.hints, move_seconds=arguments.move_timer, watchers=not arguments.no_watchers
    )
    table = NewTable(
        game=game_from(arguments, Game(seats=seats)), title=arguments.title, options=options, hosting=hosting
    )
    return go(table, visitor, arguments)


def _check(arguments: Namespace) -> None:
    if len(clean_name(arguments.title)) > limits.TITLE_LENGTH:
        raise UsageError("--title has at most {most} characters", most=limits.TITLE_LENGTH)
    if arguments.matches not in limits.MATCHES:
        raise UsageError("--matches is from 1 to {most}", most=limits.MATCHES[-1])
    if arguments.port is not None and not 0 <= arguments.port < 2**16:
        raise UsageError("--port is from 0 to 65535")
    if arguments.move_timer not in limits.MOVE_SECONDS:
        raise UsageError("--move-timer is from 0 to {most} seconds", most=limits.MOVE_SECONDS[-1])


def _check_resuming(arguments: Namespace, header: Header) -> None:
    """The options that the match began with may be repeated."""
    if game_from(arguments, header.game) != header.game:
        raise UsageError("a match that goes on keeps its maze, deck and rules")
    kept = header.table.options
    changes = {
        "--players": arguments.players not in (None, header.game.seats),
        "--hints": arguments.hints and not kept.hints,
        "--move-timer": arguments.move_timer not in (0, kept.move_seconds),
        "--no-watchers": arguments.no_watchers and kept.watchers,
    }
    if options := [option for option, changed in changes.items() if changed]:
        raise UsageError(
            "a match that goes on keeps its settings; resume it without {options}", options=", ".join(options)
        )


def _levels(text: str) -> tuple[Level, ...]:
    levels = tuple(word for part in text.split(",") if (word := part.strip().lower()))
    if unknown := [level for level in levels if level not in LEVELS]:
        raise ArgumentTypeError(f"there is no level {unknown[0]!r}; choose from {', '.join(LEVELS)}")
    return cast(tuple[Level, ...], levels)
