"""The generated map and a club's own, held to MR-21, MR-22, MR-94 and MR-95."""

import gc
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from domain.geography.routes import distances
from domain.values.refusals import Refusal
from rulesets.mortal_realm import MortalRealm
from rulesets.mortal_realm.mapgen.generate import generate_map, trial_map
from rulesets.mortal_realm.mapgen.graph_search import steps_between, steps_from, subgraph
from rulesets.mortal_realm.mapgen.models import MapOptions
from rulesets.mortal_realm.setup.club_map import ClubMap
from rulesets.mortal_realm.setup.options import MortalRealmOptions
from rulesets.mortal_realm.state.world import grid_neighbours
from tests.rulesets.mortal_realm.setups import club_map, island
from tests.support.slow import slow_except
from warledger.simulation import begin

RULES = MortalRealm()
PLAYERS = range(2, 9)
GATES = {
    "1205": "F1",
    "0212": "F3",
    "2024": "F5",
    "2435": "F7",
    "0939": "F9",
    "0445": "F11",
    "3835": "F13",
    "2927": "F15",
    "3107": "F17",
    "3801": "F19",
    "4430": "F21",
    "1429": "F23",
}
HEIGHTS = ("highlands", "mountains", "high_mountains", "peaks")


def founded(players, seed="map", **options):
    return begin(RULES, players, seed, options).game.play.state


@cache
def generated(players):
    return founded(players, f"map-{players}")


def spread_from(world, origin, enters):
    return distances([origin], lambda here: filter(enters, world.neighbours[here]))


def walks_from(state, origin):
    barred = ("water", "high_mountains", "peaks")
    return spread_from(state.world, origin, lambda hex: state.world.terrain[hex] not in barred)


def capitals(state):
    return {centre.home: hex for hex, centre in state.centres.items() if centre.seat_of_power}


def land(world):
    return {h: it for h, it in world.terrain.items() if it != "water" and not world.in_otherworld(h)}


@pytest.mark.slow
def test_the_same_dice_give_the_same_map_and_other_dice_another():
    first = generated(2)
    generate_map.cache_clear()
    again, other = founded(2, "map-2"), founded(2, "other dice")
    assert again.world is not first.world
    assert (again.world.as_json(), again.centres) == (first.world.as_json(), first.centres)
    assert other.world.grid != first.world.grid


def test_version_1_puts_a_capital_at_most_a_ports_walk_from_the_shore():
    state = begin(RULES, 2, "map-2", rules_version=1).game.play.state
    for capital in capitals(state).values():
        assert any(map(state.world.is_shore, state.world.within([capital], 3)))


def test_an_island_too_small_to_keep_capitals_inland_is_still_played():
    state = founded(3, map=island(16))
    assert len(capitals(state)) == 3
    assert any(map(state.world.is_shore, state.world.within(capitals(state).values(), 4)))


def test_the_grid_is_45_by_50_with_even_columns_lower():
    world = generated(2).world
    mortal = [hex for hex in world.terrain if not world.in_otherworld(hex)]
    assert (len(mortal), min(mortal), max(mortal)) == (45 * 50, "0101", "4550")
    assert world.neighbours["0505"] == ("0404", "0405", "0504", "0506", "0604", "0605")
    assert world.neighbours["0605"] == ("0505", "0506", "0604", "0606", "0705", "0706")


