"""The options that `host` and `join` share, and running either with or without a window."""

import getpass
import math
import os
import shlex
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path

from pacnet import limits
from pacnet.bot_levels import LEVELS
from pacnet.cli import UsageError
from pacnet.cli.output import background_output
from pacnet.cli.transcript import Transcript
from pacnet.runtime.net.interfaces import chosen_interface
from pacnet.table.visit import Visit, Visitor
from pacnet.text import PacnetError, clean_name


def add_interface_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--interface", metavar="ADDRESS", help="use only this address of this computer; also PACNET_INTERFACE"
    )


def add_table_options(parser: ArgumentParser) -> None:
    parser.add_argument("--name", metavar="TEXT", help="your name at the table")
    parser.add_argument("--passcode", metavar="TEXT", help="the table's passcode; also PACNET_PASSCODE")
    parser.add_argument("--headless", action="store_true", help="no window; exit after the last match")
    parser.add_argument("--phones", action="store_true", help="let phones in through this computer")
    player = parser.add_mutually_exclusive_group()
    player.add_argument("--bot", choices=LEVELS, help="a built-in bot plays your seat")
    player.add_argument("--bot-command", metavar="COMMAND", help="a program plays your seat")
    parser.add_argument(
        "--pace", type=amount, default=500, metavar="MS", help="pause before each bot move (500)"
    )
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the match here, not in the library")
    parser.add_argument("--json", action="store_true", help="print the match as JSON Lines")
    parser.add_argument(
        "--continue-after",
        type=amount,
        metavar="S",
        help="seat a bot for a computer that is missing this long",
    )
    add_interface_option(parser)


def amount(text: str) -> float:
    with suppress(ValueError):
        if math.isfinite(number := float(text)) and number >= 0:
            return number
    raise ArgumentTypeError(f"{text!r} is not a number from 0 up")


def visitor_from(arguments: Namespace) -> Visitor:
    name = clean_name(arguments.name or "")
    if len(name) > limits.NAME_LENGTH:
        raise UsageError("--name has at most {most} characters", most=limits.NAME_LENGTH)
    if not name and arguments.headless:
        name = _login_name()
    return Visitor(
        name=name,
        passcode=os.environ.get("PACNET_PASSCODE", "") if arguments.passcode is None else arguments.passcode,
        autopilot=arguments.bot
        or (None if arguments.bot_command is None else _command(arguments.bot_command)),
        pace=arguments.pace / 1000,
        save=arguments.save,
        continue_after=arguments.continue_after,
        unattended=arguments.headless,
        phones=arguments.phones,
    )


def go(visit: Visit, visitor: Visitor, arguments: Namespace) -> int:
    interface = chosen_interface(arguments.interface)
    transcript = Transcript(as_json=arguments.json)
    with background_output() as output:
        if not arguments.headless:
            from pacnet.cli.window import open_window

            on_update = (
                transcript.tell if arguments.json else transcript.tell_of_phones if visitor.phones else None
            )
            return open_window(visit=visit, visitor=visitor, interface=interface, on_update=on_update)
        from pacnet.cli.headless import run_headless

        if code := run_headless(visit, visitor, interface, transcript):
            return code
        # The table needs this copy no longer, so a slow reader may take its time.
        output.finish()
    if output.failure:
        raise PacnetError("the output cannot be written: {cause}", cause=output.failure)
    return 0


def _login_name() -> str:
    try:
        return clean_name(getpass.getuser())[: limits.NAME_LENGTH]
    except (KeyError, OSError, ImportError):
        return Visitor().name


def _command(line: str) -> tuple[str, ...]:
    try:
        # On Windows a backslash separates folders, and escapes nothing.
        words = shlex.split(line.replace("\\", "\\\\") if os.name == "nt" else line)
    except ValueError as error:
        raise UsageError("--bot-command: {cause}", cause=str(error).lower()) from None
    if not words:
        raise UsageError("--bot-command names no program")
    return tuple(words)
