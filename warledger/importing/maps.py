"""Any map file, told by what it holds, as the JSON that a setup takes."""

import unicodedata
from collections import Counter

from api.actions.club_map import features_of
from domain.contract.ruleset import AnyRuleset
from domain.geography.legends import DrawnMap, Translation, folded
from domain.values.model import JsonObject
from domain.values.refusals import parse
from domain.values.seats import listed
from warledger.importing.area_headings import guessed_meaning, header_of
from warledger.importing.area_lists import AreaList
from warledger.importing.border_lists import borders_header, read_borders
from warledger.importing.border_matrices import matrix_in
from warledger.importing.grid_doubts import ensure_no_list
from warledger.importing.hex_sheets import read_grid
from warledger.importing.sources import Source, shown, some_of
from warledger.importing.text_mapper import looks_like_text_mapper, read_text_mapper
from warledger.importing.tiled import read_tiled
from warledger.importing.workbooks import is_workbook, read_sheets
from warledger.importing.worldographer import read_worldographer

_FORMATS = "a spreadsheet, or a map from Text Mapper, Tiled or Worldographer"


def import_map(source: Source) -> JsonObject:
    """Raises `Unreadable`, saying where and why."""
    return import_checked_map(source)[0]


def import_checked_map(source: Source) -> tuple[JsonObject, DrawnMap]:
    """Both as JSON and as a model."""
    drawn = _read(source)
    if drawn["spaces"] == []:
        raise source.fault("it has no hexes or areas")
    if isinstance(checked := parse(DrawnMap, drawn), list):
        match checked[0].path:
            case ("spaces", int(index), str(field), *_):
                space = drawn["spaces"][index].get("id", index + 1)
                raise source.fault(f"the {field} of the space {shown(space)}: {checked[0].detail}")
        raise source.fault(f"{checked[0].pointer} {checked[0].detail}".strip())
    _spell_alike(source, drawn["spaces"])
    first = checked.spaces[0].id
    reached = checked.distances([first])
    if cut_off := next((space.id for space in checked.spaces if space.id not in reached), None):
        source.note(f"the map is in pieces: no path leads from {first} to {cut_off}")
    respelt = (
        space if space.terrain == as_drawn.get("terrain") else space.but(terrain=as_drawn["terrain"])
        for space, as_drawn in zip(checked.spaces, drawn["spaces"], strict=True)
    )
    return drawn, checked.but(spaces=tuple(respelt))


def names_on(drawn: JsonObject) -> tuple[Counter[str], Counter[str]]:
    """How many spaces have each terrain, and each mark."""
    terrains = Counter(space["terrain"] for space in drawn["spaces"] if space.get("terrain"))
    return terrains, Counter(mark for space in drawn["spaces"] for mark in space.get("marks", ()))


def _spell_alike(source: Source, spaces: list[JsonObject]) -> None:
    """A terrain typed in several ways takes its commonest spelling."""
    named = [space for space in spaces if space.get("terrain")]
    for space in named:
        space["terrain"] = " ".join(unicodedata.normalize("NFC", space["terrain"]).split()) or None
    uses = Counter(space["terrain"] for space in named if space["terrain"])
    usual: dict[str, str] = {}
    for name in sorted(uses, key=lambda name: (-uses[name], name.isupper(), len(name.encode()))):
        if usual.setdefault(folded(name).rstrip("."), name) != name:
            source.note(f"{shown(name)} is read as {shown(usual[folded(name).rstrip('.')])}")
    for space in named:
        space["terrain"] = space["terrain"] and usual[folded(space["terrain"]).rstrip(".")]


def _read(source: Source) -> JsonObject:
    if is_workbook(source):
        return {"spaces": _spreadsheet(source)}
    opening = source.text.lstrip()[:1]
    if opening == "{":
        document = source.json()
        if isinstance(document, dict) and "spaces" in document:
            return document
        return {"spaces": read_tiled(source, document)}
    if opening == "<" and not (source.path.suffix.lower() == ".txt" and looks_like_text_mapper(source)):
        root = source.xml()
        if root.tag != "map":
            raise source.fault(f"this is XML for a {shown(root.tag)}, and not {_FORMATS}")
        reader = read_worldographer if "hexOrientation" in root.attrib else read_tiled
        return {"spaces": reader(source, root)}
    if source.path.suffix.lower() in (".tmx", ".tmj", ".json", ".wxx", ".xlsx"):
        raise source.fault(
            f"line 1 is not how a {source.path.suffix} file begins" if opening else "it is empty"
        )
    return {"spaces": read_text_mapper(source) if _is_text_mapper(source) else _spreadsheet(source)}


def _is_text_mapper(source: Source) -> bool:
    if source.path.suffix.lower() in (".csv", ".tsv") or not looks_like_text_mapper(source):
        return False
    lines = source.text.lstrip()[:10_000].split("\n")[:20]
    return not any(sum(guessed_meaning(cell) is not None for cell in line.split("\t")) > 1 for line in lines)


def _spreadsheet(source: Source) -> list[JsonObject]:
    sheets = read_sheets(source, lambda cell: guessed_meaning(cell) is not None)
    tables = [sheet for sheet in sheets if sum(len(row.filled) > 1 for row in sheet.rows) > 1]
    likely = [sheet for sheet in sheets if header_of(sheet)] or tables or sheets
    if len(likely) > 1:
        names = listed(shown(sheet.name) for sheet in likely)
        raise source.fault(f"the map could be on any of the sheets {names}: say which with `sheet`")
    if len(sheets) > 1:
        others = some_of(shown(sheet.name) for sheet in sheets if sheet is not likely[0])
        source.note(f"the sheet {shown(likely[0].name)} is read, and not {others}; `sheet` picks another")
    if matrix := matrix_in(sheet := likely[0]):
        return matrix.spaces()
    if header := header_of(sheet):
        return AreaList(sheet, header).spaces()
    if header := borders_header(sheet):
        return read_borders(sheet, header)
    ensure_no_list(sheet)
    if all(len(row.cells) == 1 for row in sheet.rows):
        raise source.fault(f"it has only one column, so it does not look like {_FORMATS}")
    return read_grid(sheet)


def note_idle_features(source: Source, map: DrawnMap, rules: AnyRuleset) -> None:
    if idle := Translation(map, {}, (), features_of(rules)).idle_features():
        source.note(f"{rules.title} lacks these features of the map, so they are left out: {some_of(idle)}")
