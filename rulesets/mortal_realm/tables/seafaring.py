"""The figures of voyages."""

from domain.model import Model


class Seafaring(Model):
    pass
