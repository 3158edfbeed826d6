"""Campaign files, as the commands and routes reach them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from domain.sdk import (
    FileCounter,
    FileFault,
    FileNames,
    FileOutline,
    FileRule,
    FileTemplate,
    FileValue,
    JsonObject,
    Picture,
    RuleFile,
)
from rulesets.campaign.authoring.schema import file_schema
from rulesets.campaign.authoring.unfired import Unfired
from rulesets.campaign.play.firing import Part, fired
from rulesets.campaign.program import limits
from rulesets.campaign.program.blocks import Program
from rulesets.campaign.reading.document import Faulty, read_document
from rulesets.campaign.reading.file import read_file
from rulesets.campaign.reading.land import pins_off
from rulesets.campaign.setup import templates

USUAL_PLAYERS = 4
_OWN_BLOCK = re.compile(r"""(?i)\b(?:rounds?|victory|actions)["']? ?:""")


class CampaignFiles:
    most_bytes = limits.FILE_BYTES

    def templates(self) -> Sequence[FileTemplate]:
        return [_template(name) for name in templates()]

    def schema(self) -> JsonObject:
        return file_schema()

    def recognises(self, text: str) -> bool:
        return bool(_OWN_BLOCK.search(text))

    def attachments(self, text: str) -> tuple[FileValue | None, FileValue | None]:
        try:
            map, picture = _map_values(text)
        except Faulty:
            return None, None  # `read` says why
        return map, None if picture and re.fullmatch("[0-9a-fA-F]{64}", picture.text) else picture

    def read(self, file: RuleFile) -> FileOutline | list[FileFault]:
        try:
            return _outline(read_file(*file), file.text)
        except Faulty as faulty:
            return faulty.faults

    def pins_off(self, file: RuleFile, picture: Picture) -> list[FileFault]:
        return Faulty(*pins_off(read_file(*file).land, picture)).faults

    @contextmanager
    def unfired(self, file: RuleFile) -> Iterator[list[FileRule]]:
        parts, found = set[Part](), list[FileRule]()
        token = fired.set(parts)
        try:
            yield found
        finally:
            fired.reset(token)
        found += Unfired(file.text, read_file(*file), parts).rules()


@cache
def _template(name: str) -> FileTemplate:
    """Its first line is a comment that sums it up."""
    text = templates()[name]
    title = read_document(text).named()["name"][1].text()
    return FileTemplate(name=name, title=title, summary=text.partition("\n")[0].lstrip("# "), text=text)


def _map_values(text: str) -> list[FileValue | None]:
    """Its `file` and its `picture`."""
    _, block = read_document(text).named().get("map", (None, None))
    parts = block.named() if block else {}
    nodes = (parts[it][1] if it in parts else None for it in ("file", "picture"))
    return [FileValue(it.text(), it.line, it.column) if it else None for it in nodes]


def _outline(program: Program, text: str) -> FileOutline:
    """Each team gets as many seats, and each player whom the map gives land gets one."""
    players, teams = program.players, len(program.teams) or 1
    landed = max((it for it in program.land.owners.values() if isinstance(it, int)), default=0)

    def seats(wanted: int) -> int:
        return min(players.most, -(-max(wanted, players.least, landed) // teams) * teams)

    grows = players.join_until and players.enter_at_once
    return FileOutline(
        name=program.name,
        players=range(players.least, players.most + 1),
        usual_players=seats(USUAL_PLAYERS),
        first_seats=seats(0 if grows else USUAL_PLAYERS),
        schedules=[FileValue(it.every, it.line, it.column) for it in program.timetable if it.every],
        picture=_map_values(text)[1] if program.land.picture else None,
        names=FileNames(
            teams=list(program.teams.values()),
            counters=[
                FileCounter(name=it.label, of=it.of.value, holds=it.type.value)
                for it in program.counters.values()
            ],
            tables=[it.label for it in program.tables.values()],
        ),
    )
