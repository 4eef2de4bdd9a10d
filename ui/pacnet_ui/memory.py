"""Keeping a long evening's process small."""

import ctypes
import gc
import sys

from PySide6.QtGui import QPixmapCache


def give_back() -> None:
    """Free what is dead, and hand it to the system: glibc would keep it for later."""
    # Qt keeps every icon that it has scaled, also those of screens that are gone.
    QPixmapCache.clear()
    # What the bots have worked out about a maze would go on growing for hundreds of matches.
    from pacnet.bots.tactics.terrain import terrain_of

    terrain_of.cache_clear()
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
