"""A ruleset's JSON Schemas, from which a client can be generated."""

from collections.abc import Mapping

from domain.battles import Battle
from domain.event import Happening
from domain.model import JsonObject, Model
from domain.orders import Order, order_schema
from domain.ruleset import AnyRuleset
from domain.steps import Question


class Schemas(Model):
    setup: JsonObject
    """Of `options`, when a game is created."""
    orders: JsonObject
    """Of any one order. Each prompt has the narrower schema of the orders that it takes."""
    events: Mapping[str, JsonObject]
    """Of the `data` of each event type."""
    view: JsonObject


def schemas(rules: AnyRuleset) -> Schemas:
    terms = rules.vocabulary
    orders: list[type[Order]] = [order for question in terms.all(Question) for order in question.accepts]
    orders += [battle.report_type for battle in terms.all(Battle)]
    return Schemas(
        setup=rules.options_type.model_json_schema(),
        orders=order_schema(tuple(dict.fromkeys(orders))),
        events={event.type: event.model_json_schema(mode="serialization") for event in terms.all(Happening)},
        view=rules.view_type.model_json_schema(mode="serialization"),
    )
