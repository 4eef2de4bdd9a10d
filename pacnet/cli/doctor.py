"""`pacnet doctor`."""

import platform
from argparse import SUPPRESS, ArgumentParser, Namespace
from contextlib import suppress
from importlib import metadata

from pacnet import __version__
from pacnet.cli.checkup import findings
from pacnet.cli.table_options import add_interface_option
from pacnet.sound.device import NoDeviceError, playing
from pacnet.sound.mixer import Mixer
from pacnet.text import printable

EXAMPLE = "pacnet doctor"


def add_arguments(parser: ArgumentParser) -> None:
    add_interface_option(parser)
    parser.add_argument("--speaker", action="store_true", help=SUPPRESS)


def run(arguments: Namespace) -> int:
    if arguments.speaker:
        return _try_the_speaker()
    print(_versions(), flush=True)
    code = 0
    for subject, mark, detail, remedy in findings(arguments.interface):
        print(printable(f"{mark:<6}{subject:<13}{detail}"), flush=True)
        if remedy:
            print(f"{'':<19}To mend: {remedy}.", flush=True)
        code |= mark == "FAIL"
    return code


def _versions() -> str:
    versions = [f"pacnet {__version__}", f"Python {platform.python_version()}"]
    with suppress(metadata.PackageNotFoundError):
        versions.append(f"PySide6 {metadata.version('PySide6-Essentials')}")
    return ", ".join([*versions, platform.platform()])


def _try_the_speaker() -> int:
    """The part of the sound check that opens the device. It plays silence."""
    try:
        with playing(Mixer().read) as device:
            print(device.system)
    except NoDeviceError as error:
        print(error)
        return 1
    return 0
