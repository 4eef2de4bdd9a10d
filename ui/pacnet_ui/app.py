"""The way into the UI. Nothing of Qt is loaded until `main` is called."""

from __future__ import annotations

import gc
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pacnet.table.view import Update
    from pacnet.table.visit import Visit, Visitor


def main(
    *,
    visit: Visit | None = None,
    visitor: Visitor | None = None,
    file: Path | None = None,
    interface: str | None = None,
    on_update: Callable[[Update], None] | None = None,
) -> int:
    """Run the app until its window closes. It starts on the first screen, at a table, or in a replay."""
    from pacnet_ui.application import Application

    app = Application(interface)
    app.window.woke.connect(_collect_garbage_from_now)
    if on_update:
        app.window.bridge.updated.connect(on_update)
    if visit:
        app.window.woke.connect(lambda: app.window.connector.enter(visit, visitor))
    elif file:
        app.window.woke.connect(lambda: app.window.navigator.replay(file))
    return app.run()


def _collect_garbage_from_now() -> None:
    gc.freeze()
    gc.enable()
