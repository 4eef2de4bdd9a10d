"""The table during a match.

`picker`, `team` and `turn` hold what is being entered, with no Qt. `tabletop` is the board with all that
plays and shows moves; the tutorial uses it too. `screen` adds the network: banners, seats and chat.
"""

from pacnet_ui.screens.table.screen import TableScreen

__all__ = ["TableScreen"]
