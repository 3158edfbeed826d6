"""The Non-Managed Campaign: two to six players, hidden territories, and no umpire needed."""

from rulesets.non_managed.turn import NonManaged

__all__ = ["NonManaged"]
