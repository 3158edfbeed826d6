"""The blocks `map` and `kinds`."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from domain.sdk import FileFault, Map, Picture, Point, Space, hex_map
from rulesets.campaign.program import limits
from rulesets.campaign.program.blocks import Declarations, FixedValue, Kind, Land
from rulesets.campaign.program.expressions import Expression, Type, constant
from rulesets.campaign.reading.document import Faults, Node, did_you_mean, fault_at, word
from rulesets.campaign.reading.expressions import a, read
from rulesets.campaign.reading.scope import Scope, own_name

_HEADINGS = {"neighbors": "neighbours", "borders": "neighbours", "next_to": "neighbours", "terrain": "kind"}
_SEPARATORS = ",\t|;"

Cells = dict[str, Node]


@dataclass
class LandReader:
    """`bare` has the teams and the players, and nothing that an expression could name."""

    bare: Declarations
    kinds: dict[str, Kind] = field(default_factory=dict)
    values: dict[str, FixedValue] = field(default_factory=dict)
    columns: dict[str, Cells] = field(default_factory=dict)
    """The map's further columns, by heading and then by space."""

    def read(
        self, block: Node | None, kinds: Node | None, given: Map | None, counters: Sequence[str]
    ) -> Land:
        """A map that is `given` with the game takes the place of the file's own."""
        parts = block.fields("spaces", "grid", "file", "picture", "called") if block else {}
        counts = self._read_kinds(kinds, counters) if kinds else {}
        if len(sources := [parts[it] for it in ("spaces", "grid", "file") if it in parts]) > 1:
            sources[1].fail("The map is given twice.", "Keep one of `spaces`, `grid` and `file`.")
        if given:
            land = self._of_map(given, kinds or block or Node(1, 1, ""))
        elif "file" in parts:
            parts["file"].fail("That map did not come with this file.", "Upload it, or use `warledger new`.")
        elif "spaces" in parts:
            land = self._of_rows(parts["spaces"], counters)
        elif "grid" in parts:
            land = self._of_map(_hexes(parts["grid"], self.kinds), parts["grid"])
        else:
            land = self._of_counts(counts, kinds) if counts and kinds else Land()
        return replace(
            land,
            called=parts["called"].label() if "called" in parts else "space",
            picture=_picture(parts["picture"]) if "picture" in parts else None,
            kinds=self.kinds,
            values=self.values,
        )

    def _read_kinds(self, block: Node, counters: Sequence[str]) -> dict[str, int]:
        counts, faults = {}, Faults()
        for name, (key, body) in block.named(100).items():
            with faults.noted():
                own = body.named(limits.COLUMNS) if body.value else {}
                lines = {it: own.pop(it)[1].text() for it in ("here", "holder") if it in own}
                if "count" in own:
                    counts[name] = own.pop("count")[1].number(1, limits.SPACES)
                values = {
                    own_name(it, frozenset(counters)): self._value(it, given) for it, given in own.values()
                }
                self.kinds[name] = Kind(key.label(), lines.get("here"), lines.get("holder"), values)
        faults.raise_any()
        return counts

    def _value(self, key: Node, node: Node) -> Expression:
        """A number, dice, or yes or no."""
        if re.fullmatch("[0-9]{1,9}", node.text()):  # a large map has thousands
            value = constant(int(node.text()), Type.NUMBER)
        else:
            value = read(node, Scope(self.bare), Type.NUMBER, Type.FLAG, dice=True)
        if value.work + value.work_once > 10:
            node.fail("This is too long for a value of a space.", "Write a number, or dice such as `D6 * 5`.")
        known = self.values.get(key.word(), FixedValue(key.label(), value.type, 0))
        if known.type is not value.type:
            node.fail(
                f"Elsewhere `{key.text()}` is {a(known.type)}.", "Give every space the same sort of value."
            )
        self.values[key.word()] = replace(known, rolls=max(known.rolls, value.rolls))
        return value

    def _kind(self, cell: Node) -> str:
        """With no block `kinds`, any word is a kind."""
        name = cell.word()
        if name not in self.kinds and any(it.values or it.here or it.holder for it in self.kinds.values()):
            cell.fail(
                f"`kinds` has no `{cell.text()}`.", did_you_mean(name, self.kinds, "Add it to `kinds`.")
            )
        self.kinds.setdefault(name, Kind(cell.label()))
        return name

    def _of_map(self, map: Map, at: Node) -> Land:
        if len(map.spaces) > limits.SPACES:
            at.fail(f"The map has more than {limits.SPACES:,} spaces.", "Use a smaller one.")
        kinds = {
            it: self._kind(Node(at.line, at.column, it))
            for it in dict.fromkeys(it.terrain for it in map.spaces)
            if it
        }
        return Land(
            map=map,
            kind_of={it.id: kinds[it.terrain] for it in map.spaces if it.terrain},
            by_word={word(text): it.id for it in reversed(map.spaces) for text in (it.id, it.name or it.id)},
        )

    def _of_counts(self, counts: Mapping[str, int], at: Node) -> Land:
        if sum(counts.values()) > limits.SPACES:
            at.fail(f"These come to more than {limits.SPACES:,} spaces.", "Lower a `count`.")
        spaces = (
            Space(
                id=f"{kind.replace('_', '-')}--{number}",
                name=f"{label} {number}" if count > 1 else label,
                terrain=label,
                neighbours=(),
            )
            for kind, count in counts.items()
            for label in [self.kinds[kind].label]
            for number in range(1, count + 1)
        )
        return self._of_map(Map(spaces=tuple(spaces)), at)

    def _of_rows(self, block: Node, counters: Sequence[str]) -> Land:
        headings, rows = _rows(block)
        ids = {name: name.replace("_", "-") for name in rows}
        borders, faults = {id: dict[str, None]() for id in ids.values()}, Faults()
        kind_of, owners, pins = dict[str, str](), dict[str, str | int](), dict[str, Point]()
        for name, cells in rows.items():
            with faults.noted():
                id = ids[name]
                for other in _neighbours(cells, name, ids):
                    borders[id][other] = borders[other][id] = None
                kind_of |= {id: self._kind(cells["kind"])} if "kind" in cells else {}
                owners |= {id: self._owner(cells["owner"])} if "owner" in cells else {}
                pins |= {id: _pin(cells)} if cells.keys() & {"x", "y"} else {}
                for heading in cells.keys() - {"name", "kind", "owner", "x", "y", "neighbours"}:
                    self.columns.setdefault(heading, {})[id] = cells[heading]
        faults.raise_any()
        own_values = {
            own_name(key): {id: self._value(key, cell) for id, cell in self.columns[heading].items()}
            for heading, key in headings.items()
            if heading in self.columns and heading not in counters
        }
        spaces = []
        for name, id in ids.items():
            if len(borders[id]) > limits.BORDERS:
                rows[name]["name"].fail(f"It has more than {limits.BORDERS} neighbours.", "Take some out.")
            kind = self.kinds[kind_of[id]].label if id in kind_of else None
            label = rows[name]["name"].label()
            spaces.append(Space(id=id, name=label, terrain=kind, neighbours=tuple(borders[id])))
        return Land(
            Map(spaces=tuple(spaces)),
            kind_of=kind_of,
            own_values=own_values,
            owners=owners,
            pins=pins,
            pins_written={
                ids[name]: ((it["x"].line, it["x"].column), (it["y"].line, it["y"].column))
                for name, it in rows.items()
                if ids[name] in pins
            },
            by_word=ids,
        )

    def _owner(self, cell: Node) -> str | int:
        if not self.bare.teams_own_land:
            if not cell.text().isdecimal():
                advice = "Write the player's number, from 1. For teams, set `land_belongs_to: team`."
                cell.fail("Land belongs to players, and they have no names yet.", advice)
            return cell.number(1, self.bare.players.most)
        team = Scope(self.bare).proper_name(cell.word())
        if team is None:
            cell.fail(
                f"There is no team `{cell.text()}`.", did_you_mean(cell.text(), self.bare.teams.values())
            )
        return str(team.value)


