"""Help with a draft: its faults and sentences, what is left, what may follow, and where a piece can go."""

from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from json import JSONEncoder
from typing import Any, Self

from pydantic_core import to_jsonable_python

from domain.contract.order_guide import Destination, OrderGuide
from domain.contract.orders import Choice, Order, type_of
from domain.referee.faulty_drafts import faults_by_place
from domain.referee.prompts import SeatPrompt, open_prompt
from domain.values.model import JsonObject, Model
from domain.values.refusals import LIMITS, SCHEMA, Objection, Refusal
from projections.seat.typed_orders import as_meant
from projections.story.guesses import shown_the_board
from projections.story.overview import Figure, figures, own_figures
from projections.story.reader import Reader
from projections.story.slips import sentences_for, sentences_of_raw

_compact_json = JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


class FieldError(Model):
    pointer: str
    """An RFC 6901 pointer into the request body, or the name of a parameter or header."""
    detail: str
    rule: str
    """A rule id such as `NM-21`; `schema` for a wrong shape; `limits` for a value past a limit."""

    @classmethod
    def of(cls, objection: Objection) -> Self:
        return cls(
            pointer=objection.pointer, detail=objection.advice or objection.detail, rule=objection.rule
        )


def errors_of(set_aside: Mapping[int, Sequence[Objection]]) -> list[FieldError]:
    """The first of each order."""
    return [FieldError.of(objections[0]) for objections in set_aside.values()]


class Unavailable(Model):
    type: str
    label: str
    reason: str


class DraftCheck(Model):
    """`choices`, `unavailable`, `cost` and `left` are those of the draft up to its first faulty order."""

    errors: list[FieldError]
    choices: list[Choice]
    cost: Mapping[str, int]
    sentences: list[str]
    """One for each order."""
    left: list[Figure]
    """The seat's figures as they would be after these orders."""
    unavailable: list[Unavailable]
    """The types of order that cannot come next."""
    note: str | None
    """If there is nothing to choose from the start, why."""
    read_as: list[JsonObject] | None
    """The orders as they would be played, if any was typed with another spelling or a name for an id."""


class Reach(Model):
    spaces: list[Destination]


