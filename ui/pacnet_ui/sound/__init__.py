"""The game's sounds in a window. Without a device there is silence, and no error."""

from pacnet_ui.sound.player import Sounds, output

__all__ = ["Sounds", "output"]
