"""A view drawn as the board that every ruleset shares."""

from collections.abc import Iterable, Iterator, Mapping

from domain.sdk import Board, BoardSpace, Map, Piece, Point, Space, cached_in_first, give_way
from rulesets.mortal_realm.state.hex_geometry import ROW, hexagon, middle_of
from rulesets.mortal_realm.state.view import View
from rulesets.mortal_realm.state.world import World

Outlines = Mapping[str, tuple[Point, ...]]


def draw_board(view: View, pieces: Iterable[Piece]) -> Board:
    spaces = dict(_ground(view.world))
    for hex in (*view.centres, *view.castles, *view.places_of_power, *view.warfare.sieges):
        bare = _ground(view.world)[hex]
        spaces[hex] = bare.but(
            name=view.centres[hex].name if hex in view.centres else bare.name,
            owner=view.controller(hex),
            features=(*_places(view, hex), *bare.features),
        )
    return Board.model_construct(spaces=tuple(spaces.values()), pieces=tuple(pieces))


def _places(view: View, hex: str) -> Iterator[str]:
    centre, castle = view.centres.get(hex), view.castles.get(hex)
    if centre:
        yield centre.kind
        if centre.kind == "camp" and centre.seat_of_power:
            yield "first_camp"
        if centre.home:
            yield f"home:{centre.home}"
    # A ruin beside a living town is not drawn.
    if castle and (not castle.razed or not centre or centre.razed):
        yield "castle"
    if (ruin := centre or castle) and ruin.razed:
        yield "razed"
    if hex in view.warfare.sieges:
        yield "siege"
    if hex in view.places_of_power:
        yield f"power:{view.places_of_power[hex].mana}"


@cached_in_first
def _ground(world: World) -> Mapping[str, BoardSpace]:
    """Every hex with nothing on it that can change."""
    outlines, names = _outlines(world), {space.id: space.name for space in world.spaces}
    return {
        hex: BoardSpace(
            id=hex,
            name=names.get(hex) or hex,
            terrain=terrain,
            owner=None,
            features=tuple(_landmarks(world, hex)),
            polygon=outlines[hex],
            neighbours=world.neighbours[hex],
        )
        for hex, terrain in world.terrain.items()
    }


def _landmarks(world: World, hex: str) -> Iterator[str]:
    give_way()
    if world.in_otherworld(hex):
        yield "otherworld"
    if hex in world.through_gate:
        yield f"gate:{world.through_gate[hex]}"
    if hex in world.sea_of:
        yield f"sea:{world.sea_of[hex]}"
    yield from (f"river:{near}" for near in world.neighbours[hex] if world.has_river(hex, near))
    yield from (f"road:{near}" for near in world.neighbours[hex] if world.has_road(hex, near))


def _outlines(world: World) -> Outlines:
    """The Otherworld is set to the east of the mortal map, level with its top."""
    off_grid = {space.id for space in world.spaces}
    mortal = {hex: hexagon(*middle_of(hex)) for hex in world.terrain if hex not in off_grid}
    mortal |= _as_given(space for space in world.spaces if not world.in_otherworld(space.id))
    beyond = _as_given(space for space in world.spaces if world.in_otherworld(space.id))
    if not (mortal and beyond):
        return {**mortal, **beyond}
    (_, top, east), (west, summit, _) = _bounds(mortal), _bounds(beyond)
    across, down = east + 2 * ROW - west, top - summit
    return mortal | {
        hex: tuple((x + across, y + down) for x, y in outline) for hex, outline in beyond.items()
    }


def _as_given(spaces: Iterable[Space]) -> Outlines:
    map = Map.model_construct(spaces=tuple(spaces))
    return {space.id: map.outline(space.id) for space in map.spaces}


def _bounds(outlines: Outlines) -> tuple[int, int, int]:
    """West, north and east."""
    xs, ys = zip(*(corner for outline in outlines.values() for corner in outline), strict=True)
    return min(xs), min(ys), max(xs)
