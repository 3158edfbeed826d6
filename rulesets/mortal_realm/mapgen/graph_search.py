"""Searches over any graph of hexes. Each breaks ties by the order of its input, never by hash."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Mapping, Sequence

from domain import sdk

Graph = Mapping[str, Sequence[str]]
Levels = Mapping[str, int]
"""A figure for each hex."""


def subgraph(graph: Graph, hexes: Iterable[str]) -> Graph:
    """The part of a graph that lies within some hexes."""
    kept = dict.fromkeys(hexes)
    return {hex: [near for near in graph[hex] if near in kept] for hex in kept}


def steps_from(graph: Graph, origins: Iterable[str], within: int | None = None) -> dict[str, int]:
    """The fewest steps from any origin to each hex in reach, nearest first."""
    return sdk.distances(origins, graph.__getitem__, within)


def steps_between(graph: Graph, sites: Sequence[str]) -> dict[str, dict[str, int]]:
    """From each site to each that it is joined to. Numbering the hexes makes it faster than `steps_from`."""
    number = {hex: place for place, hex in enumerate(graph)}
    beside = [[number[near] for near in nears] for nears in graph.values()]

    def walks(site: str) -> dict[str, int]:
        sdk.give_way()
        steps, reached = [-1] * len(beside), [number[site]]
        steps[number[site]] = 0
        for here in reached:  # it grows
            onward = steps[here] + 1
            for there in beside[here]:
                if steps[there] < 0:
                    steps[there] = onward
                    reached.append(there)
        return {other: steps[number[other]] for other in sites if steps[number[other]] >= 0}

    return {site: walks(site) for site in sites}


def connected_parts(graph: Graph) -> list[list[str]]:
    """The connected parts, largest first."""
    return sorted(sdk.regions(graph, graph.__getitem__), key=len, reverse=True)


def nearest_of(graph: Graph, origins: Iterable[str]) -> dict[str, str]:
    """For each hex in reach, the nearest origin. Each origin's share is in one piece."""
    nearest = {origin: origin for origin in origins}
    frontier = deque(nearest)
    while frontier:
        here = frontier.popleft()
        for there in graph[here]:
            if there not in nearest:
                nearest[there] = nearest[here]
                frontier.append(there)
    return nearest


def scattered(graph: Graph, choices: Sequence[str], count: int, shunning: Iterable[str] = ()) -> list[str]:
    """Up to `count` of the choices, each as far as can be from the shunned hexes and those before it."""
    return sdk.scattered(choices, graph.__getitem__, count, shunning)


def cheapest_way(
    graph: Graph, origin: str, goals: Container[str], cost: Callable[[str, str], int]
) -> list[str]:
    """The hexes from the cheapest goal back to the origin, or none if no goal is in reach."""
    ways = sdk.cheapest_first([origin], graph.__getitem__, lambda way, there: cost(way.space, there))
    return next(([*reversed(way.path), origin] for way in ways if way.space in goals), [])


def highest(levels: Levels, count: int) -> list[str]:
    return sorted(levels, key=levels.__getitem__, reverse=True)[:count]
