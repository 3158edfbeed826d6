"""Events that no log holds, told as a feed would tell them, and the dice to make them with."""

from base64 import b64decode
from collections.abc import Container, Iterable

from domain.contract.facts import Event
from domain.contract.stories import Importance
from domain.events.consequences import (
    AgendaSaved,
    DiceRolled,
    PhaseBegan,
    PromptClosed,
    PromptOpened,
    PromptRenewed,
)
from domain.state.game import Game
from domain.values.dice import DiceSource, SeededDice
from domain.values.model import JsonObject, Model
from domain.values.pacing import give_way
from domain.values.seats import UMPIRE, Names, hears
from projections.log_index import LogIndex
from projections.story.reader import Retelling

_UNTOLD = {kind.type for kind in (AgendaSaved, PhaseBegan, PromptClosed, PromptOpened, PromptRenewed)}


class ThrowawayDice(DiceSource):
    """The rolls that a seat has seen, void or not. Any other is made up, so it foretells nothing."""

    def __init__(self, log_index: LogIndex, seat: str = UMPIRE) -> None:
        seen = (roll for roll in map(log_index.record, log_index.rolls) if hears(seat, roll.audience))
        self._proofs = {roll.data["label"]: b64decode(roll.data["proof"]) for roll in seen}
        self._other = SeededDice(f"throwaway/{log_index.id}")
        self.improvised = False
        """Whether it has made any up."""

    def prove(self, label: str) -> bytes:
        self.improvised |= label not in self._proofs
        return self._proofs[label] if label in self._proofs else self._other.prove(label)

    def made_up(self, events: Iterable[Event]) -> list[str]:
        labels = (event.data["label"] for event in events if event.type == DiceRolled.type)
        return [label for label in labels if label not in self._proofs]


class Scene(Model):
    phase: str
    type: str
    audience: tuple[str, ...]
    data: JsonObject
    rules: tuple[str, ...]
    text: str
    importance: Importance
    throwaway: bool
    """True for a roll that the log does not hold. The real dice will fall otherwise."""


class Awaited(Model):
    seat: str
    turn: int
    title: str


def story(retelling: Retelling, phase: str, throwaway: Container[str] = ()) -> list[Scene]:
    scenes = []
    for event, item in retelling.heard:
        give_way()
        phase = event.data["phase"] if event.type == PhaseBegan.type else phase
        if event.type not in _UNTOLD:
            scene = Scene(
                phase=phase,
                type=event.type,
                audience=event.audience,
                data=event.data,
                rules=event.rules,
                text=item.text,
                importance=item.telling.importance,
                throwaway=event.type == DiceRolled.type and event.data["label"] in throwaway,
            )
            scenes.append(scene)
    return scenes


def awaited(game: Game, names: Names, seat: str) -> list[Awaited]:
    """A seat that does not see all gets only its own."""
    prompts = (it for it in game.play.prompts.values() if it.awaited and hears(seat, (it.seat,)))
    return [Awaited(seat=it.seat, turn=it.turn, title=names.words(it.title)) for it in prompts]
