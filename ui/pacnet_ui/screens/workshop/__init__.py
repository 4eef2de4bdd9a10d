"""The workshop: a player's own mazes and decks."""

from pacnet_ui.screens.workshop.screen import WorkshopScreen

__all__ = ["WorkshopScreen"]
