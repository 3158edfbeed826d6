"""Rivers, which run along hexsides from high ground to the sea (MR-57)."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations

from domain.sdk import Chance, cheapest_first, give_way
from rulesets.mortal_realm.mapgen.graph_search import Graph, Levels, scattered
from rulesets.mortal_realm.mapgen.noise import FULL, noise
from rulesets.mortal_realm.state.world import Hexside

Corner = tuple[str, str, str]
"""The three hexes that meet there, in id order."""


def rivers(
    chance: Chance, grid: Graph, altitude: Levels, springs: Sequence[str], count: int
) -> list[Hexside]:
    """Every corner drains by one way, so rivers that meet go on as one."""
    downstream = _drainage(chance, grid, altitude)
    lowest_corner: dict[str, Corner] = {}
    for corner in downstream:
        for hex in corner:
            lowest_corner.setdefault(hex, corner)
    sides: set[Hexside] = set()
    for spring in scattered(grid, [hex for hex in springs if hex in lowest_corner], count):
        here = lowest_corner[spring]
        while (there := downstream[here]) != here:
            one, other = (hex for hex in here if hex in there)
            sides.add((one, other))
            here = there
    return sorted(sides)


def _drainage(chance: Chance, grid: Graph, altitude: Levels) -> Mapping[Corner, Corner]:
    """For each corner on land, the next on its lowest way to the sea. A corner on the shore gives itself."""
    ends: defaultdict[Hexside, list[Corner]] = defaultdict(list)
    for hex, around in grid.items():
        give_way()
        for second, third in combinations([near for near in around if near > hex], 2):
            if third in grid[second]:
                for side in ((hex, second), (hex, third), (second, third)):
                    ends[side].append((hex, second, third))
    channels: defaultdict[Corner, list[Corner]] = defaultdict(list)
    for (one, other), corners in ends.items():
        if one in altitude and other in altitude and corners[1:]:
            channels[corners[0]].append(corners[1])
            channels[corners[1]].append(corners[0])
    floor, bends = min(altitude.values()), noise(chance, altitude, 2)
    level = {hex: altitude[hex] - floor + 6 * bends[hex] for hex in altitude}
    effort = {corner: 1 + (sum(level.get(hex, 0) for hex in corner) // FULL) ** 3 for corner in channels}
    mouths = [corner for corner in channels if not all(hex in altitude for hex in corner)]
    ways = cheapest_first(mouths, channels.__getitem__, lambda _, corner: effort[corner])
    return {way.space: (way.before or way).space for way in ways}
