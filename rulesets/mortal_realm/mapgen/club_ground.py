"""A club's own map as ground for the realms: what it marks is kept, and what it lacks is added."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from domain.sdk import Chance, Space
from rulesets.mortal_realm.mapgen.graph_search import scattered, subgraph
from rulesets.mortal_realm.mapgen.models import Ground, Kind, MapOptions, NoRoom
from rulesets.mortal_realm.mapgen.sea_regions import sea_regions
from rulesets.mortal_realm.setup.club_map import ClubMap
from rulesets.mortal_realm.state.world import Hexside, World

CENTRES: tuple[Kind, ...] = ("capital", "city", "town")


def marked(map: ClubMap, kind: str) -> Iterator[tuple[str, str]]:
    """Each space with a feature of this kind, and what follows the feature's colon."""
    for space in (it for it in map.spaces if it.features):
        tags = (feature.partition(":") for feature in space.features)
        yield from ((space.id, detail) for tag, _, detail in tags if tag == kind)


@lru_cache(maxsize=1)  # a game's creation asks for it at each attempt of the trial, and of the real map
def bare_ground(map_options: MapOptions, map: ClubMap) -> Ground:
    """All that needs no dice."""
    plain = map_options.figures.land.plain
    spaces = tuple(
        Space.trusting(
            id=it.id, name=it.name, terrain=it.terrain or plain, neighbours=it.neighbours, polygon=it.polygon
        )
        for it in map.spaces
    )
    return Ground(
        map_options,
        World(spaces=spaces, rivers=_sides(map, "river"), roads=_sides(map, "road")),
        marks={hex: kind for kind in CENTRES for hex, _ in marked(map, kind)},
        names={space.id: space.name for space in map.spaces if space.name},
    )


def club_ground(chance: Chance, map_options: MapOptions, map: ClubMap) -> Ground:
    bare = bare_ground(map_options, map)
    gates = _gates(chance, bare, map) if map_options.otherworld else {}
    world = bare.world.but(gates=gates, seas=_seas(chance, bare, map))
    ground = Ground(map_options, world, bare.marks, bare.names)
    ground.mainland, ground.roughness = bare.mainland, bare.roughness
    return ground


def _sides(map: ClubMap, kind: str) -> tuple[Hexside, ...]:
    return tuple(sorted({(min(side), max(side)) for side in marked(map, kind)}))


def _seas(chance: Chance, ground: Ground, map: ClubMap) -> Mapping[str, tuple[str, ...]]:
    world, map_options = ground.world, ground.map_options
    sea_of = dict(marked(map, "sea"))
    named = defaultdict(list)
    for hex, sea in sorted(sea_of.items()):
        named[sea].append(hex)
    water = (hex for hex, terrain in world.terrain.items() if map_options.terrain[terrain].open_to == "ships")
    nameless = subgraph(world.neighbours, (hex for hex in water if hex not in sea_of))
    seas = {sea: tuple(hexes) for sea, hexes in named.items()}
    return seas | sea_regions(chance, nameless, map_options.figures, seas)


def _gates(chance: Chance, ground: Ground, map: ClubMap) -> Mapping[str, str]:
    """A gate goes where it is marked, or else to its printed hex, or else far from the other gates."""
    printed, marks = ground.map_options.figures.otherworld.gates, dict(marked(map, "gate"))
    gates = {hex: rim for hex, rim in marks.items() if rim}

    def unplaced() -> list[str]:
        return sorted((rim for rim in printed if rim not in gates.values()), key=lambda rim: int(rim[1:]))

    def free(hex: str) -> bool:
        return hex in ground.mainland and hex not in gates and hex not in ground.marks

    gates.update(zip((hex for hex, rim in marks.items() if not rim), unplaced(), strict=False))
    gates.update({printed[rim]: rim for rim in unplaced() if free(printed[rim])})
    sites = scattered(ground.mainland, chance.shuffled(filter(free, ground.mainland)), len(unplaced()), gates)
    if len(sites) < len(unplaced()):
        raise NoRoom(f"The land is too small for {len(printed)} gates.")
    gates.update(zip(sites, unplaced(), strict=True))
    return dict(sorted(gates.items()))
