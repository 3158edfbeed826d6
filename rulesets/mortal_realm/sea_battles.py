"""A battle between two fleets (MR-93)."""

from domain.table import Table
from rulesets.mortal_realm.battle_magic import battle_fury
from rulesets.mortal_realm.combat import Modifier, Tally, allocate, combat_value, roll_on_table, tally
from rulesets.mortal_realm.holds import aboard, drown_overload, land, ships_of, sink_if_shipless
from rulesets.mortal_realm.naval import Voyage
from rulesets.mortal_realm.rosters import lose_steps
from rulesets.mortal_realm.state import Realm
from rulesets.mortal_realm.tables.combat import Role


def give_battle(table: Table[Realm], sea: str, attacker: Voyage, defender: Voyage) -> None:
    place = f"{sea}/{attacker.fleet}/{defender.fleet}"
    fury = battle_fury(table, place, aboard(table.state, attacker), aboard(table.state, defender))
    sides = (
        _tally(table.state, attacker, "attacker", fury[0]),
        _tally(table.state, defender, "defender", fury[1]),
    )
    rolled = roll_on_table(table, f"battle/{place}/result", sea, *sides)
    for voyage, steps in ((attacker, rolled.attacker_loses), (defender, rolled.defender_loses)):
        losses = allocate(table.state, ships_of(table.state, voyage), steps)
        lose_steps(table, voyage.seat, losses, f"a battle in {sea}", "MR-93")
        drown_overload(table, voyage)
        sink_if_shipless(table, voyage)
    beaten = defender if rolled.retreats == "defender" else attacker
    if ships_of(table.state, attacker) and ships_of(table.state, defender):
        land(table, beaten, beaten.port, "is driven back", "MR-93")


def _tally(state: Realm, voyage: Voyage, role: Role, fury: int) -> Tally:
    forces = aboard(state, voyage)
    ships = combat_value(state, filter(state.is_fleet, forces), role)
    cargo = combat_value(state, filter(state.is_troops, forces), role)
    value = ships + cargo * state.options.seafaring.cargo_cv_percent // 100
    return tally(
        state, forces, role, "sea", [Modifier(value=fury, reason="Battle Fury", rule="MR-107")], value
    )