@pytest.mark.parametrize("players", slow_except(PLAYERS, 2, 4))
class TestEveryNumberOfPlayers:
    def test_each_realm_has_its_centres_and_its_share_of_neutrals(self, players):
        state = generated(players)
        nomads = [seat for seat, standing in state.standings.items() if standing.nomad]
        assert len(nomads) == players // 4
        assert sorted(capitals(state)) == sorted(state.players)
        for seat in (*state.players, None):
            own = {hex: centre.kind for hex, centre in state.centres.items() if centre.home == seat}
            if seat is None:
                assert Counter(own.values()) == {"city": players, "town": 2 * players}
            elif seat in nomads:
                assert Counter(own.values()) == {"camp": 6}
            else:
                assert Counter(own.values()) == {"capital": 1, "city": 2, "town": 4}
                assert any(kind == "city" and state.world.is_shore(hex) for hex, kind in own.items())
        assert len({centre.name for centre in state.centres.values()}) == len(state.centres)

    def test_the_starts_are_fair(self, players):
        """The walks to the nearest rival and gate differ by 3 hexes at most, and those at home by 1."""
        state = generated(players)
        thrones = capitals(state)
        for one, other in combinations(thrones.values(), 2):
            assert state.world.within([one], 9).get(other) is None
        walks = {seat: walks_from(state, hex) for seat, hex in thrones.items()}
        rivals = [sorted(walk[hex] for hex in thrones.values())[1] for walk in walks.values()]
        gates = [min(walk[hex] for hex in GATES) for walk in walks.values()]
        assert max(rivals) - min(rivals) <= 3
        assert max(gates) - min(gates) <= 3
        homes = [
            sorted(walk[hex] for hex, centre in state.centres.items() if centre.home == seat)
            for seat, walk in walks.items()
            if not state.standings[seat].nomad
        ]
        assert all(max(alike) - min(alike) <= 1 for alike in zip(*homes, strict=True))

    def test_no_infantry_can_march_from_the_shore_to_a_capital_in_a_turn(self, players):
        state = generated(players)
        assert not any(map(state.world.is_shore, state.world.within(capitals(state).values(), 4)))

    def test_roads_link_the_fixed_centres_and_every_gate_can_be_walked_to(self, players):
        state = generated(players)
        world, fixed = state.world, [hex for hex, centre in state.centres.items() if centre.kind != "camp"]
        by_road = distances(
            fixed[:1], lambda here: (h for h in world.neighbours[here] if world.has_road(here, h)), None
        )
        assert set(fixed) <= set(by_road)
        assert {*by_road, *GATES, *state.centres} <= set(walks_from(state, fixed[0]))

    def test_the_terrain_has_its_shares(self, players):
        terrain = Counter(land(generated(players).world).values())
        terrain["higher"] = terrain.pop("high_mountains") + terrain.pop("peaks")
        shares = {"clear": 55, "forest": 15, "highlands": 10}
        shares |= dict.fromkeys(("swamp", "desert", "mountains", "higher"), 5)
        assert {name: round(100 * count / terrain.total()) for name, count in terrain.items()} == shares

    def test_the_land_hangs_together(self, players):
        """Scattered at random, a terrain would have only its own share, 20% at most, of its neighbours."""
        world = generated(players).world
        dry = land(world)
        assert len(spread_from(world, "2024", dry.__contains__)) > 0.9 * len(dry)
        for kinds in (HEIGHTS, ("forest",), ("desert",), ("swamp",)):
            beside = [world.terrain[near] for h in dry if dry[h] in kinds for near in world.neighbours[h]]
            assert sum(terrain in kinds for terrain in beside) > 0.5 * len(beside), kinds

    def test_every_river_runs_over_land_to_the_sea(self, players):
        world = generated(players).world

        def corners(side):
            thirds = set(world.neighbours[side[0]]) & set(world.neighbours[side[1]])
            return {frozenset((*side, third)) for third in thirds}

        ends = {side: corners(side) for side in world.rivers}
        mouths = [side for side in ends if any(world.is_water(h) for corner in ends[side] for h in corner)]
        drained = distances(mouths, lambda side: (up for up in ends if ends[up] & ends[side]))
        assert len(drained) == len(world.rivers) > 0
        assert not any(world.is_water(hex) for side in world.rivers for hex in side)

    def test_the_water_is_divided_into_seas_of_one_piece(self, players):
        world = generated(players).world
        water = sorted(hex for hex, terrain in world.terrain.items() if terrain == "water")
        assert sorted(hex for sea in world.seas.values() for hex in sea) == water
        assert len(world.seas) > 1
        for sea in world.seas.values():
            assert set(spread_from(world, sea[0], set(sea).__contains__)) == set(sea)

    def test_the_house_tables_have_a_map_to_fall_back_on(self, players):
        """A setup with these tables is accepted without this trial."""
        _, settling = trial_map(MapOptions.of(MortalRealmOptions(), players))
        assert settling.excess() == 0


