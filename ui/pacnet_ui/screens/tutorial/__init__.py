"""A first game of about two minutes."""

from pacnet_ui.screens.tutorial.screen import TutorialScreen

__all__ = ["TutorialScreen"]
