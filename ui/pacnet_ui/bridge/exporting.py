"""Exports from the app, off the UI thread."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject

from pacnet.runtime.storage.exporting import (
    SUFFIXES,
    TEXT_WRITERS,
    Format,
    check_target,
    suggested_name,
    write_beside_others,
    write_export,
)
from pacnet.runtime.workers.pool import Cancelled
from pacnet_ui.bridge import jobs
from pacnet_ui.bridge.library import Failed, Opened

__all__ = ["SUFFIXES", "Export", "Format", "export", "export_beside_others", "suggested_name"]


class Export(NamedTuple):
    format: Format
    #: In events played. A GIF runs from `start` to `end`, and a PNG shows `end`.
    start: int = 0
    end: int = 0


def export(
    owner: QObject,
    opened: Opened,
    what: Export,
    target: Path,
    progress: Callable[[int], object],
    done: Callable[[], object],
    failed: Failed,
) -> jobs.Job:
    """A job that is cancelled while it paints writes nothing. `progress` counts a GIF's events."""

    def work(job: jobs.Job) -> None:
        def report(count: int) -> None:
            if job.cancelled.is_set():
                raise Cancelled
            job.report(count)

        check_target(target, opened.path)
        write_export(target, what.format, _content(opened, what, report), opened.path)

    return jobs.run_with_progress(owner, work, progress, lambda _: done(), failed)


def export_beside_others(
    owner: QObject, opened: Opened, what: Export, wanted: Path, done: Callable[[Path], object], failed: Failed
) -> jobs.Job:
    """With no question: the folder is made, and no file is replaced. `done` is told the name that it got."""
    return jobs.run(owner, lambda: write_beside_others(wanted, _content(opened, what, int)), done, failed)


def _content(opened: Opened, what: Export, progress: Callable[[int], object]) -> bytes:
    if what.format in TEXT_WRITERS:
        return TEXT_WRITERS[what.format](opened.match)
    # Pillow is loaded only for those who want a picture.
    from pacnet_ui import pictures

    if what.format == "png":
        return pictures.png(opened.match, what.end)
    return pictures.gif(opened.match, what.start, what.end, progress)
