"""What stands beside the board, at the table and in a replay. Each has `show_position`, but the list."""

from pacnet_ui.board.panels.card import CardPanel
from pacnet_ui.board.panels.dice import DicePanel
from pacnet_ui.board.panels.moves import MoveList
from pacnet_ui.board.panels.seats import SeatsPanel

__all__ = ["CardPanel", "DicePanel", "MoveList", "SeatsPanel"]
