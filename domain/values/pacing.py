"""The points in long work at which a server may let other work run. They can change no result."""

from collections.abc import Callable
from contextvars import ContextVar

pacer = ContextVar[Callable[[], None] | None]("pacer", default=None)


def give_way() -> None:
    """Call it in each round of a long loop, so that a server can answer other games meanwhile."""
    if pace := pacer.get():
        pace()