class Drafting:
    """A seat's draft for one of its open prompts."""

    def __init__(self, reader: Reader, prompt: str, orders: Sequence[JsonObject] | None = None) -> None:
        game = reader.game
        self._reader, self.asked = reader, SeatPrompt(game, open_prompt(game, reader.seat, prompt))
        self._sent = self.orders = list(orders or ())
        self._objections: Sequence[Objection] = ()
        self._labelled: dict[tuple[type[Order], str, type, str], str] = {}
        sound: Sequence[Order] = ()
        if orders is not None:
            found = self.asked.appraise(self.orders)
            if any(each.path for each in found.objections):
                self.orders = as_meant(game, self.asked, self._sent, found.objections)
                found = self.asked.appraise(self.orders) if self.read_as else found
            self._objections, sound = found.objections, found.sound
        narrator = (
            reader.narrator
            if reader.teller.has_narrator
            else shown_the_board(reader.narrator, reader.board())
        )
        self.guide: OrderGuide[Any] = game.rules.order_guide_type(
            self.asked.question, self.asked.view, sound, narrator, game.ledger.umpire
        )

    @property
    def read_as(self) -> list[JsonObject] | None:
        return None if self.orders == self._sent else self.orders

    def objections(self) -> list[Objection]:
        """For people, and pointing into a request's `orders`."""
        return [self._for_people(it) for it in self._objections]

    def set_aside(self) -> dict[int, list[Objection]]:
        """Were the draft kept with its errors: by place, why each such order would not be played."""
        faults = faults_by_place(self.asked, self.orders) if self._objections else {}
        return {place: list(map(self._for_people, found)) for place, found in faults.items()}

    @cached_property
    def _offered(self) -> Sequence[Choice]:
        return list(self.guide.choices())

    def choices(self, types: Container[str] | None = None) -> list[Choice]:
        kinds = {type_of(kind): kind for kind in self.asked.question.order_types()}
        words = self.guide.names.words
        return [
            it.but(label=words(it.label), labels=self._labels(kinds.get(it.type, Order), it))
            for it in self._offered
            if types is None or it.type in types
        ]

    def schema(self) -> JsonObject:
        """With a `const` for each field that cannot apply in this game, so that no form asks for it."""
        kinds = self.asked.question.order_types()
        unused = [(kind, field) for kind in kinds for field in self.guide.unused_fields(kind)]
        schema = deepcopy(self.asked.schema()) if unused else self.asked.schema()
        for kind, field in unused:
            shape = schema.get("$defs", {}).get(kind.__name__, schema)
            shape["properties"][field]["const"] = to_jsonable_python(kind.model_fields[field].default)
        return schema

    def note(self) -> str | None:
        return None if self.guide.draft or self._offered else self.guide.why_nothing()

    def sentences(self, raw: Sequence[JsonObject]) -> list[str]:
        return sentences_of_raw(self.guide.narrator, self.asked.question.order_types(), raw)

    def check(self, choices_for: Collection[str] | None = None) -> DraftCheck:
        now = own_figures(self._reader, self._reader.scoreboard(self.asked.view))
        by_key = {measure.key: value for measure, value in now.items()}
        left = {**by_key, **self.guide.left(by_key)}
        wants_any = choices_for is None or bool(choices_for)
        return DraftCheck(
            errors=list(map(FieldError.of, self.objections())),
            choices=self.choices(choices_for) if wants_any else [],
            cost=self.guide.cost(),
            sentences=self._own_sentences(),
            left=figures({measure: left[measure.key] for measure in now}, by_key),
            unavailable=list(self._unavailable(choices_for)) if wants_any else [],
            note=self.note(),
            read_as=self.read_as,
        )

    def reach(self, piece: str) -> Reach:
        """A piece that is another's, is hidden or never was can go nowhere."""
        if len(self.guide.draft) < len(self.orders):
            raise Refusal("orders_refused", "Put the draft right first.", self.objections())
        found: dict[str, Destination] = {}
        for destination in self.guide.reach(piece):
            found.setdefault(destination.id, destination)
        return Reach(spaces=list(found.values()))

    def _own_sentences(self) -> list[str]:
        """A draft with no fault need not be read again."""
        is_read = len(self.guide.draft) == len(self.orders)
        return (
            sentences_for(self.guide.narrator, self.guide.draft) if is_read else self.sentences(self.orders)
        )

    def _for_people(self, objection: Objection) -> Objection:
        return Objection(self._explained(objection), objection.rule, ("orders", *objection.path))

    def _explained(self, objection: Objection) -> str:
        if objection.rule in (SCHEMA, LIMITS):
            return objection.advice or objection.detail
        index = objection.path[0] if objection.path else None
        about = self.orders[index] if isinstance(index, int) and index < len(self.orders) else None
        return self.guide.explain(objection, about)

    def _labels(self, kind: type[Order], choice: Choice) -> dict[str, dict[str, str]]:
        """Many choices offer the same values, so each is put into words once."""
        labels, labelled = {field: dict(it) for field, it in choice.labels.items()}, self._labelled
        for field, values in (*choice.fields.items(), *choice.among.items()):
            known = labels.setdefault(field, {})
            for value in to_jsonable_python(list(values)):
                key = (
                    value
                    if type(value) is str
                    else str(value)
                    if type(value) is int
                    else _compact_json(value)
                )
                if key not in known:
                    if (which := (kind, field, type(value), key)) not in labelled:
                        labelled[which] = self.guide.label(kind, field, value)
                    known[key] = labelled[which]
        return labels

    def _unavailable(self, types: Container[str] | None) -> Iterator[Unavailable]:
        offered = {choice.type for choice in self._offered}
        for kind in self.asked.question.order_types():
            is_wanted = types is None or type_of(kind) in types
            if is_wanted and type_of(kind) not in offered and (reason := self.guide.why_unavailable(kind)):
                yield Unavailable(type=type_of(kind), label=self.guide.order_label(kind), reason=reason)
