"""Not written yet."""

from domain.steps import Step
from domain.table import Table
from rulesets.mortal_realm.state import Realm


class TestVictory(Step[Realm]):
    def run(self, table: Table[Realm]) -> None:
        pass


def crown_the_most_prestigious(table: Table[Realm]) -> None:
    table.end(table.state.in_play, "not written yet", rule="MR-01")
