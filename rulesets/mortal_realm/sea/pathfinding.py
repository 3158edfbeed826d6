"""Where a fleet can go, and how far that is (MR-88, MR-89)."""

from collections.abc import Iterable, Mapping

from domain.sdk import Arrival, cached_in_first, cheapest_first, distances
from rulesets.mortal_realm.state.realm import Realm
from rulesets.mortal_realm.state.world import World


@cached_in_first
def _chart(world: World) -> Mapping[str, str]:
    """For each water hex, the lowest hex of all the water joined to it."""
    chart: dict[str, str] = {}
    for hex in sorted(world.sea_of):
        if hex not in chart:
            chart |= dict.fromkeys(distances([hex], lambda here: waters_off(world, here)), hex)
    return chart


def waters_off(world: World, hex: str) -> list[str]:
    """The water hexes next to a hex, in id order."""
    return [there for there in world.neighbours[hex] if world.is_water(there)]


def is_berth(state: Realm, hex: str) -> bool:
    """Whether a fleet can rest, and troops land, in a hex: it is beside water and open to ground units."""
    return hex in state.world.terrain and state.world.is_shore(hex) and state.terrain(hex).open_to == "all"


def approach(world: World, water: str, shore: str) -> str | None:
    """A water hex off a shore that can be sailed to from some other water, found without a search."""
    chart = _chart(world)
    return next((hex for hex in waters_off(world, shore) if chart[hex] == chart[water]), None)


def can_sail(state: Realm, start: str, goal: str) -> bool:
    world = state.world
    is_joined = goal in world.terrain and not _bodies_off(world, start).isdisjoint(_bodies_off(world, goal))
    return is_joined and is_berth(state, goal)


@cached_in_first
def _bodies_off(world: World, hex: str) -> frozenset[str]:
    """The bodies of water beside a hex, as the chart names them."""
    return frozenset(_chart(world)[water] for water in waters_off(world, hex))


def sea_distance(state: Realm, route: Iterable[str]) -> int:
    """A route's distance in fair weather. The shore hex at its end adds nothing."""
    return sum(_length(state, hex) for hex in route if state.world.is_water(hex))


def _length(state: Realm, water: str) -> int:
    figures = state.options.seafaring
    return figures.coastal_hex if state.world.is_coastal(water) else figures.sea_hex


def weather_multiplier(state: Realm) -> int:
    figures = state.options.seafaring
    if state.fimbulvetr:
        return figures.fimbulvetr_multiplier
    return figures.winter_multiplier if state.is_winter else 1


def sea_route(state: Realm, start: str, goal: str) -> tuple[str, ...] | None:
    """The water hexes of the shortest voyage, then the goal; None if there is no way. An A* search."""
    if not can_sail(state, start, goal):
        return None
    world, figures = state.world, state.options.seafaring
    least = min(figures.coastal_hex, figures.sea_hex)

    def promise(way: Arrival[str]) -> tuple[int, int, str, str]:
        """Of equal prospects, the one furthest along goes first."""
        at_best = way.cost + least * max(world.at_least_apart(way.space, goal) - 1, 0)
        return at_best, -way.cost, way.space, way.before.space if way.before else ""

    ways = cheapest_first(
        [start],
        lambda here: waters_off(world, here),
        lambda _, there: _length(state, there),
        priority=promise,
    )
    return next((*way.path, goal) for way in ways if way.before and goal in world.neighbours[way.space])
