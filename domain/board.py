"""What a seat knows of the map, in one shape for every ruleset."""

from collections.abc import Mapping

from domain.hexes import Point
from domain.model import Model


class BoardSpace(Model):
    id: str
    name: str
    terrain: str | None
    owner: str | None
    features: tuple[str, ...]
    """Short tags, as `kind` or `kind:detail`: `relic`, `outpost:red`."""
    polygon: tuple[Point, ...]
    neighbours: tuple[str, ...]


class Piece(Model):
    id: str
    owner: str | None
    space: str
    label: str
    seen_turn: int | None = None
    """The turn in which it was last seen. A ruleset leaves this out for a piece in plain sight."""


class Board(Model):
    spaces: tuple[BoardSpace, ...]
    pieces: tuple[Piece, ...]
    colours: Mapping[str, str] = {}
    """Each player's, as the server's maps have it. A ruleset leaves this out."""
