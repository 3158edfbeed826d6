"""A map as a graph of spaces: the one shape that setups take, whatever drew it."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from math import isqrt
from typing import Annotated, Self

from pydantic import Field, model_validator

from domain.geography.hexes import Point, pointy_hexagon, touching
from domain.geography.routes import distances
from domain.values.model import Key, Model, Name
from domain.values.pacing import give_way

MAX_SPACES = 10_000

SpaceName = Key
"""A space's id. Its `name` may be any text."""


class Space(Model):
    id: SpaceName
    name: Name | None = None
    terrain: Name | None = None
    neighbours: Annotated[tuple[SpaceName, ...], Field(max_length=64)]
    polygon: Annotated[tuple[Point, ...], Field(max_length=256)] = ()
    """Its outline, with y growing downward. Left out, the space is drawn as a place joined by routes."""


class Map(Model):
    """Spaces in the order that breaks ties between them."""

    spaces: Annotated[tuple[Space, ...], Field(min_length=1, max_length=MAX_SPACES)]

    @model_validator(mode="after")
    def _borders_agree(self) -> Self:
        if len(self.by_id) < len(self.spaces):
            repeated = next(space.id for space in self.spaces if self.by_id[space.id] is not space)
            raise ValueError(f"The space {repeated} is listed twice")
        beside = {space.id: space.neighbours for space in self.spaces}
        for id, neighbours in beside.items():
            give_way()
            if id in neighbours or len(set(neighbours)) < len(neighbours):
                other = next(it for it in neighbours if it == id or neighbours.count(it) > 1)
                raise ValueError(f"{id} lists {other} as a neighbour once too often")
            for other in neighbours:
                if id not in beside.get(other, ()):
                    if other not in beside:
                        raise ValueError(f"{id} has the neighbour {other}, which is not on the map")
                    raise ValueError(f"{id} borders {other}, but {other} does not list {id}")
        return self

    @cached_property
    def by_id(self) -> Mapping[str, Space]:
        return {space.id: space for space in self.spaces}

    @cached_property
    def rank(self) -> Mapping[str, int]:
        """Each space's place in the map's order."""
        return {space.id: place for place, space in enumerate(self.spaces)}

    def name(self, space: str) -> str:
        """What a sentence calls it. One that is not on the map is called what it was asked for by."""
        return (self.by_id[space].name if space in self.by_id else None) or space

    def ordered(self, spaces: Iterable[str]) -> list[str]:
        return sorted(spaces, key=self.rank.__getitem__)

    def neighbours(self, space: str) -> tuple[str, ...]:
        return self.by_id[space].neighbours

    def distances(self, origins: Iterable[str], within: int | None = None) -> dict[str, int]:
        return distances(origins, self.neighbours, within)

    def outline(self, space: str) -> tuple[Point, ...]:
        """The space's polygon, or else a hexagon in a block, which the server lays out before showing it."""
        return self.by_id[space].polygon or pointy_hexagon(*cell_in_block(self.rank[space], len(self.spaces)))

    def outlined(self) -> "Map":
        """The same map, with a polygon for every space."""
        return Map(spaces=tuple(space.but(polygon=self.outline(space.id)) for space in self.spaces))


def cell_in_block(rank: int, count: int) -> Point:
    """Where a space with no outline is put, among so many. Logs hold such outlines, so this cannot change."""
    row, column = divmod(rank, isqrt(count - 1) + 1)
    return column - row // 2, row


def hex_map(
    ids: Mapping[Point, str], terrains: Mapping[Point, str] | None = None, *, clockwise: bool = False
) -> Map:
    """A hexagon for each axial cell. Neighbours are in the map's order, or clockwise from the north-west."""
    rank = {cell: place for place, cell in enumerate(ids)}

    def space(cell: Point) -> Space:
        around = [other for other in touching(*cell) if other in ids]
        return Space(
            id=ids[cell],
            terrain=(terrains or {}).get(cell),
            neighbours=tuple(
                ids[it] for it in (around if clockwise else sorted(around, key=rank.__getitem__))
            ),
            polygon=pointy_hexagon(*cell),
        )

    return Map(spaces=tuple(map(space, ids)))
