"""Which hexes can ever be reached from which, worked out once for each world and way of travel."""

from collections import defaultdict, deque
from typing import NamedTuple

from domain.sdk import cached_in_first, distances
from rulesets.mortal_realm.state.world import World


class TravelMode(NamedTuple):
    """A way of travel, by names of terrain."""

    open: frozenset[str]
    by_road: frozenset[str] = frozenset()
    """What it enters only along a road."""
    over: frozenset[str] = frozenset()
    """The part of `open` in which it cannot end a move."""
    hop: int = 1
    """The longest move, in hexes, with which it can cross that part."""


class Regions:
    """Parts of the map within which travel is free both ways, and the one-way steps between them."""

    def __init__(self, world: World, way: TravelMode) -> None:
        self._region: dict[str, str] = {}
        self._exits: defaultdict[str, list[str]] = defaultdict(list)
        exits: list[tuple[str, str]] = []
        for hex, terrain in world.terrain.items():
            if hex not in self._region and terrain not in way.over:
                exits += self._flood(world, way, hex)
        for region, hex in exits:
            if hex in self._region:
                self._exits[region].append(self._region[hex])

    def joins(self, origin: str, goal: str) -> bool:
        start, end = self._region.get(origin), self._region.get(goal)
        if start is None or end is None:
            return False
        return start == end or end in distances([start], lambda region: self._exits.get(region, ()))

    def _flood(self, world: World, way: TravelMode, seed: str) -> list[tuple[str, str]]:
        """Name the seed's region after it, and give the hexes that it leads to with no way back."""
        terrain = world.terrain

        def enters(here: str, there: str) -> bool:
            return terrain[there] in way.open or (
                terrain[there] in way.by_road and world.has_road(here, there)
            )

        aloft, frontier, exits = {seed: 0}, deque([seed]), []
        while frontier:
            here = frontier.popleft()
            for there in world.neighbours[here]:
                flown = aloft[here] + 1 if terrain[there] in way.over else 0
                if flown >= aloft.get(there, way.hop) or not enters(here, there):
                    continue
                if enters(there, here):
                    aloft[there] = flown
                    frontier.append(there)
                else:
                    exits.append((seed, there))
        self._region.update((hex, seed) for hex, flown in aloft.items() if not flown)
        return exits


@cached_in_first
def regions_of(world: World, way: TravelMode) -> Regions:
    return Regions(world, way)