def test_twelve_gates_lead_to_a_clear_disc_with_seven_structures():
    state = generated(2)
    world, mana = state.world, {hex: place.mana for hex, place in state.places_of_power.items()}
    assert world.gates == GATES
    (middle,) = (hex for hex in mana if mana[hex] == 7)
    ring = world.within([middle], None)
    assert Counter(ring.values()) == {0: 1, 1: 6, 2: 12, 3: 18, 4: 24}
    assert {world.terrain[hex] for hex in ring} == {"clear"}
    for number in range(1, 25):
        assert ring[f"F{number}"] == 4
        assert f"F{number % 24 + 1}" in world.neighbours[f"F{number}"]
    corners = [h for h in ring if ring[h] == 2 and sum(ring[near] == 1 for near in world.neighbours[h]) == 1]
    assert mana == {middle: 7} | dict.fromkeys(corners, 3) | dict.fromkeys(GATES, 1)
    x, y = ({space.id: space.polygon[0][axis] for space in world.spaces} for axis in (0, 1))
    assert min(y, key=y.get) == "F1"
    assert x["F2"] > x["F1"]


def test_without_the_otherworld_there_is_no_gate():
    state = founded(2, otherworld=False)
    assert (state.world.gates, state.world.otherworld, state.places_of_power) == ({}, (), {})


def marked(*features, **fields):
    return {"features": list(features), **fields}


def test_a_clubs_map_keeps_what_it_marks_and_gets_what_it_lacks():
    own = club_map(
        h0303=marked("capital", name="Ærø <b>"),
        h1414=marked("capital"),
        h0808=marked("gate:F5", "river:0809", "road:0807"),
        h1601=marked("sea:The Pond", terrain="water"),
    )
    state = founded(2, map=own)
    assert sorted(capitals(state).values()) == ["0303", "1414"]
    assert state.centres["0303"].name == "Ærø <b>"
    assert Counter(it.kind for it in state.centres.values()) == {"capital": 2, "city": 6, "town": 12}
    assert state.world.gates["0808"] == "F5"
    assert sorted(state.world.gates.values()) == sorted(GATES.values())
    assert state.world.has_river("0809", "0808")
    assert state.world.has_road("0807", "0808")
    assert state.world.seas == {"The Pond": ("1601",)}


def test_bots_play_on_a_clubs_map():
    played = begin(RULES, 2, "club", {"map": club_map(), "turn_limit": 4}).finish()
    assert any(it.controller != it.home for it in played.game.play.state.centres.values())


MOAT = {f"h{hex}": {"terrain": "water"} for hex in ("0102", "0201")}


@pytest.mark.parametrize(
    ("own", "pointer", "cause"),
    [
        (club_map(h0101={"terrain": "lava"}), "/map/spaces/0/terrain", "0101 has the terrain lava"),
        (club_map(h0101=marked("inn")), "/map/spaces/0/features/0", "the features are capital, city"),
        (club_map(h0101=marked("road:0909")), "/map/spaces/0/features/0", "names none of its neighbours"),
        (club_map(h0101=marked("city", terrain="peaks")), "/map/spaces/0/features/0", "no army can stand"),
        (club_map(h0101=marked("sea:Dry")), "/map/spaces/0/features/0", "it is not water"),
        (club_map(h0101=marked("gate:F2")), "/map/spaces/0/features", "F2, which has no gate"),
        (club_map(h0101=marked("capital"), **MOAT), "/map/spaces/0", "cannot be reached on foot"),
        (club_map(h0101={"neighbours": []}), "/map", "0101 does not list"),
        (club_map(3), "/map", "too small for 12 gates"),
        (club_map(6), "/map", "too small for 2 capitals 10 hexes apart"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_clubs_map_is_refused_with_the_cause(own, pointer, cause):
    with pytest.raises(Refusal) as refused:
        founded(2, map=own)
    assert f"/options{pointer}: " in str(refused.value)
    assert cause in str(refused.value)


def test_the_steps_between_sites_are_those_of_a_search_from_each():
    grid = grid_neighbours(9, 9)
    land = subgraph(grid, (hex for hex in grid if hex[:2] != "07" and (hex[:2] != "04" or hex == "0409")))
    sites = ["0101", "0501", "0309", "0901", "0102", "0909"]
    searched = {site: steps_from(land, [site]) for site in sites}
    assert steps_between(land, sites) == {
        site: {other: steps[other] for other in sites if other in steps} for site, steps in searched.items()
    }


def test_of_large_maps_whose_games_have_gone_only_the_last_is_kept():
    for size in (21, 22):
        founded(2, map=club_map(size))
    gc.collect()
    kept = {len(it.spaces) for it in gc.get_objects() if type(it) is ClubMap}
    assert kept & {21**2, 22**2} == {22**2}
