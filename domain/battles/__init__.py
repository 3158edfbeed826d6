"""Battles, by dice or on a table. A ruleset needs these four names, and the engine does the rest."""

from domain.battles.briefs import Brief, Side
from domain.battles.protocol import Battle
from domain.battles.reports import Report

__all__ = ["Battle", "Brief", "Report", "Side"]
