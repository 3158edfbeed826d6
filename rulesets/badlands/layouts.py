"""The stock map, and where the capitals and the Flying Fortress start on any map (BC-01, BC-09)."""

from collections.abc import Mapping

from domain.hexes import pointy_hexagon, touching
from domain.house_tables import house_table
from domain.maps import Map, Space
from domain.model import Model
from rulesets.badlands.charts import Chart
from rulesets.badlands.setup import BadlandsOptions

ROOM = 3
"""How far apart two capitals have to be for their starting empires not to overlap."""


class Layout(Model):
    legend: Mapping[str, str]
    rows: tuple[str, ...]
    sites: tuple[str, ...]

    def drawn(self) -> Map:
        radius = len(self.rows) // 2
        terrains = {
            (q, r): self.legend[letter]
            for r, row in enumerate(self.rows, -radius)
            for q, letter in enumerate(row.split(), max(-radius, -radius - r))
        }
        spaces = (
            Space(
                id=f"{q},{r}",
                name=f"({q},{r})",
                terrain=terrain,
                neighbours=tuple(f"{x},{y}" for x, y in touching(q, r) if (x, y) in terrains),
                polygon=pointy_hexagon(q, r),
            )
            for (q, r), terrain in terrains.items()
        )
        return Map(spaces=tuple(spaces))


LAYOUT = house_table(__package__, "layout", Layout)
STOCK_MAP = LAYOUT.drawn()


def laid_out(options: BadlandsOptions, players: int) -> BadlandsOptions:
    """The options with a map, a capital for each player, and a start for the Flying Fortress."""
    if options.map is None:
        sites = tuple(LAYOUT.sites[len(LAYOUT.sites) * seat // players] for seat in range(players))
        start = options.fortress_start or "0,0"
        return options.but(map=STOCK_MAP, capitals=options.capitals or sites, fortress_start=start)
    capitals = options.capitals or _spread(options.chart, players)
    start = options.fortress_start or _middle(options.chart, capitals)
    return options.but(capitals=capitals, fortress_start=start)


def mainland(chart: Chart) -> Mapping[str, int]:
    """The largest stretch of hexes that armies can walk between."""
    pieces: list[Mapping[str, int]] = []
    seen: set[str] = set()
    for hex in chart.land:
        if hex not in seen:
            pieces.append(chart.distances(hex))
            seen.update(pieces[-1])
    return max(pieces, key=len, default={})


def _spread(chart: Chart, players: int) -> tuple[str, ...]:
    """Each as far as can be from the others, on a hex with as many neighbours as room allows, up to six."""
    land = mainland(chart)
    capitals: list[str] = []
    for neighbours in range(6, -1, -1):
        sites = [hex for hex in land if len(chart.neighbours(hex)) >= neighbours]
        if len(sites) < players:
            continue
        capitals = [max(sites, key=land.__getitem__)]
        gap = 0
        while len(capitals) < players:
            gaps = {site: min(chart.distance(site, other) for other in capitals) for site in sites}
            capitals.append(max(gaps, key=gaps.__getitem__))
            gap = gaps[capitals[-1]]
        if gap >= ROOM:
            break
    return tuple(capitals)


def _middle(chart: Chart, capitals: tuple[str, ...]) -> str:
    """The hex whose furthest capital is nearest."""
    land = chart.distances(capitals[0])
    return min(land, key=lambda hex: max(chart.distance(hex, capital) for capital in capitals))
