"""Not written yet."""

from domain.board import Board
from rulesets.mortal_realm.view import View


def draw_board(view: View) -> Board:
    return Board(spaces=(), pieces=())
