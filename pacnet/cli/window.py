"""The one place where the command line loads the UI."""

from __future__ import annotations

import gc
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pacnet.cli.preflight import check_window

if TYPE_CHECKING:
    from pacnet.table.view import Update
    from pacnet.table.visit import Visit, Visitor


def open_window(
    *,
    visit: Visit | None = None,
    visitor: Visitor | None = None,
    file: Path | None = None,
    interface: str | None = None,
    on_update: Callable[[Update], None] | None = None,
) -> int:
    """Run the app until its window closes. Raises QtError if no window can be opened here."""
    # All that is made before the first frame stays for good, so looking for garbage in it only delays that.
    # The app turns the collector on again once that frame is shown.
    gc.disable()
    try:
        check_window()
        from pacnet_ui.app import main

        return main(visit=visit, visitor=visitor, file=file, interface=interface, on_update=on_update)
    finally:
        gc.enable()
