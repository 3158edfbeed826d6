"""Outlines for areas that a club listed with no coordinates: places that lie apart, to be joined by routes.

Rules and logs keep `Map.outline`'s block of hexagons for such areas. Only what a reader is shown is laid out.
"""

from collections.abc import Mapping, Sequence

from domain.contract.board import Board, BoardSpace
from domain.geography.hexes import Point, cell_of, touching
from domain.geography.maps import cell_in_block
from domain.values.pacing import give_way
from projections.layout.cards import cards_for

_CORNERS = ((-24, -28), (24, -28), (36, 0), (24, 28), (-24, 28), (-36, 0))
_GAP = 120
"""Between the places, and spaces that came with outlines."""


def laid_out(board: Board) -> Board:
    """A block stays if just the neighbours touch in it, as on a map that really is such a block."""
    cells = _block(board.spaces)
    areas = [space for space in board.spaces if space.id in cells]
    if areas and len(areas) == len(board.spaces) and not any(it.neighbours for it in areas):
        cards = cards_for(areas)
        return board.but(spaces=tuple(it.but(polygon=cards[it.id]) for it in areas))
    if _is_true(areas, cells):
        return board
    from projections.layout.spots import spots_for  # its libraries are slow to load, and few maps need them

    rank = {space.id: index for index, space in enumerate(areas)}
    spots = spots_for(tuple(tuple(rank[id] for id in space.neighbours if id in rank) for space in areas))
    drawn = [corner for space in board.spaces if space.id not in rank for corner in space.polygon]
    across = min(x for x, _ in drawn) - _GAP - max(x for x, _ in spots) if drawn else 0
    down = min((y for _, y in drawn), default=0)
    outlines = {id: _place(x + across, y + down) for id, (x, y) in zip(rank, spots, strict=True)}
    return board.but(spaces=tuple(it.but(polygon=outlines.get(it.id, it.polygon)) for it in board.spaces))


def is_place(space: BoardSpace) -> bool:
    """Whether its outline is one that `laid_out` gives a place, at any scale."""
    give_way()
    (x, y), (across, down) = space.polygon[0], _CORNERS[0]
    scale = (space.polygon[1][0] - x) / (-2 * across) if len(space.polygon) == len(_CORNERS) else 0
    return scale > 0 and all(
        corner == (x + (a - across) * scale, y + (b - down) * scale)
        for corner, (a, b) in zip(space.polygon, _CORNERS, strict=True)
    )


def _place(x: int, y: int) -> tuple[Point, ...]:
    return tuple((x + across, y + down) for across, down in _CORNERS)


def _block(spaces: Sequence[BoardSpace]) -> Mapping[str, Point]:
    """The cells of the spaces that `Map.outline` stood in for.

    They are a whole block, beside which a ruleset may add spaces, or else each is where its rank puts it.
    """
    cells = {space.id: cell for space in spaces if (cell := cell_of(space.polygon))}
    is_whole = set(cells.values()) == {cell_in_block(rank, len(cells)) for rank in range(len(cells))}
    ranked = ((space.id, rank) for rank, space in enumerate(spaces) if space.id in cells)
    is_part = all(cells[id] == cell_in_block(rank, len(spaces)) for id, rank in ranked)
    return cells if is_whole or is_part else {}


def _is_true(areas: Sequence[BoardSpace], cells: Mapping[str, Point]) -> bool:
    """A sea link joins spaces wherever they lie."""
    at = {cell: id for id, cell in cells.items()}
    return all(
        {at[cell] for cell in touching(*cells[area.id]) if cell in at}
        == {id for id in area.neighbours if f"sea_link:{id}" not in area.features}
        for area in areas
    )
