"""Everything that a ruleset is written with."""

from domain.adjustments import RULING, Adjustment
from domain.battles import Battle, Brief, Report, Side
from domain.board import Board, BoardSpace, Piece
from domain.chance import Chance
from domain.dice import D3, D6, D10, Dice, Roll
from domain.event import Fact
from domain.hexes import pointy_hexagon, touching
from domain.house_tables import house_table
from domain.instants import Duration
from domain.maps import Map, Space
from domain.model import Identifier, Model, Name, Prose
from domain.orders import (
    Answer,
    Choice,
    Order,
    Origin,
    Path,
    PieceId,
    PieceIds,
    SeatId,
    SeatIds,
    SpaceId,
    SpaceIds,
    exactly_one,
)
from domain.refusals import Objection
from domain.roll_offs import roll_for_order, roll_off
from domain.routes import distances
from domain.ruleset import Ruleset
from domain.seats import NOBODY, PUBLIC, UMPIRE, Names, Seat, listed
from domain.setups import Options
from domain.steps import Mode, Question, Step
from domain.table import Table
from domain.vocabulary import Nested

__all__ = [
    "D3",
    "D6",
    "D10",
    "NOBODY",
    "PUBLIC",
    "RULING",
    "UMPIRE",
    "Adjustment",
    "Answer",
    "Battle",
    "Board",
    "BoardSpace",
    "Brief",
    "Chance",
    "Choice",
    "Dice",
    "Duration",
    "Fact",
    "Identifier",
    "Map",
    "Mode",
    "Model",
    "Name",
    "Names",
    "Nested",
    "Objection",
    "Options",
    "Order",
    "Origin",
    "Path",
    "Piece",
    "PieceId",
    "PieceIds",
    "Prose",
    "Question",
    "Report",
    "Roll",
    "Ruleset",
    "Seat",
    "SeatId",
    "SeatIds",
    "Side",
    "Space",
    "SpaceId",
    "SpaceIds",
    "Step",
    "Table",
    "distances",
    "exactly_one",
    "house_table",
    "listed",
    "pointy_hexagon",
    "roll_for_order",
    "roll_off",
    "touching",
]
