"""The interpreter's settings, for a process that is warledger's own."""

import atexit
import ctypes
import gc
import platform
import sys

_M_ARENA_MAX = -8


def collect_rarely() -> None:
    """Games are trees of immutable values, which hold no cycles to find."""
    gc.set_threshold(20_000, 20, 100)
    atexit.register(gc.freeze)  # or leaving scans all that was loaded, once more


def tune_for_serving() -> None:
    collect_rarely()
    gc.set_threshold(2000, 3, 10_000)  # short pauses; `api.support.garbage` says when to look at old objects
    gc.freeze()  # what start-up made lives for ever, and scanning it again only lengthens pauses
    sys.setswitchinterval(0.0002)  # what the event loop waits, at each call, for a thread deciding a turn
    if platform.libc_ver()[0] == "glibc":  # or what one thread has freed is of no use to another
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
