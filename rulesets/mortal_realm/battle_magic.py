"""The spells of a battle: Banish and Battle Fury (MR-102, MR-107)."""

from collections.abc import Sequence

from domain.table import Table
from rulesets.mortal_realm.forces import Force
from rulesets.mortal_realm.state import Realm


def banish(table: Table[Realm], place: str, attackers: Sequence[Force], defenders: Sequence[Force]) -> None:
    """Casters on either side try to banish the other's Harbringers. Forces may be changed or gone after it."""


def battle_fury(
    table: Table[Realm], place: str, attackers: Sequence[Force], defenders: Sequence[Force]
) -> tuple[int, int]:
    """Take the bids of both sides, and give the attacker's modifier and the defender's."""
    return 0, 0
