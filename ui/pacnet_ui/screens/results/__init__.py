"""The end of a match."""

from pacnet_ui.screens.results.screen import ResultsScreen

__all__ = ["ResultsScreen"]