def _picture(node: Node) -> str:
    if not re.fullmatch("[0-9a-f]{64}", text := node.text().lower()):
        node.fail(
            "A picture is named by the hash that uploading it gives.", "Upload it, or use `warledger new`."
        )
    return text


def pins_off(land: Land, picture: Picture) -> Iterator[FileFault]:
    edges = (("x", picture.width, "wide"), ("y", picture.height, "high"))
    for id, pin in land.pins.items():
        for value, written, (axis, most, way) in zip(pin, land.pins_written[id], edges, strict=True):
            if value > most:
                cause = f"The pin of {land.name(id)} is off the picture, which is {most} pixels {way}."
                yield fault_at(*written, cause, f"Give `{axis}` from 0 to {most}.")


def _lines(block: Node) -> Iterator[Node]:
    if block.style != "|" or not isinstance(block.value, str):
        block.fail(
            "The map must be rows of text.", "Write `|` after the colon, and indent the rows below it."
        )
    for number, line in enumerate(block.value.split("\n"), block.line + 1):
        if line.strip(f" {_SEPARATORS}") and not line.lstrip().startswith("#"):
            yield Node(number, block.indent + 1, line)


def _cells(line: Node, separator: str) -> Iterator[Node]:
    text, place = str(line.value), 0
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        line.fail("This row cannot be read.", "Shorten it, and close its quotation marks.")
    for cell in map(str.strip, cells):
        place = max(place, text.find(cell, place))
        yield Node(line.line, line.column + place, cell)
        place += len(cell)


