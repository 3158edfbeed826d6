"""A view drawn as the board that every ruleset shares."""

from domain.board import Board, BoardSpace, Piece
from domain.maps import Space
from rulesets.badlands.state import FLYING_FORTRESS, Army
from rulesets.badlands.view import View
from rulesets.badlands.wording import gist


def draw_board(view: View) -> Board:
    fortress = Piece(id=FLYING_FORTRESS, owner=None, space=view.flying_fortress, label="Flying Fortress")
    armies = (_piece(view, army) for army in view.armies.values() if army.at)
    return Board(
        spaces=tuple(_space(view, space) for space in view.chart.map.spaces), pieces=(*armies, fortress)
    )


def _space(view: View, space: Space) -> BoardSpace:
    holding = view.holdings.get(space.id)
    return BoardSpace(
        id=space.id,
        name=view.chart.name(space.id),
        terrain=space.terrain,
        owner=view.owner(space.id),
        features=(f"{holding.building}:{holding.owner}",) if holding and holding.building else (),
        polygon=view.chart.map.outline(space.id),
        neighbours=space.neighbours,
    )


def _piece(view: View, army: Army) -> Piece:
    notes = [*["in a challenge"] * view.unresolved(army.id), *map(gist, army.effects)]
    label = f"Army {army.id.rpartition('-')[2]}{f' ({told})' if (told := '; '.join(notes)) else ''}"
    return Piece(id=army.id, owner=army.owner, space=army.hex, label=label)
