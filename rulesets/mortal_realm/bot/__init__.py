"""Not written yet."""

from collections.abc import Iterable, Iterator, Sequence

from domain.board import Board
from domain.chance import Chance
from domain.orders import Choice, Order
from domain.refusals import Objection
from domain.steps import Step
from domain.table import Table
from rulesets.mortal_realm import orders
from rulesets.mortal_realm.drafts import Draft
from rulesets.mortal_realm.procedures import Procedure
from rulesets.mortal_realm.setup import MortalRealmOptions
from rulesets.mortal_realm.state import Realm
from rulesets.mortal_realm.view import View


def starting_forces(draft: Draft, chance: Chance) -> Sequence[Order]:
    return []


def turn_orders(view: View, chance: Chance) -> Sequence[Order]:
    return []
