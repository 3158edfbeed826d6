"""The figures of land movement."""

from domain.model import Model


class Marching(Model):
    pass
