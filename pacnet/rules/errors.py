"""The two ways in which the rules say no."""

from pacnet.text import PacnetError


class RuleError(PacnetError, ValueError):
    """An event or a step that the rules forbid. The message names the rule."""


class SetupError(PacnetError, ValueError):
    """A maze, deck or option that cannot be played."""
