"""Help with writing orders. It decides nothing: what is legal is for the question's `check` to say."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from domain.contract.narrator import Narrator
from domain.contract.order_words import picks, value_in_words
from domain.contract.orders import Choice, Order, type_of
from domain.contract.steps import AnyQuestion
from domain.values.model import JsonObject, Model
from domain.values.refusals import Objection
from domain.values.wording import capitalised, several, singular, spaced

V = TypeVar("V")


class Destination(Model):
    """A space that a piece can be sent to."""

    id: str
    cost: str
    """In words."""
    orders: Sequence[JsonObject]
    """The whole draft that would do it."""


class OrderGuide(Generic[V]):
    """Subclass it, and name it as the ruleset's `order_guide_type`. Every method has a default."""

    def __init__(
        self,
        question: AnyQuestion,
        view: V,
        draft: Sequence[Order],
        narrator: Narrator[Any],
        has_umpire: bool,
    ) -> None:
        self.question, self.view, self.narrator, self.has_umpire = question, view, narrator, has_umpire
        self.draft = draft
        """The orders so far, up to the first that `check` objects to."""
        self.names = narrator.names

    def choices(self) -> Iterable[Choice]:
        """The question's, less any that cannot apply in this game. Ids in their labels are then named."""
        return self.question.choices(self.view, self.draft)

    def label(self, order: type[Order], field: str, value: Any) -> str:
        """The words for one value that a choice offers."""
        return capitalised(value_in_words(value, picks(order).get(field), self.names))

    def unused_fields(self, order: type[Order]) -> Iterable[str]:
        """Its fields that cannot apply in this game. The prompt's schema holds them at their defaults."""
        return ()

    def order_label(self, order: type[Order]) -> str:
        """What an order of this type is called, when it is not on offer."""
        return capitalised(type_of(order).replace("_", " "))

    def why_unavailable(self, order: type[Order]) -> str | None:
        """Why no such order can come next, and what would change that. None if it never applies here."""
        return (
            "It cannot follow the orders that you have given." if self.draft else "It is not open to you now."
        )

    def why_nothing(self) -> str:
        """For a prompt that has nothing to choose."""
        return "You have nothing to choose from here. Send it with no orders to go on."

    def explain(self, objection: Objection, order: JsonObject | None) -> str:
        """A refusal for people. `order` is the one that it is about, as it was sent."""
        return self.names.opening(self.names.words(objection.advice or objection.detail))

    def cost(self) -> Mapping[str, int]:
        """All that the draft would spend."""
        return self.question.cost(self.view, self.draft)

    def left(self, figures: Mapping[str, int]) -> Mapping[str, int]:
        """The seat's figures, by key, as they would be after the draft."""
        cost = self.cost()
        return {key: value - cost.get(key, 0) for key, value in figures.items()}

    def reach(self, piece: str) -> Iterable[Destination]:
        """Where the piece can be sent. By default, by any choice that names it and one space or path."""
        kinds = {type_of(kind): kind for kind in self.question.order_types()}
        before, draft = self.question.cost(self.view, self.draft), [it.as_json() for it in self.draft]
        for choice in self.choices():
            for space, order in _moves(kinds[choice.type], choice, piece):
                if not list(self.question.check(self.view, [*self.draft, order])):
                    after = self.question.cost(self.view, [*self.draft, order])
                    more = {key: amount - before.get(key, 0) for key, amount in after.items()}
                    spent = (several(it, singular(key), key) for key, it in more.items() if it > 0)
                    cost = spaced(", ".join(spent))
                    yield Destination(id=space, cost=cost or "one order", orders=[*draft, order.as_json()])


def _moves(kind: type[Order], choice: Choice, piece: str) -> Iterator[tuple[str, Order]]:
    offered, picked = choice.as_json()["fields"], picks(kind)
    needed = {name for name, field in kind.model_fields.items() if field.is_required()}
    who = next((name for name in offered if picked.get(name) == "piece" and piece in offered[name]), None)
    where = next((name for name in offered if picked.get(name) in ("space", "path")), None)
    if who and where and needed <= offered.keys() and all(offered.values()):
        firsts = {name: values[0] for name, values in offered.items()} | {who: piece}
        for value in offered[where]:
            if isinstance(value, str) or (value and picked[where] == "path"):
                space = value if isinstance(value, str) else value[-1]
                yield space, kind.model_validate(firsts | {where: value})
