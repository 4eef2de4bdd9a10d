"""The replay: watch a match, study it, play on from any moment, and share it."""

from pacnet_ui.screens.replay.screen import ReplayScreen

__all__ = ["ReplayScreen"]
