"""What the telling of a game looks up in its file, worked out once for all readers."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from domain.sdk import cached_in_first
from rulesets.campaign.program import effects as fx
from rulesets.campaign.program.blocks import ARMIES, RESULTS, START, Action, Counter, Program, RoundStep
from rulesets.campaign.program.expressions import Text
from rulesets.campaign.program.walking import all_effects, effects_of


class FileIndex:
    def __init__(self, program: Program) -> None:
        self.program = program

    @cached_property
    def effects(self) -> Mapping[int, fx.Effect]:
        return {it.number: it for it in effects_of(self.program)}

    @cached_property
    def occasions(self) -> Mapping[str, str]:
        """By rule id, what its dice are rolled for."""
        program = self.program
        return {
            START: "entering the campaign",
            ARMIES: "an army that cannot retreat",
            RESULTS: "what follows the battle",
            **{it.rule: f"“{it.label}”" for it in program.steps},
            **{it.rule: f"“{it.label}”" for it in program.actions.values()},
            **{it.rule: f"the table “{it.label}”" for it in program.tables.values()},
        }

    @cached_property
    def club_text(self) -> frozenset[str]:
        """All that a title or a brief may quote."""
        program, land = self.program, self.program.land
        texts: list[Text] = [
            it.text for it in self.effects.values() if isinstance(it, fx.Note | fx.AskUmpire)
        ]
        texts += [it.text for it in program.battles.lines if it.text] if program.battles else []
        texts += [(it.label, it.here or "", it.holder or "") for it in land.kinds.values()]
        labelled: Sequence[RoundStep | Action | fx.Choose | Counter] = (
            *program.steps,
            *program.actions.values(),
            *program.choices.values(),
            *program.counters.values(),
        )
        texts += [tuple(it.label for it in labelled), (*program.teams.values(), *map(land.name, land.spaces))]
        return frozenset(part.strip() for text in texts for part in text if isinstance(part, str))


@cached_in_first
def index_of(program: Program) -> FileIndex:
    return FileIndex(program)


def goal_of(action: Action) -> str | None:
    """The name of the pick that the acting army moves to."""
    moves = (it for it in all_effects(action.effects) if isinstance(it, fx.Move))
    goals = (it.to.name for it in moves if it.army.op == it.to.op == "local" and it.army.name == "army")
    return next((name for name in goals if any(name == pick.name for pick in action.picks)), None)


def setbacks(action: Action) -> Iterator[Text]:
    """The notes that an action gives in place of a move."""
    for it in (it for it in all_effects(action.effects) if isinstance(it, fx.If)):
        for branch, other in ((it.then, it.otherwise), (it.otherwise, it.then)):
            if moves(other) and not moves(branch):
                yield from (note.text for note in branch if isinstance(note, fx.Note))


def moves(effects: fx.Effects) -> bool:
    return any(isinstance(it, fx.Move) for it in all_effects(effects))
