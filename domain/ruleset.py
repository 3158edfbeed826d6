"""The contract between the referee and a campaign's rules."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeVar

from domain import battles, consequences, inputs
from domain.board import Board
from domain.event import Event, Happening
from domain.model import JsonObject, Model
from domain.refusals import Objection
from domain.seats import Seat
from domain.setups import Options
from domain.steps import Step
from domain.vocabulary import Vocabulary

Opt = TypeVar("Opt", bound=Options)
S = TypeVar("S")
V = TypeVar("V", bound=Model)


class Ruleset(ABC, Generic[Opt, S, V]):
    """A campaign: its options, its state (immutable, and compared with `==`), and a seat's view of it."""

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    version: ClassVar[int]
    """Raised whenever the same inputs would be decided differently."""
    players: ClassVar[range]
    topics: ClassVar[Sequence[ModuleType]] = ()
    """The modules that define its facts, steps, questions and battles, besides its own."""
    options_type: type[Opt]
    view_type: type[V]

    def vet(self, options: Opt, seats: Sequence[Seat]) -> Iterable[Objection]:
        """What makes these options unplayable for these seats. Paths lead into the options."""
        return ()

    def complete(self, options: Opt, seats: Sequence[Seat]) -> Opt:
        """Fill in the defaults that depend on the seats. The log keeps the result."""
        return options

    def public_options(self, options: Opt) -> JsonObject:
        """The part of the options that every seat may read."""
        return options.as_json()

    @abstractmethod
    def initial(self, options: Opt, players: Sequence[str]) -> S:
        """The state before any event. Folding calls this, so it must give the same result for ever."""

    def opening(self, state: S) -> Sequence[Step[S]]:
        """Turn 0: what is dealt or generated before play. Questions belong in turn 1."""
        return []

    @abstractmethod
    def turn(self, state: S, number: int) -> Sequence[Step[S]]:
        """The rulebook's turn sequence."""

    @abstractmethod
    def observe(self, state: S, seat: str) -> V:
        """The one door through the fog. `seat` is a player, `PUBLIC`, or `UMPIRE` for the truth."""

    @abstractmethod
    def board(self, view: V) -> Board: ...

    @cached_property
    def vocabulary(self) -> Vocabulary:
        own = sys.modules[type(self).__module__]
        return Vocabulary([inputs, consequences, battles, own, *self.topics])

    def read(self, event: Event) -> Happening:
        return self.vocabulary.read(event.type, event.v, event.data, Happening)


AnyRuleset = Ruleset[Any, Any, Any]