def _rows(block: Node) -> tuple[Cells, dict[str, Cells]]:
    """The headings, and each row's cells that are not empty, by the word of its name."""
    lines = (
        it for it in _lines(block) if str(it.value).strip("|-: ")
    )  # as under a Markdown table's headings
    ways = ((it, list(_cells(line, it))) for line in lines for it in _SEPARATORS)
    found = next((it for it in ways if any(word(str(cell.value)) == "name" for cell in it[1])), None)
    if found is None:
        block.fail("The map has no row of headings.", "Start with one such as `name, kind, neighbours`.")
    separator, keys = found[0], found[1][: limits.COLUMNS + 7]
    headings = [_HEADINGS.get(it.word(), it.word()) if it.value else "" for it in keys]
    for place, heading in enumerate(headings):
        if heading and heading in headings[:place]:
            keys[place].fail("Two columns have this heading.", "Rename one.")
    rows: dict[str, Cells] = {}
    for line in lines:
        given = list(_cells(line, separator))
        for place, cell in enumerate(given):
            if cell.value and not (place < len(headings) and headings[place]):
                cell.fail(
                    "This cell has no heading.",
                    "Put `;` between neighbours, and one cell under each heading.",
                )
        cells = {heading: cell for heading, cell in zip(headings, given, strict=False) if cell.value}
        name = cells.get("name", Node(line.line, line.column, "")).word()
        if name in rows:
            cells["name"].fail(f"This space is also on line {rows[name]['name'].line}.", "Rename one.")
        if len(rows) == limits.SPACES:
            line.fail(f"The map has more than {limits.SPACES:,} spaces.", "Use a smaller one.")
        rows[name] = cells
    if not rows:
        block.fail("The map has no spaces.", "Write a row for each under the headings.")
    return dict(zip(headings, keys, strict=True)), rows


def _neighbours(cells: Cells, own: str, ids: Mapping[str, str]) -> Iterator[str]:
    cell = cells.get("neighbours")
    for found in re.finditer(r"[^;,/\s][^;,/]*", cell.text(5000)) if cell else ():
        if (name := word(found[0])) not in ids and cell:
            cause = f"The map has no space `{found[0].strip()[:60]}`."
            cell.fail(
                cause,
                did_you_mean(
                    name.replace("_", " "), (it.replace("_", " ") for it in ids), "Add a row for it."
                ),
                found.start(),
            )
        if name != own:
            yield ids[name]


def _pin(cells: Cells) -> Point:
    if not cells.keys() >= {"x", "y"}:
        cells["name"].fail("A pin needs both `x` and `y`.", "Give the other, or neither.")
    return cells["x"].number(0, 100_000), cells["y"].number(0, 100_000)


def _hexes(block: Node, kinds: Mapping[str, Kind]) -> Map:
    """Every second row is half a hex to the right. Columns are lettered, and rows numbered."""
    ids, terrains = dict[Point, str](), dict[Point, str]()
    for row, line in enumerate(_lines(block)):
        for column, found in enumerate(re.finditer(r"[^\s,;|]+", str(line.value))):
            if found[0] in ".-":
                continue
            if len(ids) == limits.SPACES or column >= 26 * 26:
                line.fail(
                    f"The map has more than {limits.SPACES:,} spaces, or is too wide.", "Use a smaller one."
                )
            cell = Node(line.line, line.column + found.start(), found[0])
            if kinds and cell.word() not in kinds:
                cell.fail(f"`kinds` has no `{found[0]}`.", did_you_mean(cell.word(), kinds))
            letters = (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)
            ids[at := (column - row // 2, row)] = f"{letters}{row + 1}"
            terrains[at] = kinds[cell.word()].label if kinds else cell.label()
    if not ids:
        block.fail("The map has no spaces.", "Write a kind for each hex, row by row.")
    return hex_map(ids, terrains)
