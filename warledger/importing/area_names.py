"""Finding the areas that a cell names, however their names were typed or mangled."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from anyascii import anyascii

from warledger.importing.sheets import Row, Sheet
from warledger.importing.sources import shown

_SEPARATORS = (r"[;|\n]", r"[,/]", r" and | & | \+ ")
"""From the surest to the least sure. Each is tried only on text that is not a name as it stands."""
_LONGEST_NAME = 8


def _key(name: str) -> str:
    plain = " ".join(anyascii(name).casefold().split())
    return number[1] if (number := re.fullmatch(r"0*([0-9]+)(?:\.0+)?", plain)) else plain


class Gazetteer:
    def __init__(self, sheet: Sheet, labels: Sequence[tuple[Row, str]], mentions: Sequence[str]) -> None:
        self.sheet = sheet
        self.rows: dict[str, Row] = {}
        self._ids: dict[str, str] = {}
        digits = _padding([label for _, label in labels], mentions)
        for row, label in labels:
            key = _key(label)
            id = key.zfill(digits) if digits and key.isdigit() else " ".join(anyascii(label).split())
            if not re.fullmatch(r"[ -~]{1,64}", id):
                raise sheet.fault(row, f"{shown(label)} cannot be an id, which has 1 to 64 plain characters")
            if key in self._ids:
                raise sheet.fault(row, f"{shown(label)} is also in row {self.rows[self._ids[key]].number}")
            self._ids[key], self.rows[id] = id, row

    def also_known_as(self, names: Sequence[tuple[Row, str]]) -> None:
        """Neighbours may be given by name too, where only one area has it."""
        ids = {row.number: id for id, row in self.rows.items()}
        bearers: dict[str, list[str]] = {}
        for row, name in names:
            bearers.setdefault(_key(name), []).append(ids[row.number])
        self._ids = {key: found[0] for key, found in bearers.items() if key and len(found) == 1} | self._ids

    def find(self, row: Row, text: str, level: int = 0) -> Iterator[str]:
        if id := self._ids.get(_key(text)):
            if self.rows[id] is row:
                raise self.sheet.fault(row, f"{id} is listed as its own neighbour")
            yield id
        elif level < len(_SEPARATORS):
            for part in re.split(_SEPARATORS[level], text):
                yield from self.find(row, part.strip(), level + 1)
        else:
            for name in self._run_together(row, text):
                yield from self.find(row, name)

    def _run_together(self, row: Row, text: str) -> Iterator[str]:
        """Names with only spaces between them, the longest first."""
        words = text.split()
        while words:
            runs = (" ".join(words[:count]) for count in range(min(len(words), _LONGEST_NAME), 0, -1))
            if (name := next((run for run in runs if _key(run) in self._ids), None)) is None:
                rest = words[0] if words[0].isdigit() else " ".join(words)
                close = get_close_matches(_key(rest)[:64], self._ids, 1, 0.8)
                hint = f". Is it {self._ids[close[0]]}?" if close else ""
                raise self.sheet.fault(row, f"the neighbour {shown(rest)} has no row of its own{hint}")
            yield name
            del words[: len(name.split())]


def _padding(labels: Sequence[str], mentions: Sequence[str]) -> int:
    """How many digits numbered areas have. A spreadsheet drops leading zeros, but not inside a list."""
    numbers = {_key(label) for label in labels}
    spellings = (each for text in (*labels, *mentions) for each in re.findall(r"(?<![\w.])0[0-9]+\b", text))
    widths = {len(each) for each in spellings if _key(each) in numbers}
    return (
        widths.pop() if len(widths) == 1 else int(all(number.isdigit() for number in numbers) and not widths)
    )
