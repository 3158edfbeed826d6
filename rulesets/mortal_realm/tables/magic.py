"""The figures of spells and random events."""

from domain.model import Model


class Magic(Model):
    pass
