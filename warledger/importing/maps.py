"""Any map file, told by what it holds, as the JSON that a setup takes."""

from domain.legends import DrawnMap
from domain.model import JsonObject
from domain.refusals import parse
from domain.seats import listed
from warledger.importing.area_lists import AreaList, ensure_no_list, header_of, meaning
from warledger.importing.hex_sheets import read_grid
from warledger.importing.sources import Source, shown
from warledger.importing.text_mapper import looks_like_text_mapper, read_text_mapper
from warledger.importing.tiled import read_tiled
from warledger.importing.workbooks import is_workbook, read_sheets
from warledger.importing.worldographer import read_worldographer

_FORMATS = "a spreadsheet, or a map from Text Mapper, Tiled or Worldographer"


def import_map(source: Source) -> JsonObject:
    """Raises `Unreadable`, saying where and why."""
    drawn = _read(source)
    if drawn["spaces"] == []:
        raise source.fault("it has no hexes or areas")
    if isinstance(faults := parse(DrawnMap, drawn), list):
        match faults[0].path:
            case ("spaces", int(index), str(field), *_) if isinstance(drawn["spaces"][index], dict):
                space = drawn["spaces"][index].get("id", index + 1)
                raise source.fault(f"the {field} of the space {shown(space)}: {faults[0].detail}")
        raise source.fault(f"{faults[0].pointer} {faults[0].detail}".strip())
    return drawn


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
        raise source.fault(f"it is {'not what its name says' if opening else 'empty'}")
    return {"spaces": read_text_mapper(source) if _is_text_mapper(source) else _spreadsheet(source)}


def _is_text_mapper(source: Source) -> bool:
    if source.path.suffix.lower() in (".csv", ".tsv") or not looks_like_text_mapper(source):
        return False
    lines = source.text.lstrip()[:10_000].split("\n")[:20]
    return not any(sum(meaning(cell) is not None for cell in line.split("\t")) > 1 for line in lines)


def _spreadsheet(source: Source) -> list[JsonObject]:
    sheets = read_sheets(source, lambda cell: meaning(cell) is not None)
    tables = [sheet for sheet in sheets if sum(len(row.filled) > 1 for row in sheet.rows) > 1]
    likely = [sheet for sheet in sheets if header_of(sheet)] or tables or sheets
    if len(likely) > 1:
        names = listed(shown(sheet.name) for sheet in likely)
        raise source.fault(f"the map could be on any of the sheets {names}: say which with `sheet`")
    if len(sheets) > 1:
        source.note(f"the sheet {shown(likely[0].name)} is read; `sheet` picks another")
    if header := header_of(sheet := likely[0]):
        return AreaList(sheet, header).spaces()
    ensure_no_list(sheet)
    if all(len(row.cells) == 1 for row in sheet.rows):
        raise source.fault(f"it has only one column, so it does not look like {_FORMATS}")
    return read_grid(sheet)
