"""The Badlands Crusade: a turn a month, for two to six players who challenge each other across a hex map."""

from rulesets.badlands.turn import Badlands

__all__ = ["Badlands"]
