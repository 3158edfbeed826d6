"""The figures of income, Prestige, works and victory."""

from domain.model import Model
from rulesets.mortal_realm.tables.forces import Figure


class Economy(Model):
    castle_rp: Figure
