"""Not written yet."""

from domain.steps import Step
from domain.table import Table
from rulesets.mortal_realm.state import Realm


class RollEvent(Step[Realm]):
    def run(self, table: Table[Realm]) -> None:
        pass
