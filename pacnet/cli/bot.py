"""`pacnet bot`."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from random import Random
from typing import Any

import msgspec

from pacnet.bot_levels import LEVELS, Level
from pacnet.bots.players import SECONDS, choose
from pacnet.match.jsonl import json_line
from pacnet.rules import Game, Move, Position, apply, read_event, start, write_event
from pacnet.runtime.workers.processes import guard
from pacnet.text import PacnetError

EXAMPLE = 'pacnet join --headless --bot-command "pacnet bot --level hard"'


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, default="normal", help="how well it plays (normal)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same move for the same match so far")
    parser.add_argument("--guard", type=int, help=SUPPRESS)


def run(arguments: Namespace) -> int:
    if arguments.guard is not None:
        guard(arguments.guard)
        return 0
    bot = _Bot(arguments.level, arguments.seed)
    for number, raw in enumerate(sys.stdin.buffer, 1):
        try:
            if raw.strip() and (move := bot.hear(_parse(raw))):
                print(json_line(write_event(move)), flush=True)
        except PacnetError as error:
            raise PacnetError("line {number}: {cause}", number=number, cause=error.text) from None
    return 0


def _parse(raw: bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(raw.decode("utf-8-sig"), type=dict[str, Any])
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise PacnetError("this is not one whole JSON object") from None


class _Bot:
    def __init__(self, level: Level, seed: int | None) -> None:
        self._level = level
        self._seed = seed
        self._position: Position | None = None
        self._played = 0

    def hear(self, line: dict[str, Any]) -> Move | None:
        """Take in one line, and give the move if it asks for one."""
        if "format" in line and "event" not in line:
            self._position, self._played = start(Game.from_header(line)), 0
        elif line.get("event") == "go":
            return self._move(line.get("ms", SECONDS * 1000))
        elif event := read_event(line):
            self._position, _ = apply(self._now(), event)
            self._played += 1
        return None

    def _move(self, ms: object) -> Move:
        if not isinstance(ms, int | float) or ms < 0:
            raise PacnetError("“ms” must be a number of milliseconds")
        # Seeded anew for each move, so that a restarted bot plays as the old one would have.
        random = Random(None if self._seed is None else f"{self._seed} {self._played}")
        return choose(self._now(), self._level, random, min(ms, SECONDS * 1000) / 1000)

    def _now(self) -> Position:
        if self._position is None:
            raise PacnetError("a match's header must come first")
        return self._position
