"""Reading a JSON or YAML file that a person typed."""

import codecs
import json
import re
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from events.files import Unreadable

MAX_DOCUMENT = 4 * 2**20

_PLAIN_SCALARS = {
    "null": r"null|Null|NULL|~|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"0|-?[1-9][0-9]*",
}


class _Loader(yaml.SafeLoader):
    """Reads `0101`, `14:00`, `no` and dates as text, where YAML 1.1 makes other things of them."""

    yaml_implicit_resolvers: dict[str | None, list[tuple[str, re.Pattern[str]]]] = {
        None: [
            (f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{form})$")) for tag, form in _PLAIN_SCALARS.items()
        ]
    }

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            mark = self.peek_event().start_mark  # type: ignore[no-untyped-call]
            raise yaml.MarkedYAMLError(problem="aliases are not read", problem_mark=mark)  # they can swell
        return super().compose_node(parent, index)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        found: dict[Hashable, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in found:
                problem = (
                    "this key is given twice" if isinstance(key, yaml.ScalarNode) else "a key must be text"
                )
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            found[key.value] = self.construct_object(value, deep=True)
        return found


def read_document(path: Path) -> object:
    text = _text(path)
    try:
        with suppress(json.JSONDecodeError):  # JSON may be indented with tabs, which YAML forbids
            return json.loads(text, object_pairs_hook=_once)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise Unreadable(path, line, f"this is not JSON or YAML: {error.problem}") from None
    except RecursionError:
        raise Unreadable(path, None, "this is nested too deeply") from None
    except (yaml.YAMLError, ValueError) as error:
        raise Unreadable(path, None, " ".join(str(error).split())) from None


def _once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(members := dict(pairs)) < len(pairs):
        raise ValueError("an object has the same key twice")
    return members


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_DOCUMENT + 1)
    except OSError as error:
        raise Unreadable(path, None, (error.strerror or "cannot be read").lower()) from None
    if len(raw) > MAX_DOCUMENT:
        raise Unreadable(path, None, f"the file is larger than {MAX_DOCUMENT // 2**20} MiB")
    wide = raw[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):  # the last, as Notepad's "ANSI" saves
        with suppress(UnicodeError):
            return raw.decode(encoding)
    raise Unreadable(path, None, "this is not text")
