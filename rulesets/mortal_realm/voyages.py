"""Not written yet."""

from domain.steps import Step
from domain.table import Table
from rulesets.mortal_realm.state import Realm


class SailFleets(Step[Realm]):
    def run(self, table: Table[Realm]) -> None:
        pass


def drown_excess_cargo(table: Table[Realm], seat: str) -> None:
    pass
