"""The way into the UI. Nothing of Qt is loaded until `main` is called."""

from __future__ import annotations

import builtins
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
    # All that is made before the first frame stays for good, so looking for garbage in it only delays that.
    gc.disable()
    _load_qt()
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


def _load_qt() -> None:
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    # PySide hooks every later import for `from __feature__ import …`, which pacnet does not use.
    # The hook reads and keeps the source of each module, several MiB in all.
    builtins.__import__ = plain_import


def _collect_garbage_from_now() -> None:
    gc.freeze()
    gc.enable()
