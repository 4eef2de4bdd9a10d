"""The files that ship with pacnet: mazes, decks, translations, font and icon."""

from importlib.resources import files
from importlib.resources.abc import Traversable


def resource(*parts: str) -> Traversable:
    """The shipped file or folder at this path."""
    return files(__name__).joinpath(*parts)
