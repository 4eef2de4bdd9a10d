"""The table during a match. `pacnet.present` decides; these widgets paint its scenes and pass input on.

`tabletop` is the board with all that plays and shows moves; the tutorial uses it too. `screen` adds the
network: banners, seat menus and chat.
"""

from pacnet_ui.screens.table.screen import TableScreen

__all__ = ["TableScreen"]
