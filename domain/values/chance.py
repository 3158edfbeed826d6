"""A stream of random choices that no Python version changes, for bots and map generators."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

from domain.values.pacing import give_way

T = TypeVar("T")


class Chance:
    """SHA-256 in counter mode over a seed."""

    def __init__(self, seed: bytes | str) -> None:
        self._seed = hashlib.sha256(seed.encode() if isinstance(seed, str) else seed).digest()
        self._drawn = 0

    def bytes(self, count: int) -> bytes:
        """Up to 32 bytes."""
        give_way()
        self._drawn += 1
        return hashlib.sha256(self._seed + self._drawn.to_bytes(8)).digest()[:count]

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, and without, the limit."""
        return int.from_bytes(self.bytes(16)) % limit

    def percent(self, likelihood: int) -> bool:
        return self.below(100) < likelihood

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.bytes(16))
