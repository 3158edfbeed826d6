"""Not written yet."""

from collections.abc import Iterable

from domain.orders import Choice
from domain.refusals import Objection
from rulesets.mortal_realm import orders
from rulesets.mortal_realm.procedures import Procedure
from rulesets.mortal_realm.view import View


class Recovering(Procedure[orders.Recover]):
    rule = "MR-36"

    def objection(self, view: View, order: orders.Recover) -> Objection | None:
        return Objection("Not written yet.", self.rule, ("type",))

    def choices(self, view: View) -> Iterable[Choice]:
        return []
