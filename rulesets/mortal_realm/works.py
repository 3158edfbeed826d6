"""Not written yet."""

from collections.abc import Iterable

from domain.orders import Choice
from domain.refusals import Objection
from rulesets.mortal_realm import orders
from rulesets.mortal_realm.procedures import Procedure
from rulesets.mortal_realm.view import View


class Razing(Procedure[orders.Raze]):
    rule = "MR-27"

    def objection(self, view: View, order: orders.Raze) -> Objection | None:
        return Objection("Not written yet.", self.rule, ("type",))

    def choices(self, view: View) -> Iterable[Choice]:
        return []


class Rebuilding(Procedure[orders.Rebuild]):
    rule = "MR-28"

    def objection(self, view: View, order: orders.Rebuild) -> Objection | None:
        return Objection("Not written yet.", self.rule, ("type",))

    def choices(self, view: View) -> Iterable[Choice]:
        return []


class BuildingCastle(Procedure[orders.BuildCastle]):
    rule = "MR-24"

    def objection(self, view: View, order: orders.BuildCastle) -> Objection | None:
        return Objection("Not written yet.", self.rule, ("type",))

    def choices(self, view: View) -> Iterable[Choice]:
        return []
