"""The importers as the server uses them: on bytes that were sent, and never on its own disk."""

from collections.abc import Sequence
from pathlib import Path

from api.runtime.file_readers import ImportedMap, ImportedRoster, MapQuery, NameOnMap, RosterQuery
from domain.contract.board import Board, BoardSpace
from domain.contract.ruleset import AnyRuleset
from domain.geography.hexes import Point
from domain.geography.legends import DrawnMap
from domain.values.refusals import parse
from domain.values.wording import one_line
from projections.layout import laid_out
from warledger.importing.sources import Source
from warledger.importing.suggested_terrain import suggested_terrain


class UploadReaders:
    """Each loads its importer when it is first used, since openpyxl takes a tenth of a server's memory."""

    def read_map(self, content: bytes, query: MapQuery, rules: AnyRuleset | None) -> ImportedMap:
        from warledger.importing.maps import import_checked_map, names_on, note_idle_features

        source = Source(
            Path(query.filename), query.sheet, query.layer, query.stagger, query.encoding, content=content
        )
        drawn, map = import_checked_map(source)
        if rules:
            note_idle_features(source, map, rules)
        choices = _terrains(rules) if rules else []
        terrains, marks = (
            [
                NameOnMap(name=name, spaces=count, suggested=suggested_terrain(name, choices))
                for name, count in names.most_common()
            ]
            for names in names_on(drawn)
        )
        legend = {each.name: each.suggested for each in (*terrains, *marks) if each.suggested}
        found = {"notes": _notes(source), "terrains": terrains, "marks": marks, "outlines": _outlines(map)}
        advice = {"legend": legend if rules else None, "choices": choices if rules else None}
        return ImportedMap.model_validate(drawn | {"spaces": map.spaces} | found | advice)

    def read_roster(
        self, content: bytes, query: RosterQuery, rulesets: Sequence[AnyRuleset]
    ) -> ImportedRoster:
        from warledger.importing.rosters import import_roster, tables_called

        source = Source(Path(query.filename), query.sheet, encoding=query.encoding, content=content)
        table, value = import_roster(source, tables_called(source, query.table, rulesets))
        found = {"ruleset": table.rules.name, "option": table.option, "value": value, "notes": _notes(source)}
        return ImportedRoster.model_validate((value if isinstance(value, dict) else {}) | found)


def _outlines(map: DrawnMap) -> dict[str, tuple[Point, ...]]:
    if all(space.polygon for space in map.spaces):
        return {}
    board = laid_out(Board(spaces=tuple(BoardSpace.of(map, it.id, None) for it in map.spaces), pieces=()))
    return {it.id: it.polygon for it in board.spaces if not map.by_id[it.id].polygon}


def _terrains(rules: AnyRuleset) -> list[str]:
    """None are known of a ruleset that has no default options."""
    options = parse(rules.options_type, {})
    return [] if isinstance(options, list) else list(rules.terrains(options))


def _notes(source: Source) -> list[str]:
    return [one_line(note).encode(errors="replace").decode() for note in source.notes]
