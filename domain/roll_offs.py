"""Settling ties with dice."""

from collections.abc import Sequence
from typing import Any

from domain.dice import D6
from domain.seats import Audience, audience_of
from domain.table import Rules, Table


def roll_off(table: Table[Any], label: str, seats: Sequence[str], *, to: Audience, rule: Rules) -> str:
    """The seat with the highest d6. They roll in the order given, and those tied for highest roll again."""
    audience = audience_of(to)
    while len(seats) > 1:
        rolls = {seat: table.roll(f"{label}/{seat}", D6, to=audience, rule=rule).total for seat in seats}
        seats = [seat for seat in seats if rolls[seat] == max(rolls.values())]
    return seats[0]


def roll_for_order(
    table: Table[Any], label: str, seats: Sequence[str], *, to: Audience, rule: Rules
) -> list[str]:
    """The seats by their d6, highest first. Those that tie roll again, for the places that they share."""
    if len(seats) < 2:
        return list(seats)
    audience = audience_of(to)
    rolls = {seat: table.roll(f"{label}/{seat}", D6, to=audience, rule=rule).total for seat in seats}
    ties = ([seat for seat in seats if rolls[seat] == face] for face in range(D6.sides, 0, -1))
    return [seat for tied in ties for seat in roll_for_order(table, label, tied, to=audience, rule=rule)]
