"""Keeping a long evening's process small."""

import ctypes
import gc
import sys


def give_back() -> None:
    """Free what is dead, and hand it to the system: glibc would keep it for later."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
