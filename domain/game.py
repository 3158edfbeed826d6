"""A game as it stands: immutable, and sharing what did not change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from domain.event import Event
from domain.model import JsonObject, Model
from domain.seats import ORGANISER, PUBLIC, UMPIRE, Names, Seat, sees_all
from domain.setups import Options
from domain.steps import Mode, Question
from domain.vocabulary import Packed

if TYPE_CHECKING:
    from domain.ruleset import AnyRuleset

AnyQuestion = Question[Any, Any, Any]
Status = Literal["running", "paused", "ended"]


@dataclass(frozen=True, slots=True)
class Prompt:
    """A question put to one seat."""

    id: str
    seat: str
    occasion: str
    key: str
    mode: Mode
    title: str
    turn: int
    phase: str
    deadline: str | None
    question: Packed
    revision: int = 0
    orders: tuple[JsonObject, ...] = ()
    ready: bool = False
    answered_at: str | None = None
    expired: bool = False

    @property
    def awaited(self) -> bool:
        """Whether play waits for this seat."""
        return self.mode is not Mode.STANDING and not self.ready and not self.expired


@dataclass(frozen=True, slots=True)
class Ledger:
    """What a rewind leaves standing."""

    name: str = ""
    seats: tuple[Seat, ...] = ()
    umpire: bool = False
    options: Options = field(default_factory=Options)
    rules_version: int = 0
    prompts_opened: Mapping[str, int] = field(default_factory=dict)
    paused_at: str | None = None
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Play:
    """What a rewind takes back."""

    state: Any = None
    turn: int = 0
    take: int = 1
    underway: bool = False
    """False between the end of one turn and the start of the next."""
    phase: str = "setup"
    agenda: tuple[Packed, ...] = ()
    prompts: Mapping[str, Prompt] = field(default_factory=dict)
    used: tuple[str, ...] = ()
    """This turn's roll labels, prompt keys and battle ids, so that repeats can be numbered."""
    winners: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Game:
    rules: "AnyRuleset"
    ledger: Ledger = Ledger()
    play: Play = Play()
    past: tuple[Play, ...] = ()
    """The play as each finished turn ended, from turn 0."""

    def after(self, event: Event) -> "Game":
        """Fold one event in."""
        return self.rules.read(event).evolve(self, event)

    def with_play(self, **changes: Any) -> "Game":
        return replace(self, play=replace(self.play, **changes))

    def with_ledger(self, **changes: Any) -> "Game":
        return replace(self, ledger=replace(self.ledger, **changes))

    def with_prompt(self, prompt_id: str, **changes: Any) -> "Game":
        prompt = replace(self.play.prompts[prompt_id], **changes)
        return self.with_play(prompts={**self.play.prompts, prompt_id: prompt})

    @property
    def status(self) -> Status:
        if self.play.winners is not None:
            return "ended"
        return "paused" if self.ledger.paused_at else "running"

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.id for seat in self.ledger.seats)

    @property
    def seats(self) -> tuple[str, ...]:
        """Everyone who can be given a token."""
        return (*self.players, ORGANISER, *([UMPIRE] if self.ledger.umpire else []))

    @property
    def names(self) -> Names:
        return Names((seat.id, seat.name) for seat in self.ledger.seats)

    def is_bot(self, seat: str) -> bool:
        return any(each.bot for each in self.ledger.seats if each.id == seat)

    def view(self, seat: str, play: Play | None = None) -> Model:
        """What a seat knows now, or knew at a past play."""
        observer = UMPIRE if sees_all(seat) else seat if seat in self.players else PUBLIC
        view: Model = self.rules.observe((play or self.play).state, observer)
        return view

    def prompts_of(self, seat: str) -> list[Prompt]:
        return [prompt for prompt in self.play.prompts.values() if prompt.seat == seat]

    def group(self, prompt: Prompt) -> list[Prompt]:
        """The prompts that resolve together with this one, itself included."""
        if prompt.mode is not Mode.SEALED:
            return [prompt]
        return [each for each in self.play.prompts.values() if each.occasion == prompt.occasion]

    def question(self, prompt: Prompt) -> AnyQuestion:
        return self.rules.vocabulary.unpack(prompt.question, Question)
