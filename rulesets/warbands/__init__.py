"""Warbands: two to six generals grow in renown, dig for gold and fight for tiles."""

from rulesets.warbands.turn import Warbands

__all__ = ["Warbands"]
