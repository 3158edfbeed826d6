"""The sieges under way, and what this turn's battles have left to settle."""

from collections.abc import Mapping

from domain.model import Model


class Siege(Model):
    garrison: tuple[str, ...]
    """The seats inside."""
    besiegers: tuple[str, ...]


class Warfare(Model):
    sieges: Mapping[str, Siege] = {}

    def known_to(self, seat: str) -> "Warfare":
        """The part that a player has been told of."""
        own = {
            hex: siege for hex, siege in self.sieges.items() if seat in (*siege.garrison, *siege.besiegers)
        }
        return Warfare(sieges=own)
