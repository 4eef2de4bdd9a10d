"""The maze, the deck and the rules of a table, for the lobby."""

from pacnet_ui.screens.house_rules.summary import HouseRules

__all__ = ["HouseRules"]
