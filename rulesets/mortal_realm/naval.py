"""What a player has at sea."""

from domain.model import Model


class Naval(Model):
    pass
