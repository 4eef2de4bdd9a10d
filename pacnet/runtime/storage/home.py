"""The user's data folder."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """It holds settings, keys and matches. It may not exist yet."""
    chosen = os.environ.get("PACNET_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("pacnet", appauthor=False)


def matches_folder() -> Path:
    return home() / "matches"
