"""A table before play."""

from pacnet_ui.screens.lobby.screen import LobbyScreen

__all__ = ["LobbyScreen"]
