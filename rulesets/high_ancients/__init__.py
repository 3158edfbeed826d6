"""High Ancients: three to eight players, four seasons a turn, and secret passes over the mountains."""

from rulesets.high_ancients.turn import HighAncients

__all__ = ["HighAncients"]
