"""Searches over any graph of spaces. Each breaks ties by the order of its input, never by hash."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from sys import maxsize
from typing import Any, Generic, TypeVar

from domain.values.pacing import give_way

T = TypeVar("T")

Neighbours = Callable[[str], Iterable[str]]
"""The spaces that one step leads to, such as `map.neighbours`."""


def distances(origins: Iterable[str], neighbours: Neighbours, within: int | None = None) -> dict[str, int]:
    """The fewest steps from any origin to each space in reach, nearest first."""
    steps = dict.fromkeys(origins, 0)
    ring, far = list(steps), 0
    while ring and far != within:
        give_way()
        inner, ring, far = ring, [], far + 1
        for here in inner:
            for there in neighbours(here):
                if there not in steps:
                    steps[there] = far
                    ring.append(there)
    return steps


def shortest_paths(start: str, neighbours: Neighbours, within: int) -> dict[str, tuple[str, ...]]:
    """For each space in reach, nearest first, the spaces entered on a shortest way. The start's has none."""
    paths: dict[str, tuple[str, ...]] = {start: ()}
    frontier = deque(paths)
    while frontier and len(paths[frontier[0]]) < within:
        here = frontier.popleft()
        for there in neighbours(here):
            if there not in paths:
                paths[there] = (*paths[here], there)
                frontier.append(there)
    return paths


@dataclass(slots=True)
class Arrival(Generic[T]):
    """How `cheapest_first` reached a space."""

    space: T
    cost: int
    """Of the whole way."""
    before: "Arrival[T] | None" = field(default=None, repr=False)
    """The arrival one step earlier. An origin has none."""

    @property
    def path(self) -> tuple[T, ...]:
        """The spaces entered, in order, without the origin."""
        backward, at = [], self
        while at.before:
            backward.append(at.space)
            at = at.before
        return tuple(reversed(backward))


def cheapest_first(
    origins: Iterable[T],
    neighbours: Callable[[T], Iterable[T]],
    step_cost: Callable[[Arrival[T], T], int | None],
    within: int = maxsize,
    priority: Callable[[Arrival[T]], Any] = lambda arrival: arrival.cost,
) -> Iterator[Arrival[T]]:
    """The cheapest way to each space in reach, cheapest first, starting with the origins at no cost.

        for arrival in cheapest_first([army.at], map.neighbours, lambda _, there: costs[there], within=6):
            print(arrival.space, arrival.cost, arrival.path)

    `step_cost` is given the way so far and a neighbour of its end. It returns what that step costs, which is
    never negative, or None to forbid it. No way costs more than `within`, or goes on once it costs that much.

    Of equal ways, the first found is taken. To break ties otherwise, give a `priority` to sort by, such as
    `(arrival.cost, arrival.path)`. One that adds the least that the rest can cost makes this an A* search.
    It searches only as far as it is read, so stop at your goal.
    """
    frontier: list[tuple[Any, int, Arrival[T]]] = []
    for found, origin in enumerate(origins):
        heappush(frontier, (priority(start := Arrival(origin, 0)), found, start))
    found, reached = len(frontier), set[T]()
    while frontier:
        here = heappop(frontier)[-1]
        if here.space in reached:
            continue
        give_way()
        reached.add(here.space)
        yield here
        for there in neighbours(here.space) if here.cost < within else ():
            cost = None if there in reached else step_cost(here, there)
            if cost is not None and here.cost + cost <= within:
                found += 1
                heappush(
                    frontier, (priority(onward := Arrival(there, here.cost + cost, here)), found, onward)
                )


def regions(spaces: Iterable[str], neighbours: Neighbours) -> list[list[str]]:
    """The connected parts that the spaces lie in. Each starts with its first space, and spreads from it."""
    found: list[list[str]] = []
    seen: set[str] = set()
    for space in spaces:
        if space not in seen:
            found.append(list(distances([space], neighbours)))
            seen.update(found[-1])
    return found


def mainland(spaces: Iterable[str], neighbours: Neighbours) -> list[str]:
    """The largest of their regions."""
    return max(regions(spaces, neighbours), key=len, default=[])


def scattered(
    sites: Sequence[str], neighbours: Neighbours, count: int, shunning: Iterable[str] = ()
) -> list[str]:
    """Up to `count` of the sites, each as far as can be from the shunned spaces and those before it."""
    clearance = dict.fromkeys(sites, maxsize) | distances(shunning, neighbours)
    chosen: list[str] = []
    while sites and len(chosen) < count:
        site = max(sites, key=clearance.__getitem__)
        if not clearance[site]:
            break
        chosen.append(site)
        give_way()
        clearance[site], nearer = 0, [site]
        for here in nearer:  # it grows, but only over what is nearer to this site than to any before
            onward = clearance[here] + 1
            for there in neighbours(here):
                if onward < clearance.get(there, maxsize):
                    clearance[there] = onward
                    nearer.append(there)
    return chosen


def far_apart(sites: Sequence[str], neighbours: Neighbours, count: int, origin: str) -> list[str]:
    """Starts for so many players: `scattered`, beginning with the site that is furthest from the origin."""
    return scattered([*scattered(sites, neighbours, 1, [origin]), *sites], neighbours, count)
