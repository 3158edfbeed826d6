"""A view drawn as the board that every ruleset shares. It has no pieces, since warbands stand nowhere."""

from domain.board import Board, BoardSpace
from domain.maps import Space
from rulesets.warbands.view import View


def draw_board(view: View) -> Board:
    return Board(spaces=tuple(_tile(view, space) for space in view.map.spaces), pieces=())


def _tile(view: View, space: Space) -> BoardSpace:
    owner = view.owners.get(space.id)
    features = {f"capital:{owner}": view.is_capital(space.id), "mine": view.has_mine(space.id)}
    return BoardSpace(
        id=space.id,
        name=view.place(space.id),
        terrain=space.terrain,
        owner=owner,
        features=tuple(tag for tag, present in features.items() if present),
        polygon=space.polygon,
        neighbours=space.neighbours,
    )
