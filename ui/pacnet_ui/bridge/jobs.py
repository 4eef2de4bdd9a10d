"""Slow work, off the UI thread. Results, errors and progress come back on it.

    jobs.run(self, lambda: load_match(path), done=self._show, failed=self._complain)

A job belongs to a QObject. Once that is destroyed, or the job is cancelled, no callback is called.
"""

import threading
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot
from shiboken6 import isValid

from pacnet.text import PacnetError, Text

T = TypeVar("T")


class _Courier(QObject):
    """Lives as long as the process, so that a thread never emits from an object that is being destroyed."""

    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @Slot(object)
    def _deliver(self, call: Callable[[], None]) -> None:
        call()


@cache
def courier() -> Callable[[Callable[[], None]], None]:
    """A function by which any thread has a call made on the UI thread. Get it on the UI thread."""
    carrier = _Courier()
    return lambda call: carrier.sent.emit(call)


class Job:
    """The work may call `report` and look at `cancelled`; the UI thread may call `cancel`."""

    def __init__(
        self,
        owner: QObject,
        work: Callable[["Job"], Any],
        done: Callable[[Any], object] | None,
        failed: Callable[[Text], object] | None,
        progress: Callable[..., object] | None,
    ) -> None:
        self.cancelled = threading.Event()
        self._owner = owner
        self._work, self._done, self._failed, self._progress = work, done, failed, progress
        self._post = courier()
        self._watch = owner.destroyed.connect(partial(_set, self.cancelled))
        self._thread = threading.Thread(target=self._run, name="pacnet job", daemon=True)
        _running.add(self)
        self._thread.start()

    def cancel(self) -> None:
        self.cancelled.set()

    def report(self, *values: object) -> None:
        """Have `progress` called with these values."""
        self._post(partial(self._call, self._progress, *values))

    def _run(self) -> None:
        try:
            self._post(partial(self._end, self._work(self), None))
        except Exception as error:
            self._post(partial(self._end, None, error))

    def _end(self, result: object, error: Exception | None) -> None:
        _running.discard(self)
        if isValid(self._owner):
            QObject.disconnect(self._watch)
        done, failed = self._done, self._failed
        # The callbacks hold widgets, which must not be let go of by another thread.
        del self._work, self._owner
        self._done = self._failed = self._progress = None
        if error is None:
            self._call(done, result)
        elif isinstance(error, PacnetError) and (failed or self.cancelled.is_set()):
            self._call(failed, error.text)
        else:
            raise error

    def _call(self, callback: Callable[..., object] | None, *values: object) -> None:
        if callback and not self.cancelled.is_set():
            callback(*values)


_running: set[Job] = set()


def _set(event: threading.Event, *_: object) -> None:
    event.set()


def run(
    owner: QObject,
    work: Callable[[], T],
    done: Callable[[T], object] | None = None,
    failed: Callable[[Text], object] | None = None,
) -> Job:
    """`failed` gets the text of a PacnetError. Any other exception is a bug, raised on the UI thread."""
    return Job(owner, lambda job: work(), done, failed, None)


def run_with_progress(
    owner: QObject,
    work: Callable[[Job], T],
    progress: Callable[..., object],
    done: Callable[[T], object] | None = None,
    failed: Callable[[Text], object] | None = None,
) -> Job:
    """Like `run`, but the work is given its job, to report to and to learn that it is cancelled."""
    return Job(owner, work, done, failed, progress)


def finish(seconds: float = 5) -> None:
    """Before the process ends: cancel every job, and give those that are writing the time to end."""
    deadline = time.monotonic() + seconds
    for job in _running:
        job.cancel()
    for job in _running:
        job._thread.join(max(0, deadline - time.monotonic()))
