"""`pacnet export`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pacnet.match.jsonl import write_jsonl
from pacnet.runtime.exporting import write_export
from pacnet.runtime.files import load_match

EXAMPLE = "pacnet export friday.pacnet --format json -o friday.jsonl"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a match in either format")
    parser.add_argument("--format", choices=["json"], required=True)
    parser.add_argument("-o", "--output", type=Path, metavar="OUT")


def run(arguments: Namespace) -> int:
    data = write_jsonl(load_match(arguments.file))
    if arguments.output:
        write_export(arguments.output, data, arguments.file)
    else:
        sys.stdout.buffer.write(data)
    return 0
