"""The library: every match on this computer, and the high scores that come of them."""

from pacnet_ui.screens.matches.screen import MatchesScreen

__all__ = ["MatchesScreen"]
