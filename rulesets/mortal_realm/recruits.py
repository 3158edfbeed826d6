"""Ids for new pieces. They are drawn, since a serial number would tell an enemy how many came before."""

from collections.abc import Iterator

from domain.seats import NOBODY
from domain.table import Table
from rulesets.mortal_realm.state import Realm

MAX_PIECES = 2000
"""For one player: well within the ids that there are to draw from."""


def fresh_ids(table: Table[Realm], seat: str, occasion: str, rule: str) -> Iterator[str]:
    """As many as are wanted, from one secret roll that is made when the first is."""
    chance = table.chance(f"ids/{seat}/{occasion}", to=NOBODY, rule=rule)
    taken = set(table.state.players[seat].postings)
    while True:
        if (
            id := f"{seat}-{1000 + chance.below(9000 if len(taken) < 2 * MAX_PIECES else 10**9)}"
        ) not in taken:
            taken.add(id)
            yield id
