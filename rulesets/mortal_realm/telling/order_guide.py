"""Help with writing Mortal Realm's orders."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from domain.sdk import (
    Choice,
    Destination,
    JsonObject,
    Objection,
    Order,
    OrderGuide,
    capitalised,
    listed,
    several,
    type_of,
)
from rulesets.mortal_realm.armies.recruiting import BuyProcedure, general_cost
from rulesets.mortal_realm.phases.give_orders import DraftedQuestion, FreeTextQueue, TurnOrders
from rulesets.mortal_realm.phases.starting_forces import DEPLOYING, StartingForces
from rulesets.mortal_realm.planning.check_order import PROCEDURES
from rulesets.mortal_realm.planning.costs import mana_pledged, whole_cost
from rulesets.mortal_realm.planning.draft import Draft
from rulesets.mortal_realm.planning.new_pieces import NewPieces
from rulesets.mortal_realm.state.abilities import group_notes, trait_effects
from rulesets.mortal_realm.state.orders import BuildCastle, Convert
from rulesets.mortal_realm.state.piece_names import CONDUCTS, key_as_name, key_in_words
from rulesets.mortal_realm.state.view import View
from rulesets.mortal_realm.telling.memory import Memory
from rulesets.mortal_realm.telling.order_terms import BATTLES, ORDERS, RESULTS, SPELLS
from rulesets.mortal_realm.telling.reach import Reach
from rulesets.mortal_realm.telling.refusal_advice import what_to_write, with_names, with_place_names
from rulesets.mortal_realm.telling.unavailable_orders import applies, why_unavailable, with_plenty

_VALUES: Mapping[str, Mapping[Any, str]] = {
    "conduct": CONDUCTS,
    "place": {"centre": "the town or city", "castle": "the castle"},
    "battles": BATTLES,
    "spell": SPELLS,
    "result": RESULTS,
    "road": {False: "across country", True: "by road"},
    "intent": {"evade": "evade enemy fleets", "intercept": "intercept enemy fleets"},
    "patrol": {True: "patrol, and come back to port"},
}
_AMOUNTS = {"ap": "{} AP", "rp": "{} RP", "gifts": "{} RP", "cash": "${:,}", "mana": "{} Mana"}
_HEXES = ("to", "hex")
_PERSONS = ("unit", "caster", "target")
"""The fields in which a general's id stands for himself, and not for his force."""
_PIECES = ("force", "fleet", "cargo", "general", "units", "losses", *_PERSONS)


