"""The ground, which never changes: hexes, terrain, rivers, roads, seas and gates (MR-21, MR-94)."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property

from domain.sdk import Model, Space, distances, hex_distance

Hexside = tuple[str, str]


def hex_id(column: int, row: int) -> str:
    return f"{column:02}{row:02}"


def column_and_row(hex: str) -> tuple[int, int]:
    """The column and row of a hex of the grid."""
    return int(hex[:2]), int(hex[2:])


@cache
def grid_neighbours(columns: int, rows: int) -> Mapping[str, tuple[str, ...]]:
    """Each hex's neighbours in id order. Even columns lie half a hex lower."""

    def around(column: int, row: int) -> Iterator[str]:
        upper = row if column % 2 == 0 else row - 1
        left, right = ([(side, upper), (side, upper + 1)] for side in (column - 1, column + 1))
        for c, r in (*left, (column, row - 1), (column, row + 1), *right):
            if 1 <= c <= columns and 1 <= r <= rows:
                yield hex_id(c, r)

    return {hex_id(c, r): tuple(around(c, r)) for c in range(1, columns + 1) for r in range(1, rows + 1)}


class World(Model):
    """A grid, and spaces that lie off it: the Otherworld's, or all those of a club's own map."""

    grid: tuple[str, ...] = ()
    """A string for each row from the north, with a letter for each column from the west."""
    legend: Mapping[str, str] = {}
    """The terrain of each letter."""
    spaces: tuple[Space, ...] = ()
    otherworld: tuple[str, ...] = ()
    gates: Mapping[str, str] = {}
    """For the mortal end of each gate, its end in the Otherworld. The two ends are not neighbours."""
    rivers: tuple[Hexside, ...] = ()
    roads: tuple[Hexside, ...] = ()
    seas: Mapping[str, tuple[str, ...]] = {}
    """The water hexes of each sea region."""

    @cached_property
    def terrain(self) -> Mapping[str, str]:
        """Every hex's terrain."""
        cells = ((c, r, letter) for r, row in enumerate(self.grid, 1) for c, letter in enumerate(row, 1))
        on_grid = {hex_id(c, r): self.legend[letter] for c, r, letter in sorted(cells)}
        return on_grid | {space.id: space.terrain or "clear" for space in self.spaces}

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        """Every hex's neighbours, in id order."""
        on_grid = grid_neighbours(len(self.grid[0]), len(self.grid)) if self.grid else {}
        return {**on_grid, **{space.id: tuple(sorted(space.neighbours)) for space in self.spaces}}

    @cached_property
    def sea_of(self) -> Mapping[str, str]:
        """The sea region of each water hex, and of no other."""
        return {hex: sea for sea, hexes in self.seas.items() for hex in hexes}

    @cached_property
    def through_gate(self) -> Mapping[str, str]:
        """For either end of a gate, the other."""
        return {**self.gates, **{far: near for near, far in self.gates.items()}}

    @cached_property
    def _rivers(self) -> frozenset[Hexside]:
        return frozenset((*self.rivers, *((b, a) for a, b in self.rivers)))

    @cached_property
    def _roads(self) -> frozenset[Hexside]:
        return frozenset((*self.roads, *((b, a) for a, b in self.roads)))

    @cached_property
    def _otherworld(self) -> frozenset[str]:
        return frozenset(self.otherworld)

    def has_river(self, one: str, other: str) -> bool:
        return (one, other) in self._rivers

    def has_road(self, one: str, other: str) -> bool:
        return (one, other) in self._roads

    def in_otherworld(self, hex: str) -> bool:
        return hex in self._otherworld

    def is_water(self, hex: str) -> bool:
        return hex in self.sea_of

    def is_shore(self, hex: str) -> bool:
        """Land beside water, where a fleet can rest (MR-88)."""
        return not self.is_water(hex) and any(map(self.is_water, self.neighbours[hex]))

    def is_coastal(self, hex: str) -> bool:
        """Water touching land (MR-89)."""
        return self.is_water(hex) and not all(map(self.is_water, self.neighbours[hex]))

    def within(self, origins: Iterable[str], reach: int | None) -> dict[str, int]:
        """The distance of each hex in reach of any origin, over any terrain, nearest first."""
        return distances(origins, self.neighbours.__getitem__, reach)

    def at_least_apart(self, one: str, other: str) -> int:
        """The distance between two hexes of the grid. Elsewhere 0: no more is sure without a search."""
        if not self.grid or self.in_otherworld(one) or self.in_otherworld(other):
            return 0
        (c1, r1), (c2, r2) = column_and_row(one), column_and_row(other)
        across, down = c2 - c1, (r2 - (c2 + 1) // 2) - (r1 - (c1 + 1) // 2)
        return hex_distance(across, down)
