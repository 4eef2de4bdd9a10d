"""The first screen."""

from pacnet_ui.screens.home.screen import HomeScreen

__all__ = ["HomeScreen"]
