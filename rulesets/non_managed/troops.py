"""What a group of models amounts to: its status, its speed and its worth (NM-06 to NM-09, NM-17)."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from rulesets.non_managed.setup import Ability, Command, Role, Roster
from rulesets.non_managed.state import Figure

MOVE_PER_POINT = 4  # NM-17


class Status(StrEnum):
    """A troop's standing. All but `non-legal` are legal troops (NM-07 to NM-09)."""

    LEGAL = "legal"
    SOLO = "solo"
    UNDERMANNED = "undermanned"
    NON_LEGAL = "non-legal"


def in_role(roster: Roster, models: Iterable[Figure], role: Role) -> list[Figure]:
    return [model for model in models if roster.models[model.kind].role is role]


def having(roster: Roster, models: Iterable[Figure], *abilities: Ability) -> list[Figure]:
    """The models that have any of the abilities."""
    return [model for model in models if any(it in abilities for it in roster.models[model.kind].abilities)]


def all_have(roster: Roster, models: Sequence[Figure], *abilities: Ability) -> bool:
    return len(having(roster, models, *abilities)) == len(models)


def command(roster: Roster, models: Iterable[Figure]) -> Command | None:
    """What the leader among these models needs and can lead, if there is one."""
    return next((leads for model in models if (leads := roster.models[model.kind].leads)), None)


def status(roster: Roster, models: Sequence[Figure]) -> Status:
    if leads := command(roster, models):
        manned = len(in_role(roster, models, Role.SOLDIER)) >= leads.least
        return Status.LEGAL if manned else Status.UNDERMANNED
    return Status.SOLO if in_role(roster, models, Role.SOLO) else Status.NON_LEGAL


def movement(roster: Roster, models: Sequence[Figure]) -> int:
    """NM-17, NM-18: a troop's movement points."""
    if status(roster, models) is Status.NON_LEGAL:
        return 1
    return max(1, min(roster.models[model.kind].move for model in models) // MOVE_PER_POINT)


def points(roster: Roster, models: Iterable[Figure]) -> int:
    """What models are worth, equipment included."""
    return sum(
        roster.models[model.kind].points + sum(roster.equipment[item].points for item in model.equipment)
        for model in models
    )


def misfit(roster: Roster, models: Sequence[Figure]) -> tuple[str, str] | None:
    """Why these models cannot be one troop, with the rule that says so; or None if they can."""
    if len(models) > 1 and in_role(roster, models, Role.SOLO):
        return "A solo is always a troop by itself.", "NM-07"
    if len(in_role(roster, models, Role.LEADER)) > 1:
        return "A troop has at most one leader.", "NM-07"
    leads = command(roster, models)
    if leads and len(in_role(roster, models, Role.SOLDIER)) > leads.most:
        return f"That leader can lead at most {leads.most} soldiers.", "NM-06"
    if leads and len(in_role(roster, models, Role.ELITE)) > roster.elites_per_leader:
        return f"That is more elites than the {roster.elites_per_leader} that a leader can lead.", "NM-06"
    return None
