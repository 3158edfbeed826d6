"""A list of orders played forward on its author's view, stage by stage."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import islice
from typing import Any

from domain.sdk import Choice, Objection, Order, Origin, after_facts
from rulesets.mortal_realm.armies.recruiting import wages
from rulesets.mortal_realm.economy.transfers import conversion_choices
from rulesets.mortal_realm.order_rules.procedure import Procedure, Stage
from rulesets.mortal_realm.planning.check_order import PROCEDURES, Procedures, check_order
from rulesets.mortal_realm.planning.new_pieces import NewPieces, placeholders, renamed
from rulesets.mortal_realm.planning.played_orders import LastDraft, Played
from rulesets.mortal_realm.state.orders import Buy, Convert, Expect, Filed, Hire
from rulesets.mortal_realm.state.players import Purse
from rulesets.mortal_realm.state.view import View


def filed(origin: Origin, order: Order, ids: Iterator[str]) -> Filed:
    recruits = tuple(islice(ids, order.count)) if type(order) is Buy or type(order) is Hire else ()
    return Filed.trusting(origin=origin, order=order, recruits=recruits)


@lru_cache(maxsize=1024)
def _origin(seat: str, index: int) -> Origin:
    return Origin(seat=seat, prompt="draft", index=index)


def has_labels(plan: Sequence[Filed]) -> bool:
    return any(each.recruits and getattr(each.order, "label", None) for each in plan)


class Draft:
    """`view` is the seat's after the orders so far, with new pieces called `new-1` and so on."""

    def __init__(self, view: View, orders: Sequence[Order] = (), procedures: Procedures = PROCEDURES) -> None:
        self.orders = list(orders)
        self.objections: list[Objection] = []
        self.spent = Purse()
        self._procedures = procedures
        self._stage = Stage.DIPLOMACY
        self._ids = placeholders()
        self._cashed_rp = 0
        self._later: dict[Stage, Draft] = {}
        plan = [self._filed(view.seat, index, order) for index, order in enumerate(orders)]
        new = NewPieces(orders) if has_labels(plan) else None
        if new:
            ids = new.placeholder_of()
            plan = [each.but(order=renamed(each.order, ids)) for each in plan]
        for each in self._play_all(view, plan):
            if each.objection:
                new = new or NewPieces(orders)
                advised = new.advised(each.objection, each.filed.order, each.view.me.postings)
                self.objections.append(advised.under(each.filed.origin.index))
        self.objections.sort(key=lambda objection: objection.path[:1])

    def _play_all(self, view: View, plan: Sequence[Filed]) -> Sequence[Played]:
        in_order = sorted(plan, key=lambda each: self._procedures[each.order.type].stage)
        last = LastDraft(view, self._procedures, plan)
        if played := last.shared_with(in_order):
            _, _, view, self.spent, self._stage, self._cashed_rp = played[-1]
        self.view = view.with_player(view.seat, plan=tuple(plan))
        if news := in_order[len(played) :]:
            for each in news:
                played.append(
                    Played(each, self._play(each), self.view, self.spent, self._stage, self._cashed_rp)
                )
            last.keep(played)
        return played

    def add(self, order: Order) -> tuple[str, ...] | None:
        """Append an order if it is legal, and give the ids by which later ones are to cite its new pieces.

        Stages may not go backward.
        """
        if self._procedures[order.type].stage < self._stage:
            raise ValueError(f"{order.type} comes before the orders already drafted")
        bought = sum(len(each.recruits) for each in self.view.me.plan)
        self._ids = islice(placeholders(), bought, None)
        new = self._filed(self.view.seat, len(self.orders), order)
        if self._play(new):
            return None
        self.orders.append(order)
        self.view = self.view.with_player(self.view.seat, plan=(*self.view.me.plan, new))
        return new.recruits

    def advance(self, stage: Stage) -> None:
        """Play what comes by itself before a stage: expected transfers, the default conversion, wages."""
        self._later = {}
        while self._stage < stage:
            self._stage = Stage(self._stage + 1)
            me = self.view.me
            if self._stage is Stage.CONVERSION:
                expected = (Purse(rp=o.rp, cash=o.cash) for o in self.orders if isinstance(o, Expect))
                self.view = self.view.with_player(me.id, purse=sum(expected, me.purse))
            elif self._stage is Stage.DISMISSAL and not self._converts:
                self._play(self._filed(me.id, 0, Convert()))
                self._cashed_rp = me.purse.rp - self.view.me.purse.rp
            elif self._stage is Stage.MUSTER:
                self.view = after_facts(self.view, wages(self.view))
                self.spent += me.purse + -self.view.me.purse

    def finished(self) -> "Draft":
        """With the conversion and the wages played, whether or not an order follows them. Only read it."""
        return self._at(Stage.FIELD)

    def _at(self, stage: Stage) -> "Draft":
        """As it would stand once that stage had begun."""
        if stage <= self._stage:
            return self
        if stage not in self._later:
            ahead = copy(self._at(Stage(stage - 1)))
            ahead.advance(stage)
            self._later[stage] = ahead
        return self._later[stage]

    def is_too_late_for(self, procedure: Procedure[Any]) -> bool:
        """Whether such an order would be played before some that are drafted, and could make them illegal."""
        return procedure.upsets_later_stages and procedure.stage < self._stage

    def choices(self) -> Iterator[Choice]:
        """A conversion comes first, since little can be paid for without one."""
        types = sorted(self._procedures, key=lambda type: (type != "convert", self._procedures[type].stage))
        return NewPieces(self.orders).with_labels([it for type in types for it in self._choices_of(type)])

    def can_convert(self) -> bool:
        return any(self._choices_of("convert"))

    def _choices_of(self, type: str) -> Iterable[Choice]:
        if type == "convert":
            if self._converts:
                return ()
            done, rate = self.finished(), self.view.options.muster.cash_per_rp
            return conversion_choices(min(done._cashed_rp, done.view.me.purse.cash // max(rate, 1)))
        procedure = self._procedures[type]
        return () if self.is_too_late_for(procedure) else procedure.choices(self._at(procedure.stage).view)

    @property
    def _converts(self) -> bool:
        return any(type(order) is Convert for order in self.orders)

    def _filed(self, seat: str, index: int, order: Order) -> Filed:
        return filed(_origin(seat, index), order, self._ids)

    def _play(self, each: Filed) -> Objection | None:
        procedures = PROCEDURES if isinstance(each.order, Convert) else self._procedures
        self.advance(procedures[each.order.type].stage)
        result = check_order(self.view, each, procedures)
        if isinstance(result, Objection):
            return result
        self.view = after_facts(self.view, result.facts)
        self.spent += result.price
        return None
