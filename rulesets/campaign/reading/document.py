"""A file's YAML as text, lists and mappings that know where they stand. YAML itself guesses no type."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NoReturn

import yaml

from domain.sdk import FileFault, listed
from rulesets.campaign.program import limits

MOST_FAULTS = 20
_QUOTE = "Inside { } or [ ], a comma ends an entry. Put the whole expression or sentence in double quotes."
_CURLY, _STRAIGHTEN = (
    "\u201c\u201d\u201e\u2018\u2019",
    'Curly quotation marks do not quote. Type straight ones: "like this".',
)
_STRAY_BLANKS = re.compile(r"(?<![ \t])[ \t]+(?=[\r\n]|\Z)|(?<=\w:)\t+")
"""At the end of a line, or after a key. YAML would refuse a tab there."""
_FIRST_LINE = re.compile(r"\n( *)\S")


def fault_at(line: int, column: int, cause: str, suggestion: str) -> FileFault:
    return FileFault(line=line, column=column, cause=cause, suggestion=suggestion)


class Faulty(Exception):
    def __init__(self, *faults: FileFault) -> None:
        super().__init__(*faults)
        self.faults = sorted(set(faults), key=tuple)[:MOST_FAULTS]


class Faults:
    """Gathers those of parts that stand apart, so that an organiser learns of several at once."""

    def __init__(self) -> None:
        self.found: list[FileFault] = []

    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except Faulty as faulty:
            self.found += faulty.faults
            if len(set(self.found)) >= MOST_FAULTS:
                self.raise_any()

    def raise_any(self) -> None:
        if self.found:
            raise Faulty(*self.found)


def word(text: str) -> str:
    """A name whatever its case, accents and spacing, in ASCII. Logs hold these, so it cannot change."""
    letters = "".join(
        it for it in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(it)
    )
    joined = "_".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", letters)))
    return joined if joined.isascii() else "u_" + joined.encode("punycode").decode().replace("-", "_")


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    known = list(dict.fromkeys(known))
    if close := get_close_matches(name[: limits.NAME_LETTERS], known, 1):
        return f"Did you mean `{close[0]}`?"
    some = listed(f"`{it}`" for it in known[:16])
    return otherwise or (
        f"There are {some}{', and more' * (len(known) > 16)}." if known else "There are none."
    )


@dataclass(frozen=True, slots=True)
class Node:
    line: int
    column: int
    value: "str | list[Node] | list[tuple[Node, Node]]"
    is_mapping: bool = False
    style: str = ""
    """Of text: a quotation mark, or `|` or `>` for a block."""
    in_braces: bool = False
    indent: int = 0
    """Of the lines of a block."""
    follows_colon: bool = False

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str)

    def fail(self, cause: str, suggestion: str, offset: int | None = None) -> NoReturn:
        """`offset` is a place in its text."""
        column = self.column
        if offset is not None and self.style not in ("|", ">"):
            column += offset + bool(self.style)
        if self.in_braces and not self.style and isinstance(self.value, str):
            suggestion = _QUOTE if self.value.count("(") != self.value.count(")") else suggestion
        if not self.style and isinstance(self.value, str) and self._is_in_curly_quotes(self.value):
            suggestion = f"{suggestion} {_STRAIGHTEN}"
        raise Faulty(fault_at(self.line, column, cause, suggestion))

    def _is_in_curly_quotes(self, text: str) -> bool:
        """In braces, a comma may have cut it from its opening mark."""
        return text.startswith(tuple(_CURLY)) or (
            self.in_braces and text.endswith("\u201d") and "\u201c" not in text
        )

    def text(self, most: int = limits.TEXT_LETTERS) -> str:
        if not isinstance(self.value, str):
            self.fail(
                "Text is needed here, not a list or entries.", "Quote any text that has `: ` or brackets."
            )
        if not self.value.strip():
            self.fail("This is empty.", "Write its value after the colon, or delete the line.")
        if len(self.value) > most:
            self.fail(f"This has more than {most:,} letters.", "Shorten it, or split it in two.")
        return self.value.strip()

    def label(self) -> str:
        return " ".join(self.text(limits.NAME_LETTERS).replace("_", " ").split())

    def word(self) -> str:
        if not 0 < len(found := word(self.text(limits.NAME_LETTERS))) <= limits.NAME_LETTERS:
            self.fail("This cannot serve as a name.", "Use a word or two, of letters and digits.")
        return found

    def number(self, least: int, most: int) -> int:
        if not (re.fullmatch(r"[+-]?[0-9]{1,12}", text := self.text()) and least <= int(text) <= most):
            self.fail(
                f"A whole number from {least:,} to {most:,} is needed here.", "Write it in digits alone."
            )
        return int(text)

    def flag(self) -> bool:
        return self.one_of("yes", "no", "true", "false") in ("yes", "true")

    def one_of(self, *allowed: str) -> str:
        """As a word, so `next round` gives `next_round`."""
        if (found := word(self.text())) not in map(word, allowed):
            self.fail(f"`{self.text()[:60]}` cannot stand here.", did_you_mean(self.text().lower(), allowed))
        return found

    def items(self, most: int = limits.FILE_ENTRIES) -> Sequence["Node"]:
        """Anything but a list stands for a list of one."""
        if self.is_mapping or isinstance(self.value, str):
            return [self]
        if len(self.value) > most:
            self.fail(f"This list has more than {most} items.", "Take some out.")
        return [item for item in self.value if isinstance(item, Node)]

    def entries(self, most: int = limits.FILE_ENTRIES) -> Sequence[tuple["Node", "Node"]]:
        if not self.is_mapping:
            self.fail(
                "Entries of the form `name: value` are needed here.", "Indent each on a line of its own."
            )
        if len(self.value) > most:
            self.fail(f"There are more than {most} entries here.", "Take some out.")
        return [entry for entry in self.value if isinstance(entry, tuple)]

    def named(self, most: int = limits.FILE_ENTRIES) -> dict[str, tuple["Node", "Node"]]:
        """Entries by the word of their key."""
        found: dict[str, tuple[Node, Node]] = {}
        for key, value in self.entries(most):
            if key.in_braces and value.value == "" and not value.follows_colon:
                key.fail(f"`{key.text()[:60]}` has no value.", _QUOTE)
            if (name := key.word()) in found:
                key.fail(f"`{key.text()}` is also on line {found[name][0].line}.", "Keep one, or rename it.")
            found[name] = key, value
        return found

    def fields(self, *allowed: str, needs: Sequence[str] = ()) -> dict[str, "Node"]:
        """Entries whose keys the format fixes."""
        found, known = self.named(), {word(it) for it in (*allowed, *needs)}
        for name, (key, _) in found.items():
            if name not in known:
                key.fail(
                    f"`{key.text()}` is not known here.", did_you_mean(key.text().lower(), (*needs, *allowed))
                )
        for name in needs:
            if word(name) not in found:
                self.fail(f"`{name}` is missing.", f"Add `{name}: ...` here.")
        return {name: value for name, (_, value) in found.items()}


def read_document(text: str) -> Node:
    if len(text) > limits.FILE_BYTES or len(text.encode(errors="replace")) > limits.FILE_BYTES:
        cause = f"The file is larger than {limits.FILE_BYTES // 1024} KiB."
        raise Faulty(fault_at(1, 1, cause, "Give a large map as a file of its own."))
    text = _STRAY_BLANKS.sub(lambda blanks: " " * len(blanks[0]), text.replace("\xa0", " "))
    try:
        events = (it for it in yaml.parse(text, yaml.BaseLoader) if not isinstance(it, yaml.DocumentEndEvent))
        return _Builder(events, text).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        raise Faulty(
            fault_at(line, column, f"This is not YAML: {error.problem}.", _advice(error, text))
        ) from None
    except yaml.reader.ReaderError as error:
        *before, last = text[: error.position].split("\n")
        raise Faulty(
            fault_at(len(before) + 1, len(last) + 1, "This is a control character.", "Delete it.")
        ) from None


def _advice(error: yaml.MarkedYAMLError, text: str) -> str:
    line = "".join(text.splitlines()[error.problem_mark.line :][:1]) if error.problem_mark else ""
    if re.search(r"[:,\[-] ?[\u201c\u201e\u2018]", line):
        return _STRAIGHTEN
    if line.lstrip().startswith(("\u2013", "\u2014", "\u2022")):
        return "Start an item of a list with a plain hyphen and a space."
    said = f"{error.context} {error.problem}"
    if "'\\t'" in said:
        return "Indent with spaces, not tabs."
    if "mapping values" in said:
        return "Put text that has `: ` in it in double quotes, and line this entry up with those beside it."
    if "flow" in said or "quoted" in said:
        first = error.context_mark.line + 1 if error.context_mark else 1
        return f"Close what opens on line {first}, and put any text with punctuation there in double quotes."
    return "Line it up with the entries beside it. If its text starts with a quotation mark, quote all of it."


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], text: str) -> None:
        self._events, self._text, self._count = events, text, 0

    def document(self) -> Node:
        next(self._events)
        if not isinstance(next(self._events), yaml.DocumentStartEvent):
            raise Faulty(fault_at(1, 1, "The file is empty.", "Start from a template."))
        document = self._node(next(self._events), 0, in_braces=False)
        if isinstance(more := next(self._events), yaml.DocumentStartEvent):
            _at(more).fail("A second document starts here.", "Delete the `---`.")
        return document

    def _node(self, event: yaml.Event, depth: int, *, in_braces: bool) -> Node:
        self._count += 1
        here = _at(event)
        if self._count > 2 * limits.FILE_ENTRIES:
            here.fail(f"The file has more than {limits.FILE_ENTRIES:,} entries.", "Take some out.")
        if depth > limits.FILE_NESTING:
            here.fail(
                f"This is nested more than {limits.FILE_NESTING} deep.", "Move the inner part to a table."
            )
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            here.fail(
                "YAML's `&`, `*` and `!` are not used here.", "Write it out, or put the text in quotes."
            )
        if isinstance(event, yaml.ScalarEvent):
            if re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", event.value):
                here.fail("This holds a control character.", "Delete the escape that starts with `\\`.")
            first = (
                _FIRST_LINE.search(self._text, event.start_mark.index)
                if event.style == "|" and event.start_mark
                else None
            )
            indent = len(first[1]) if first else 0
            colon = bool(event.start_mark and self._text[event.start_mark.index - 1] == ":")
            return Node(
                here.line, here.column, event.value, False, event.style or "", in_braces, indent, colon
            )
        inner, flow = [], bool(getattr(event, "flow_style", False))
        while not isinstance(following := next(self._events), yaml.CollectionEndEvent):
            inner.append(self._node(following, depth + 1, in_braces=flow))
        if isinstance(event, yaml.MappingStartEvent):
            return Node(here.line, here.column, list(zip(inner[::2], inner[1::2], strict=True)), True)
        return Node(here.line, here.column, inner)


def _at(event: yaml.Event) -> Node:
    mark = event.start_mark
    return Node(mark.line + 1, mark.column + 1, "") if mark else Node(1, 1, "")