class RealmOrderGuide(OrderGuide[View]):
    """Most of it is for a player's list of orders. The umpire's prompt and a battle's have no `_played`."""

    @cached_property
    def _played(self) -> Draft | None:
        return (
            self.question.draft(self.view, self.draft) if isinstance(self.question, DraftedQuestion) else None
        )

    @cached_property
    def _new(self) -> NewPieces:
        return NewPieces(self.draft)

    @cached_property
    def _choices(self) -> Sequence[Choice]:
        if not self._played:
            return list(super().choices())
        view, choices = self._played.finished().view, list(self._played.choices())
        if all(it.type != "castle" for it in choices):
            choices += self._castles(view)
        return [it.but(label=self._caption(it, view)) for it in choices if self._is_useful(it.type, view)]

    def choices(self) -> Iterable[Choice]:
        return self._choices

    def label(self, order: type[Order], field: str, value: Any) -> str:
        if field in _HEXES:
            return capitalised(self.names.place(value))
        if field in _VALUES:
            return capitalised(_VALUES[field][value])
        if field in _AMOUNTS:
            return _AMOUNTS[field].format(value)
        if field in _PIECES:
            ids = value if isinstance(value, list) else [value]
            return self.names.opening(listed(self._piece(id, field) for id in ids))
        match field:
            case "traits":
                effects = "; ".join(trait_effects(name, self.view.options) for name in value)
                return f"{listed(map(key_as_name, value))}, ${general_cost(self.view, value):,}: {effects}"
            case "kind" if profile := self.view.options.battle_groups.get(value):
                notes = [several(profile.strength, "step"), *group_notes(profile, self.view.options)]
                return f"{capitalised(key_in_words(value))}: {'. '.join(notes)}"
            case "extra":
                return (
                    f"Up to {several(value, 'hex', 'hexes')} of forced march" if value else "No forced march"
                )
            case "kind" | "label":
                return capitalised(key_in_words(value).replace("-", " "))
            case "index":
                return f"Order {value + 1}"
        return super().label(order, field, value)

    def order_label(self, order: type[Order]) -> str:
        return ORDERS.get(type_of(order)) or super().order_label(order)

    def why_unavailable(self, order: type[Order]) -> str | None:
        if isinstance(self.question, FreeTextQueue):
            return "No free text is left to read."
        if not self._played:
            return "Give just one answer here." if self.draft else None
        if not self._applies(type_of(order)):
            return None
        starting = isinstance(self.question, StartingForces)
        return why_unavailable(self._played, type_of(order), at_the_start=starting)

    def why_nothing(self) -> str:
        if isinstance(self.question, FreeTextQueue):
            return "Nobody wrote free text this turn. Send this with no orders, and the turn goes on."
        return super().why_nothing()

    def explain(self, objection: Objection, order: JsonObject | None) -> str:
        fault = self.names.opening(
            with_names(objection.advice or objection.detail, order, self.view, self.names)
        )
        if not (order and isinstance(self.question, DraftedQuestion)):
            return fault
        buying = DEPLOYING if isinstance(self.question, StartingForces) else BuyProcedure()
        return f"{fault} {what_to_write(objection, order, self.view, self.names, buying) or ''}".strip()

    def cost(self) -> Mapping[str, int]:
        return whole_cost(self._played) if self._played else super().cost()

    def left(self, figures: Mapping[str, int]) -> Mapping[str, int]:
        """RP are not just spent: they become AP, cash and Prestige."""
        if not self._played:
            return figures
        after = self._played.finished().view
        now: dict[str, int] = dict(after.me.purse)
        now["mana"] = max(now["mana"] - mana_pledged(after), 0)  # this turn's Mana may pay for the rest
        gifts = sum(order.gifts for order in self.draft if isinstance(order, Convert))
        now["prestige"] = after.standings[after.seat].prestige + gifts
        now["groups"] = sum(len(force.groups) for force in after.me.forces.values())
        now["steps"] = sum(force.steps for force in after.me.forces.values())
        return {key: now.get(key, value) for key, value in figures.items()}

    def reach(self, piece: str) -> Iterable[Destination]:
        if self._played and isinstance(self.question, TurnOrders):
            return Reach(self.view, self._played, piece).destinations()
        return ()

    def _applies(self, type: str) -> bool:
        return applies(self.view, type, has_umpire=self.has_umpire)

    def _is_useful(self, type: str, view: View) -> bool:
        if type == "conditional":
            return bool(view.me.forces or view.standings[view.seat].nomad)
        return self._applies(type)

    def _piece(self, id: str, field: str) -> str:
        if id in self._new.cited:
            return self._new.cited[id].name
        if field in _PERSONS and isinstance(self.narrator, Memory):
            return self.narrator.character_name(id)
        return self.names.piece(id)

    def _castles(self, view: View) -> Iterator[Choice]:
        """The conversion keeps RP back for a castle once one is ordered, so only a trial shows if it can."""
        if not (self._played and isinstance(self.question, TurnOrders)):
            return
        if self._played.finished().spent.rp >= view.options.economy.castle_rp:
            for choice in PROCEDURES["castle"].choices(with_plenty(view)):
                trial = BuildCastle(force=str(choice.fields["force"][0]))
                if not Draft(self.view, [*self.draft, trial]).objections:
                    yield from self._new.with_labels([choice])

    def _caption(self, choice: Choice, view: View) -> str:
        """Its label, with names for the hexes and the new pieces in it."""
        if choice.type not in ("move", "cross", "sail"):
            return self._new.named(choice.label)
        id = str(choice.fields["fleet" if choice.type == "sail" else "force"][0])
        here = view.me.forces[self._new.cited[id].placeholder if id in self._new.cited else id].at
        return with_place_names(choice.label, [here, view.world.through_gate.get(here, here)], self.names)
