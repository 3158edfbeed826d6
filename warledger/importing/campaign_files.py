"""A campaign file on disk, with the map and the picture that it names."""

import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from api.actions.club_map import with_map
from api.scheduling.file_schedules import read_with_schedules
from api.support.limits import MAX_PICTURE
from api.support.picture_files import as_it_is
from domain.contract.board import Picture
from domain.contract.rule_files import FileFault, FileOutline, FileValue, RuleFile
from domain.contract.ruleset import AnyRuleset
from domain.values.refusals import Refusal
from domain.values.wording import one_line
from projections.catalogue import file_ruleset
from warledger.documents import contents, file_beside, typed_text
from warledger.importing.maps import import_checked_map
from warledger.importing.sources import Source

_SETUP = re.compile(r"""(?im)(?:^|[{,])[ \t"']{0,40}ruleset["']? ?:""")


class FaultyFile(Exception):
    def __init__(self, path: Path, faults: Sequence[FileFault]) -> None:
        self.lines = [one_line(f"{path}:{it.line}:{it.column}: {it.cause} {it.suggestion}") for it in faults]
        super().__init__("\n".join(self.lines))


def is_campaign_file(path: Path, rulesets: Mapping[str, AnyRuleset]) -> bool:
    """Or else a setup, which names its ruleset. Raises `Unreadable`."""
    text = typed_text(path)
    return not _SETUP.search(text) and any(it.files and it.files.recognises(text) for it in rulesets.values())


class CampaignFile:
    """Raises `Unreadable` or `FaultyFile`."""

    def __init__(self, path: Path, rulesets: Mapping[str, AnyRuleset]) -> None:
        self.path, (self.rules, self.files) = path, file_ruleset(rulesets)
        self.sources: list[Source] = []
        text = typed_text(path)
        map, picture = self.files.attachments(text)
        self.picture = contents(self._beside(picture), MAX_PICTURE) if picture else None
        self.picture_hash = sha256(self.picture or b"").hexdigest()
        """It stands in the text for the picture's name, until an upload gives the server's own."""
        text = _replaced(text, picture, self.picture_hash) if picture else text
        self.file = self._with_map(text, map) if map else RuleFile(text)

    def outline(self) -> FileOutline:
        if isinstance(found := read_with_schedules(self.files, self.file), list):
            raise FaultyFile(self.path, found)
        if (
            self.picture is not None
            and found.picture
            and (faults := self._picture_faults(self.picture, found.picture))
        ):
            raise FaultyFile(self.path, faults)
        return found

    def _picture_faults(self, content: bytes, named: FileValue) -> list[FileFault]:
        try:
            read = as_it_is(content)
        except Refusal as refusal:
            return [named.fault(str(refusal), "Or name another picture.")]
        return self.files.pins_off(self.file, Picture(hash=read.hash, width=read.width, height=read.height))

    def _beside(self, named: FileValue) -> Path:
        try:
            return file_beside(self.path, named.text)
        except ValueError:
            fault = named.fault(
                f"There is no file `{named.text}` beside this one.",
                "Keep it in the same folder, or below it.",
            )
            raise FaultyFile(self.path, [fault]) from None

    def _with_map(self, text: str, named: FileValue) -> RuleFile:
        self.sources.append(source := Source(self._beside(named)))
        try:
            return with_map(self.rules, text, import_checked_map(source)[1])
        except Refusal as refusal:
            fault = named.fault(str(refusal), "Leave that out of the map's file.")
            raise FaultyFile(self.path, [fault]) from None


def _replaced(text: str, old: FileValue, new: str) -> str:
    lines = re.split("(?<=[\n\x85\u2028\u2029])", text)  # as YAML counts them
    line, start = lines[old.line - 1], old.column - 1
    lines[old.line - 1] = line[:start] + line[start:].replace(old.text, new, 1)
    return "".join(lines)
