"""Everything that a ruleset is written with. Plugins import it as `warledger.sdk`."""

from domain.battles import Battle, Brief, Report, Side
from domain.contract.adjustments import RULING, Adjustment, InPlay, not_in_play
from domain.contract.board import Board, BoardSpace, Picture, Piece, Unit
from domain.contract.facts import Fact
from domain.contract.modifiers import Modifier
from domain.contract.narrator import Narrator
from domain.contract.order_guide import Destination, OrderGuide
from domain.contract.order_words import order_in_words
from domain.contract.orders import (
    MAX_ORDERS,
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
    type_of,
)
from domain.contract.paces import Pace, PaceSlot, TurnOutline, TurnWait
from domain.contract.rule_files import (
    FileCounter,
    FileFault,
    FileNames,
    FileOutline,
    FileRule,
    FileTemplate,
    FileValue,
    RuleFile,
    RuleFiles,
)
from domain.contract.scoreboard import Measure, Scoreboard
from domain.contract.setups import Options, TurnLimit
from domain.contract.steps import Mode, Question, RuleIds, Step, Table
from domain.contract.stories import (
    GREAT,
    NOTABLE,
    SLIGHT,
    BattleCard,
    CardRoll,
    CardSide,
    Headline,
    PlayedOrder,
    Telling,
    Told,
)
from domain.geography.hexes import Point, hex_distance, pointy_hexagon, touching
from domain.geography.map_faults import size_faults, terrain_faults
from domain.geography.maps import MAX_SPACES, Map, Space, SpaceName, hex_map
from domain.geography.routes import (
    Arrival,
    cheapest_first,
    distances,
    far_apart,
    mainland,
    regions,
    scattered,
    shortest_paths,
)
from domain.ruleset import Ruleset
from domain.toolkit.drafts import Draft, after_facts
from domain.toolkit.house_tables import house_table
from domain.toolkit.roll_offs import crown_the_last_standing, ranked, roll_for_order, roll_off
from domain.toolkit.standings import Standings, StandingsRow
from domain.values.caching import cached_in_first
from domain.values.canonical import MAX_INTEGER
from domain.values.chance import Chance
from domain.values.dice import D3, D6, D10, Dice, Roll
from domain.values.instants import Duration, spoken_duration
from domain.values.model import Identifier, JsonObject, Key, Model, Name, Prose
from domain.values.pacing import give_way
from domain.values.refusals import LIMITS, Objection
from domain.values.seats import NOBODY, PUBLIC, UMPIRE, Audience, Names, Seat, Slug, Team, listed, sees_all
from domain.values.vocabulary import Nested, Packed
from domain.values.wording import capitalised, markdown_text, ordinal, sentence, several, shortened, spaced

__all__ = [
    "D3",
    "D6",
    "D10",
    "GREAT",
    "LIMITS",
    "MAX_INTEGER",
    "MAX_ORDERS",
    "MAX_SPACES",
    "NOBODY",
    "NOTABLE",
    "PUBLIC",
    "RULING",
    "SLIGHT",
    "UMPIRE",
    "Adjustment",
    "Answer",
    "Arrival",
    "Audience",
    "Battle",
    "BattleCard",
    "Board",
    "BoardSpace",
    "Brief",
    "CardRoll",
    "CardSide",
    "Chance",
    "Choice",
    "Destination",
    "Dice",
    "Draft",
    "Duration",
    "Fact",
    "FileCounter",
    "FileFault",
    "FileNames",
    "FileOutline",
    "FileRule",
    "FileTemplate",
    "FileValue",
    "Headline",
    "Identifier",
    "InPlay",
    "JsonObject",
    "Key",
    "Map",
    "Measure",
    "Mode",
    "Model",
    "Modifier",
    "Name",
    "Names",
    "Narrator",
    "Nested",
    "Objection",
    "Options",
    "Order",
    "OrderGuide",
    "Origin",
    "Pace",
    "PaceSlot",
    "Packed",
    "Path",
    "Picture",
    "Piece",
    "PieceId",
    "PieceIds",
    "PlayedOrder",
    "Point",
    "Prose",
    "Question",
    "Report",
    "Roll",
    "RuleFile",
    "RuleFiles",
    "RuleIds",
    "Ruleset",
    "Scoreboard",
    "Seat",
    "SeatId",
    "SeatIds",
    "Side",
    "Slug",
    "Space",
    "SpaceId",
    "SpaceIds",
    "SpaceName",
    "Standings",
    "StandingsRow",
    "Step",
    "Table",
    "Team",
    "Telling",
    "Told",
    "TurnLimit",
    "TurnOutline",
    "TurnWait",
    "Unit",
    "after_facts",
    "cached_in_first",
    "capitalised",
    "cheapest_first",
    "crown_the_last_standing",
    "distances",
    "exactly_one",
    "far_apart",
    "give_way",
    "hex_distance",
    "hex_map",
    "house_table",
    "listed",
    "mainland",
    "markdown_text",
    "not_in_play",
    "order_in_words",
    "ordinal",
    "pointy_hexagon",
    "ranked",
    "regions",
    "roll_for_order",
    "roll_off",
    "scattered",
    "sees_all",
    "sentence",
    "several",
    "shortened",
    "shortest_paths",
    "size_faults",
    "spaced",
    "spoken_duration",
    "terrain_faults",
    "touching",
    "type_of",
]
