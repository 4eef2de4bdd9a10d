"""How a match can be unreadable."""

from pacnet.text import PacnetError


class MatchError(PacnetError):
    """A file or an entry that is not part of a legal match. The message names the place and the cause."""
