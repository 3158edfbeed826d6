"""All that one picture shows, and where things lie on the page."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import dist, sqrt
from statistics import median

from domain.contract.board import Board, BoardSpace, Piece
from domain.values.pacing import give_way
from domain.values.seats import Names
from projections.layout import cards
from projections.maps import action
from projections.maps.boxes import Box
from projections.maps.letters import FEW, letters_for
from projections.maps.polygons import area_of, middle_of
from projections.maps.svg import Spot
from projections.maps.terrain import Land, lands_of

WILD = "#8b8378"
CROWD = 300
"""With more spaces than this, only the main features are drawn."""
LETTERS_ACROSS = 36
"""A cropped chart is at most this many times as wide as its lettering: 10 pixels on a phone's 360."""
Edge = tuple[Spot, Spot]


@dataclass(frozen=True)
class Chart:
    title: str
    caption: str
    whole: Board
    board: Board
    """The part of the whole that is drawn."""
    names: Names
    finished: int
    """The last turn that has ended. A sighting from before it is stale."""
    marches: Sequence[action.March]
    battles: Sequence[str]
    focus: frozenset[str]
    """The seat's own land, and where it stands, marched and fought."""
    crop: Box | None = None
    """The frame of a chart that is made to be read at the width of a page, with no zooming."""
    region: Box | None = None
    """A frame that was asked for. What it shows is lettered as usual."""
    backdrop: bytes | None = None
    """The board's picture as a JPEG of any size, if it is to be drawn."""

    @cached_property
    def spaces(self) -> Mapping[str, BoardSpace]:
        return {space.id: space for space in self.board.spaces}

    @cached_property
    def middles(self) -> Mapping[str, Spot]:
        """Of the whole board, since a march or a road may leave the picture."""
        return {space.id: middle_of(space.polygon) for space in self.whole.spaces}

    @cached_property
    def unit(self) -> float:
        """Sizes are in these. A usual space is some fifty across."""
        if self.is_sheet or not self.whole.spaces:
            return 1.3
        return sqrt(median(abs(area_of(space.polygon)) for space in self.whole.spaces)) / 48 or 1

    @cached_property
    def is_sheet(self) -> bool:
        """Whether it is no map, but cards for holdings that have no borders."""
        return cards.are_cards(self.whole.spaces)

    @cached_property
    def lettering(self) -> float:
        """The size of the smallest name. Counters and arrows are sized by it too."""
        return max(
            self.unit * (17 if self.crowded else 10), self.crop.width / LETTERS_ACROSS if self.crop else 0
        )

    @cached_property
    def lands(self) -> Mapping[str | None, Land]:
        """By terrain. They are chosen for the whole, so that a part has the same tints."""
        return lands_of(frozenset(space.terrain for space in self.whole.spaces))

    @cached_property
    def place_names(self) -> Mapping[str, str]:
        return {space.id: space.name for space in self.whole.spaces}

    @cached_property
    def occupied(self) -> frozenset[str]:
        return frozenset(piece.space for piece in self.board.pieces)

    def room(self, space: str) -> float:
        """The unit for what is drawn inside a space: smaller where its borders come close to its middle."""
        polygon, middle = self.spaces[space].polygon, self.middles[space]
        halfways = (((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise((*polygon, polygon[0])))
        return max(self.unit / 2, min(self.unit, min(dist(middle, each) for each in halfways) / 24))

    @property
    def is_part(self) -> bool:
        cut = self.region or (self.crop and self.whole.picture)
        return bool(cut) or len(self.board.spaces) < len(self.whole.spaces)

    @property
    def crowded(self) -> bool:
        return len((self.whole if self.crop else self.board).spaces) > CROWD and not self.is_sheet

    @cached_property
    def frame(self) -> Box:
        if self.crop or self.region or not self.board.spaces:
            return self.crop or self.region or Box(0, 0, 420, 40)
        corners = [corner for space in self.board.spaces for corner in space.polygon]
        if (picture := self.whole.picture) and len(self.board.spaces) == len(self.whole.spaces):
            return Box.around([*corners, (0, 0), (picture.width, picture.height)])
        if self.is_sheet:
            corners += [(x, y - cards.HEADING + cards.GAP) for x, y in corners]
        return Box.around(corners, self.unit * (30 if self.crowded else 8))

    @cached_property
    def edges(self) -> Mapping[Edge, list[str]]:
        """The one or two spaces along each."""
        sides: defaultdict[Edge, list[str]] = defaultdict(list)
        for space in self.board.spaces:
            give_way()
            for one, other in pairwise((*space.polygon, space.polygon[0])):
                sides[min(one, other), max(one, other)].append(space.id)
        return sides

    @cached_property
    def borders(self) -> Mapping[tuple[str, str], list[Edge]]:
        shared: defaultdict[tuple[str, str], list[Edge]] = defaultdict(list)
        for edge, (one, *others) in self.edges.items():
            give_way()
            for other in others:
                shared[min(one, other), max(one, other)].append(edge)
        return shared

    def links(self, kind: str) -> list[tuple[str, str]]:
        """Each pair of spaces that a tag such as `road:1206` joins, once."""
        tags = ((space.id, tag.partition(":")) for space in self.board.spaces for tag in space.features)
        pairs = ((id, other) for id, (name, _, other) in tags if name == kind and other in self.spaces)
        return sorted({(min(pair), max(pair)) for pair in pairs})

    def apart(self, one: str, other: str) -> float:
        return dist(self.middles[one], self.middles[other]) / self.unit

    @cached_property
    def letters(self) -> Mapping[str, str]:
        teams = {team.id: team.name.removeprefix("The ") for team in self.board.teams}
        return letters_for({id: teams.get(id, self.names[id]) for id in self.board.colours})

    @cached_property
    def tag_letters(self) -> Mapping[str, str]:
        return letters_for(self.board.labels)

    @cached_property
    def widely_held(self) -> bool:
        """Whether there are so many holders that land is painted in their colours, over its terrain."""
        return len(self.board.colours) > FEW

    @cached_property
    def team_of(self) -> Mapping[str, str]:
        return {seat: team.id for team in self.board.teams for seat in team.seats}

    def flag_of(self, owner: str | None) -> str:
        """The colour that a player's forces go under, which is their team's if they have one."""
        return self.board.colours.get(self.team_of.get(owner or "", owner or ""), WILD)

    def is_stale(self, piece: Piece) -> bool:
        return piece.seen_turn is not None and piece.seen_turn < self.finished
