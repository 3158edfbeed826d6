"""Keeping what is worked out from a value for as long as the value lives, and no longer."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Owner = TypeVar("Owner")
Ts = TypeVarTuple("Ts")


def cached_in_first(work: Callable[[Owner, *Ts], T]) -> Callable[[Owner, *Ts], T]:
    """Like `functools.cache`, but its first argument holds the results, so they go with their game.

    It is a model, or any object without slots. Only the other arguments must be hashable.
    """

    @wraps(work)
    def cached(owner: Owner, /, *others: *Ts) -> T:
        known: dict[object, T] = vars(owner).setdefault("_cached_in_first", {})
        if (key := (work, others)) not in known:
            known[key] = work(owner, *others)
        return known[key]

    return cached
