"""Mortal Realm: simultaneous secret orders on a hex map, under fog of war."""

from rulesets.mortal_realm.turn import MortalRealm

__all__ = ["MortalRealm"]
