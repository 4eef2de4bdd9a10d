"""A progress bar on a terminal. In a pipe there is none."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock

from tqdm import tqdm

from pacnet.runtime.workers.pool import Progress

# tqdm's own lock is a semaphore, which Python reports as leaked when the command is killed.
tqdm.set_lock(RLock())


@contextmanager
def progress_bar(total: int, unit: str) -> Iterator[Progress]:
    with tqdm(total=total, unit=f" {unit}", leave=False, disable=None) as bar:
        yield lambda done, _: bar.update(done - bar.n)
