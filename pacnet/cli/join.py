"""`pacnet join`."""

from argparse import ArgumentParser, Namespace

from pacnet.cli import UsageError
from pacnet.cli.table_options import add_table_options, go, visitor_from
from pacnet.table.visit import Join

EXAMPLE = "pacnet join 192.168.1.20 --name Ada"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "where", nargs="?", metavar="ADDRESS or TITLE", help="without one, the only table there is"
    )
    parser.add_argument("--watch", action="store_true", help="take no seat")
    add_table_options(parser)


def run(arguments: Namespace) -> int:
    visitor = visitor_from(arguments)
    if arguments.watch and visitor.autopilot:
        raise UsageError("--watch takes no seat, so there is none for a bot to play")
    return go(
        Join(where=(arguments.where,) if arguments.where else (), watch=arguments.watch), visitor, arguments
    )
