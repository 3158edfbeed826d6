"""The figures of battles, supply and sieges."""

from domain.model import Model


class Combat(Model):
    pass
