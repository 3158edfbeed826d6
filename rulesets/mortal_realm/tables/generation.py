"""The figures that a map is generated from (MR-22, MR-94, MR-95)."""

from domain.model import Model


class Generation(Model):
    pass
