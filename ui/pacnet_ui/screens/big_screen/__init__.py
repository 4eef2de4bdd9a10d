"""The table for a television across the room. It is all painted, as if on 1920×1080 pixels."""

from pacnet_ui.screens.big_screen.window import BigScreenWindow

__all__ = ["BigScreenWindow"]
