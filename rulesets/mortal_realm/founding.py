"""Turn 0: the land, and the realms on it (MR-21, MR-22, MR-94, MR-95)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from domain.event import Fact
from domain.refusals import Objection
from domain.seats import PUBLIC, Names
from domain.steps import Step
from domain.table import Table
from rulesets.mortal_realm.places import Centre, PlaceOfPower
from rulesets.mortal_realm.setup import MortalRealmOptions
from rulesets.mortal_realm.state import Realm
from rulesets.mortal_realm.world import World, hex_id


class WorldMade(Fact[Realm]):
    type: ClassVar[str] = "world.made"
    world: World
    centres: Mapping[str, Centre]
    places_of_power: Mapping[str, PlaceOfPower]
    nomads: tuple[str, ...]

    def apply(self, state: Realm) -> Realm:
        for seat in self.nomads:
            state = state.with_standing(seat, nomad=True)
        return state.but(world=self.world, centres=self.centres, places_of_power=self.places_of_power)

    def tell(self, names: Names) -> str:
        return "The world is made."


class FoundRealms(Step[Realm]):
    def run(self, table: Table[Realm]) -> None:
        sea = tuple(hex_id(1, row) for row in range(1, 51))
        world = World(grid=("~" + "." * 44,) * 50, legend={".": "clear", "~": "water"}, seas={"West": sea})
        centres = {
            hex_id(2, 3 + 6 * place): Centre(
                name=seat, kind="capital", home=seat, controller=seat, seat_of_power=True
            )
            for place, seat in enumerate(sorted(table.state.players))
        }
        table.emit(
            WorldMade(world=world, centres=centres, places_of_power={}, nomads=()), to=PUBLIC, rule="MR-22"
        )


def map_faults(options: MortalRealmOptions, players: Sequence[str]) -> Iterator[Objection]:
    yield from ()
