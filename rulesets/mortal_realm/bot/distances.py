"""How far it is on foot from anywhere to a goal. Each goal is surveyed once for each way of travel."""

from array import array
from collections import deque
from functools import lru_cache

from domain.sdk import cached_in_first
from rulesets.mortal_realm.movement.reachability import TravelMode
from rulesets.mortal_realm.movement.step_costs import Pace
from rulesets.mortal_realm.state.world import World

FAR = 0xFFFF
"""The distance of a goal that cannot be reached."""
GOALS_KEPT = 512


class Distances:
    def __init__(self, world: World, way: TravelMode) -> None:
        self._index = {hex: number for number, hex in enumerate(world.terrain)}
        ground = way.open - way.over
        self._entered_from = [
            [
                self._index[here]
                for here in world.neighbours[there]
                if terrain in ground or (terrain in way.by_road and world.has_road(here, there))
            ]
            for there, terrain in world.terrain.items()
        ]
        self._survey = lru_cache(GOALS_KEPT)(self._surveyed)

    def hexes(self, origin: str, goal: str) -> int:
        return self._survey(goal)[self._index[origin]]

    def _surveyed(self, goal: str) -> "array[int]":
        steps = array("H", [FAR]) * len(self._index)
        steps[self._index[goal]] = 0
        frontier = deque([self._index[goal]])
        while frontier:
            there = frontier.popleft()
            for here in self._entered_from[there]:
                if steps[here] == FAR:
                    steps[here] = steps[there] + 1
                    frontier.append(here)
        return steps


@cached_in_first
def _atlas(world: World, way: TravelMode) -> Distances:
    return Distances(world, way)


def distances_for(pace: Pace) -> Distances:
    return _atlas(pace.world, pace.way._replace(hop=1))


def turns_to(pace: Pace, origin: str, goal: str) -> int:
    """A guess that ignores rivers and hills. It is at least 1, since a place is taken as a turn ends."""
    hexes = distances_for(pace).hexes(origin, goal)
    return FAR if hexes == FAR else max(-(-hexes // pace.move), 1)
