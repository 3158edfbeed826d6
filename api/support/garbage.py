"""Freeing old objects that refer to one another, as a narrator and its names do."""

import gc
import sys

BYTES_PER_BLOCK = 100
"""What a game takes, for each of the blocks that Python counts."""
LEAST_ALLOWANCE = 2**24


class Collector:
    """A full collection stops every thread, so it runs only once there may be much for it to free."""

    def __init__(self, allowance: int) -> None:
        self._allowance = max(allowance, LEAST_ALLOWANCE)
        self._least = _unexplained(0)

    def run_if_due(self, in_use: int) -> None:
        """Once memory has grown by the allowance, beyond the bytes that are known to be in use."""
        now = _unexplained(in_use)
        self._least = min(self._least, now)
        if now > self._least + self._allowance:
            gc.collect()
            self._least = _unexplained(in_use)


def _unexplained(in_use: int) -> int:
    return BYTES_PER_BLOCK * sys.getallocatedblocks() - in_use
