"""Passing and converting resources (MR-16, MR-30, MR-32)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from domain.sdk import MAX_INTEGER, Choice, Fact, Names, Objection, Order
from rulesets.mortal_realm.changes.purses import DeedDone, PurseChanged
from rulesets.mortal_realm.order_rules.procedure import Procedure, Stage, offer
from rulesets.mortal_realm.state.orders import BuildCastle, Conditional, Convert, Expect, Transfer
from rulesets.mortal_realm.state.players import Deed, Purse
from rulesets.mortal_realm.state.realm import Realm
from rulesets.mortal_realm.state.view import View

MOST_LISTED = 200
"""Of the amounts that a choice spells out."""


class TransferMade(Fact[Realm]):
    type: ClassVar[str] = "transfer.made"
    giver: str
    receiver: str
    amount: Purse

    def tell(self, names: Names) -> str:
        return f"{names[self.giver]} passes {self.amount} to {names[self.receiver]}."


class TransferProcedure(Procedure[Transfer]):
    stage = Stage.TRANSFERS
    rule = "MR-32"
    upsets_later_stages = True

    def objection(self, view: View, order: Transfer) -> Objection | None:
        if order.player == view.seat or order.player not in view.in_play:
            return Objection("Name another player who is still in the game.", "MR-32", ("player",))
        return None if order.rp or order.cash else Objection("Pass some RP or cash.", "MR-32", ("cash",))

    def price(self, view: View, order: Transfer) -> Purse:
        return Purse(rp=order.rp, cash=order.cash)

    def choices(self, view: View) -> Iterator[Choice]:
        others, purse = [seat for seat in view.in_play if seat != view.seat], view.me.purse
        for field, label, amounts in (
            ("rp", "RP", range(1, purse.rp + 1)),
            ("cash", "cash", range(100, purse.cash + 1, 100)),
        ):
            if others and amounts:
                yield offer(
                    "transfer", f"Pass {label}", player=others, **{field: list(amounts[:MOST_LISTED])}
                )


class ExpectProcedure(Procedure[Expect]):
    stage = Stage.TRANSFERS
    rule = "MR-32"

    def objection(self, view: View, order: Expect) -> None:
        return None

    def choices(self, view: View) -> Iterator[Choice]:
        yield Choice(type="expect", label="Count on RP or cash from another player")


class ConvertProcedure(Procedure[Convert]):
    stage = Stage.CONVERSION
    rule = "MR-30"
    upsets_later_stages = True

    def objection(self, view: View, order: Convert) -> None:
        return None

    def price(self, view: View, order: Convert) -> Purse:
        return Purse(rp=min(order.ap + order.gifts + _to_cash(view, order), MAX_INTEGER))

    def effects(self, view: View, order: Convert, recruits: Sequence[str]) -> Sequence[Fact[Realm]]:
        cash = min(_to_cash(view, order) * view.options.muster.cash_per_rp, MAX_INTEGER)
        bought = Purse(ap=order.ap, cash=cash)
        facts: list[Fact[Realm]] = (
            [PurseChanged(seat=view.seat, change=bought, why="converted from RP")] if bought else []
        )
        if order.gifts:
            facts.append(DeedDone(seat=view.seat, deed=Deed(prestige=order.gifts, why="gifts", rule="MR-16")))
        return facts

    def choices(self, view: View) -> Iterator[Choice]:
        """Offered by the draft, which alone knows how much cash its purchases leave."""
        return iter(())


def conversion_choices(spare_rp: int) -> Iterator[Choice]:
    if amounts := list(range(1, min(spare_rp, MOST_LISTED) + 1)):
        yield Choice(
            type="convert",
            label="Convert RP into AP, to move and act; the rest becomes cash",
            fields={"ap": amounts},
        )
        yield Choice(
            type="convert",
            label="Give RP as gifts, for Prestige; the rest becomes cash",
            fields={"gifts": amounts},
        )


def _to_cash(view: View, order: Convert) -> int:
    if order.cash is not None:
        return order.cash
    castles = sum(_may_build_castle(each.order) for each in view.me.plan)
    return max(0, view.me.purse.rp - order.ap - order.gifts - castles * view.options.economy.castle_rp)


def _may_build_castle(order: Order) -> bool:
    if type(order) is Conditional:  # isinstance is slow for pydantic's classes
        return BuildCastle in (type(order.then), type(order.otherwise))
    return type(order) is BuildCastle
