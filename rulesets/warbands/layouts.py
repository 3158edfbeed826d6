"""The map that a game is played on, and where its capitals stand (WB-01, WB-02)."""

from collections.abc import Sequence
from string import ascii_uppercase

from domain.hexes import Point, pointy_hexagon, touching
from domain.house_tables import house_table
from domain.maps import Map, Space
from domain.model import Model
from rulesets.warbands.setup import WarbandsOptions


class Layout(Model):
    """A hexagon of hexagons, with a river at its heart."""

    radius: int
    river_within: int
    bands: tuple[str, ...]
    sites: tuple[Point, ...]

    def tile(self, q: int, r: int) -> str:
        return f"{ascii_uppercase[q + self.radius]}{r + self.radius + 1}"

    def terrain(self, q: int, r: int) -> str:
        return "river" if _ring(q, r) <= self.river_within else self.bands[(q - r) % len(self.bands)]

    def drawn(self) -> Map:
        """By ascending q and then r, which is the order in which mines roll (WB-31)."""
        span = range(-self.radius, self.radius + 1)
        cells = [(q, r) for q in span for r in span if _ring(q, r) <= self.radius]
        spaces = (
            Space(
                id=self.tile(*cell),
                terrain=self.terrain(*cell),
                neighbours=tuple(self.tile(*other) for other in cells if other in touching(*cell)),
                polygon=pointy_hexagon(*cell),
            )
            for cell in cells
        )
        return Map(spaces=tuple(spaces))


def _ring(q: int, r: int) -> int:
    return max(abs(q), abs(r), abs(q + r))


STOCK = house_table(__package__, "stock_map", Layout)


def chosen_map(options: WarbandsOptions) -> Map:
    """The whole map that the options ask for, with a terrain and an outline for every tile."""
    if not (own := options.map):
        return STOCK.drawn()
    unmarked = options.terrain_table.lands[0]
    spaces = (it.but(terrain=it.terrain or unmarked, polygon=own.outline(it.id)) for it in own.spaces)
    return Map(spaces=tuple(spaces))


def chosen_sites(options: WarbandsOptions, players: int) -> tuple[str, ...]:
    """On a cramped map there may be fewer than the players."""
    if options.sites:
        return options.sites
    return _far_apart(options.map, players) if options.map else tuple(STOCK.tile(*it) for it in STOCK.sites)


def capitals(sites: Sequence[str], players: int) -> list[str]:
    """WB-02, in seat order."""
    return [sites[len(sites) * seat // players] for seat in range(players)]


def _far_apart(chart: Map, count: int) -> tuple[str, ...]:
    """Each as far as can be from those before, starting at a far end of the largest piece of the map."""
    land, sites = _mainland(chart), list[str]()
    while len(sites) < min(count, len(land)):
        steps = chart.distances(sites or land[:1])
        sites.append(max(land, key=steps.__getitem__))
    return tuple(sorted(sites, key=chart.rank.__getitem__))


def _mainland(chart: Map) -> list[str]:
    seen, largest = set[str](), list[str]()
    for space in chart.spaces:
        if space.id not in seen:
            piece = list(chart.distances([space.id]))
            seen.update(piece)
            largest = max(largest, piece, key=len)
    return sorted(largest, key=chart.rank.__getitem__)
