"""Short, gentle sounds. Without the `sound` extra or without a device there is silence, and no error."""

from pacnet_ui.sound.player import Sounds

__all__ = ["Sounds"]
