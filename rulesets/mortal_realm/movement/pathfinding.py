"""Following a path, and finding one. Each function takes the `Pace` that `pace_of` gives a force.

A search keeps time in Move: a turn lasts `pace.limit`, and what a force cannot use of it is lost.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from typing import NamedTuple

from domain.sdk import Arrival, cached_in_first, cheapest_first
from rulesets.mortal_realm.movement.reachability import regions_of
from rulesets.mortal_realm.movement.step_costs import Pace, StopReason, Stride
from rulesets.mortal_realm.state.world import World

Hexes = tuple[str, ...]

SEARCHES_KEPT = 128
_NO_WORLD = World()


class Leg(NamedTuple):
    """The part of a path that one move covers."""

    strides: tuple[Stride, ...]
    hindrance: StopReason | None = None
    """What keeps it from the rest."""

    @property
    def path(self) -> Hexes:
        return tuple(stride.hex for stride in self.strides)

    def landed(self, pace: Pace) -> "Leg":
        """Cut back to the last hex in which the move can end (MR-43, MR-61)."""
        strides = self.strides
        while strides and not pace.can_rest(strides[-1].hex):
            strides = strides[:-1]
        return self if strides is self.strides else Leg(strides, self.hindrance or StopReason.WATER)


class Route(NamedTuple):
    path: Hexes
    """All the way, without the hex started from."""
    turns: int


def follow(pace: Pace, origin: str, path: Sequence[str]) -> Leg:
    """As far along a path as one move goes, if nobody is in the way. The path may name anything."""
    strides: list[Stride] = []
    last = Stride(origin, 0, 0)
    for there in path:
        adjacent = there in pace.world.neighbours[last.hex]
        stride = (last.ends or pace.stride(last.hex, there, last.spent)) if adjacent else StopReason.APART
        if isinstance(stride, StopReason):
            return Leg(tuple(strides), stride)
        strides.append(last := stride)
    return Leg(tuple(strides))


def reach(pace: Pace, origin: str) -> dict[str, Hexes]:
    """The other hexes in which one move can end, in id order, each with its cheapest path."""
    spent: dict[str, int] = {}

    def cost(here: Arrival[str], there: str) -> int | None:
        if there in spent and spent[there] <= here.cost + 1:
            return None  # No stride costs less than 1, and working one out is slow.
        if not isinstance(stride := pace.stride(here.space, there, here.cost), Stride):
            return None
        spent[there] = min(stride.spent, spent.get(there, stride.spent))
        return stride.spent - here.cost

    neighbours = pace.world.neighbours.__getitem__
    _, *arrivals = cheapest_first([origin], neighbours, cost, pace.limit, lambda it: (it.cost, it.space))
    return dict(sorted((it.space, it.path) for it in arrivals if pace.can_rest(it.space)))


def can_reach(pace: Pace, origin: str, goal: str) -> bool:
    """Whether any number of moves leads there. It searches nothing, and the goal may be any text."""
    return regions_of(pace.world, pace.way).joins(origin, goal)


def within_one_move(pace: Pace, origin: str) -> Hexes:
    """Those of `reach` that can be named as a destination. Each check of a draft asks for the same again."""
    kept = _searches(pace.world)
    key = replace(pace, world=_NO_WORLD), origin, *pace.ground.items()  # it must not keep the world alive
    if (found := kept.get(key)) is None:
        if len(kept) >= SEARCHES_KEPT:
            kept.clear()
        found = kept[key] = tuple(hex for hex in reach(pace, origin) if can_reach(pace, origin, hex))
    return found


@cached_in_first
def _searches(world: World) -> dict[object, Hexes]:
    return {}


class _Visit(NamedTuple):
    """A* takes the most promising first, then the nearest to the goal, then the lowest id."""

    estimate: int
    to_go: int
    hex: str
    time: int
    path: Hexes


def best_route(pace: Pace, origin: str, goal: str) -> Route | None:
    """The route that arrives in the fewest turns, with the most Move to spare."""
    if not can_reach(pace, origin, goal):
        return None
    earliest = {(origin, 0): 0}
    frontier = [_Visit(0, 0, origin, 0, ())]
    while frontier:
        _, _, here, time, path = heappop(frontier)
        if here == goal:
            return Route(path, -(-time // pace.limit))
        if time > earliest[_situation(pace, here, time)]:
            continue
        for there in pace.world.neighbours[here]:
            if earliest.get((there, 0), time + 2) <= time + 1:
                continue
            for arrival in _arrivals(pace, here, there, time):
                situation = _situation(pace, there, arrival)
                if arrival < earliest.get(situation, arrival + 1):
                    earliest[situation] = arrival
                    to_go = pace.world.at_least_apart(there, goal)
                    heappush(frontier, _Visit(arrival + to_go, to_go, there, arrival, (*path, there)))
    return None


def _situation(pace: Pace, hex: str, time: int) -> tuple[str, int]:
    """On land earlier is simply better, as a force can wait. Over water the Move that is left matters too."""
    return hex, 0 if pace.can_rest(hex) else time % pace.limit


def _arrivals(pace: Pace, here: str, there: str, time: int) -> Iterator[int]:
    """When a neighbour can be entered: by going straight on, or else at the start of the next turn."""
    spent = time % pace.limit
    stride, lands = pace.stride(here, there, spent), pace.can_rest(there)
    if isinstance(stride, Stride) and (lands or stride.spent < pace.limit):
        yield time - spent + stride.spent
        if lands:
            return
    if spent and pace.can_rest(here):
        yield from _arrivals(pace, here, there, time - spent + pace.limit)
