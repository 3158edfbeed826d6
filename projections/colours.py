"""A colour for each player. Nothing is told by colour alone: maps also give each player a letter."""

from collections.abc import Sequence
from itertools import chain, cycle

# Okabe and Ito's set, which people with the common kinds of colour blindness can tell apart, and white.
_COLOURS = {
    "red": "#d5400b",
    "blue": "#0068b0",
    "green": "#009e73",
    "yellow": "#f0e442",
    "purple": "#cc79a7",
    "orange": "#e69f00",
    "white": "#ffffff",
    "black": "#1c1c1c",
    "sky": "#56b4e9",
}


def colours(players: Sequence[str]) -> dict[str, str]:
    """A seat that is called after a colour gets it."""
    free = [colour for name, colour in _COLOURS.items() if name not in players]
    spare = chain(free, cycle(_COLOURS.values()))
    return {seat: _COLOURS.get(seat) or next(spare) for seat in players}
