"""`pacnet analyse`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import msgspec

from pacnet.analysis.findings import Analysis, Luck, MoveReview, RatedMove, SeatReport
from pacnet.cli.progress import progress_bar
from pacnet.match.credits import round_players
from pacnet.match.jsonl import json_line
from pacnet.runtime.storage.files import load_match
from pacnet.runtime.workers.analysing import analyse
from pacnet.text import printable

EXAMPLE = "pacnet analyse friday.pacnet"

_HEADING = f"{'turn':>4}  {'':<7}{'played':<20}{'risk':>5}{'score':>7}  {'bot':<20}{'risk':>5}"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a match in either format")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    match = load_match(arguments.file)
    players = round_players(match)
    with progress_bar(len(match.timeline), "events") as progress:
        analysis = analyse(match, progress)
    if arguments.json:
        points = [{"index": point.index, "text": str(point.text)} for point in analysis.turning_points]
        print(
            json_line(
                {
                    "players": [player.name for player in players],
                    "bots": [player.bot for player in players],
                    **msgspec.to_builtins(analysis),
                    "turning_points": points,
                }
            )
        )
    else:
        for line in _lines(analysis, [str(player.label) for player in players]):
            print(printable(line).rstrip())
    return 0


def _lines(analysis: Analysis, players: Sequence[str]) -> Iterator[str]:
    findings: list[MoveReview | Luck] = [*analysis.moves, *analysis.luck]
    if not findings:
        yield "Nothing has been played yet."
        return
    findings.sort(key=lambda finding: finding.index)
    for seat, of_round in groupby(findings, lambda finding: finding.round):
        yield from (f"Round {seat + 1}: {players[seat]} is Pac-Man", _HEADING)
        yield from (_luck(found) if isinstance(found, Luck) else _move(found) for found in of_round)
        yield ""
    for report in analysis.seats:
        yield from _seat(report, players[report.seat])
    if analysis.turning_points:
        yield from ("", "Turning points", *(f"  {point.text}" for point in analysis.turning_points))


def _luck(luck: Luck) -> str:
    steps = f"{luck.steps} (average {luck.expected_steps:.1f})"
    fortune = f"luck {luck.fortune:+.2f}" if abs(luck.fortune) >= 0.005 else ""
    return f"{luck.turn:>4}  {luck.kind:<7}{steps:<61}{fortune}"


def _move(move: MoveReview) -> str:
    def cells(choice: RatedMove) -> str:
        risk = f"{choice.risk:.0%}" if move.piece == "pacman" else ""
        return f"{choice.path or '-':<20}{risk:>5}"

    notes = [move.mistake.replace("_", " ").upper()] if move.mistake else []
    notes += ["caught"] if move.caught else []
    score = move.score if move.piece == "pacman" else ""
    bot = "" if move.bot == move.played else cells(move.bot)
    return f"{move.turn:>4}  {move.piece:<7}{cells(move.played)}{score:>7}  {bot:<25}  {', '.join(notes)}"


def _seat(report: SeatReport, name: str) -> Iterator[str]:
    yield f"{name}: {report.score} points"
    yield (
        f"  dice:     {report.pips} pips, {report.expected_pips:.1f} expected; "
        f"luck {report.dice_luck:+.2f} lives"
    )
    yield (
        f"  cards:    {report.deadly_cards} allowed a catch, {report.expected_deadly_cards:.2f} expected; "
        f"luck {report.card_luck:+.2f} lives"
    )
    yield f"  mistakes: needless risks {report.needless_risks}, missed catches {report.missed_catches}"
