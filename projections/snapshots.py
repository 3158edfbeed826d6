"""A game and its index as JSON, so that opening it folds only the present turn.

A snapshot is only ever a short cut. It is used by the very code that made it, on the very log, or not at all.
"""

import sys
from array import array
from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import cache
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import Annotated, Any

import orjson
import pydantic
import zstandard
from pydantic import AfterValidator, BaseModel, ConfigDict, create_model
from pydantic_core import to_jsonable_python
from typing_extensions import TypedDict

from domain.contract.ruleset import AnyRuleset
from domain.state.game import Game, Ledger, Play
from domain.state.past import DeferredPast
from domain.values.dice import Scheme
from domain.values.pacing import give_way
from events.records import Head, read_line
from projections.log_index import LogIndex, Rulesets, Stage

_Seqs = Annotated[list[int], AfterValidator(lambda seqs: array("I", seqs))]
_Fates = Annotated[list[int], AfterValidator(bytearray)]


class _Tables(TypedDict):
    """Those of `LogIndex`."""

    dice: tuple[Scheme, ...]
    head: Head
    size: int
    chapters: list[int]
    _stages: list[Stage]
    _starts: dict[int, int]
    _ends: dict[int, int]
    _heard: dict[str, _Seqs]
    _prompts: dict[str, list[int]]
    _fates: _Fates
    _ledger: dict[str, list[int]]
    _disputes: dict[str, list[int]]
    _messages: dict[str, list[int]]
    _voids: dict[int, list[int]]
    _rolls: _Seqs


@cache
def _shape(state: Any, options: Any) -> type[BaseModel]:
    """The classes come from the ruleset, and never from the snapshot."""

    def fields_of(kind: type, **own: object) -> dict[str, Any]:
        return {it.name: (own.get(it.name, it.type), ...) for it in fields(kind) if it.name != "opening"}

    config = ConfigDict(extra="forbid")
    ledger = create_model("Ledger", __config__=config, **fields_of(Ledger, options=options))
    play = create_model("Play", __config__=config, **fields_of(Play, state=state))
    return create_model(
        "Snapshot",
        began=(int, ...),
        turns=(int, ...),
        tables=(_Tables, ...),
        ledger=(ledger, ...),
        play=(play, ...),
    )


def code_version(rules: AnyRuleset) -> str:
    """Of all the source that folds a log, as it was at the first call. A plugin may build on another."""
    modules = [kind.__module__ for kind in type(rules).__mro__]
    modules += [topic if isinstance(topic, str) else topic.__name__ for topic in rules.topics]
    packages = {"domain", "events", "projections", *(name.partition(".")[0] for name in modules)}
    digests = map(_source_digest, sorted(packages - sys.stdlib_module_names))
    return sha256(" ".join([pydantic.VERSION, rules.name, str(rules.version), *digests]).encode()).hexdigest()


@cache
def _source_digest(package: str) -> str:
    """Source that cannot be read, as in a zip file, is taken to be this process's alone."""
    module, digest = sys.modules.get(package), sha256()
    files = {path for folder in getattr(module, "__path__", ()) for path in Path(folder).rglob("*.py")}
    try:
        for path in sorted(files) or [Path(getattr(module, "__file__", None) or "")]:
            digest.update(path.read_bytes())
    except OSError:
        return token_hex()
    return digest.hexdigest()


def snapshot_of(log_index: LogIndex) -> bytes | None:
    """None unless it reads back equal, as a state that is no plain model may not."""
    game = log_index.game
    if (opening := game.play.opening) is None or not isinstance(opening.play.state, BaseModel):
        return None
    saved = {
        "began": log_index.beginning_of(game.play.turn),
        "turns": len(opening.past),
        "tables": log_index.tables(),
        "ledger": opening.ledger,
        "play": {name: value for name, value in vars(opening.play).items() if name != "opening"},
    }
    try:
        text = orjson.dumps(saved, _plain, orjson.OPT_NON_STR_KEYS)
        _, tables, again = _read(text, type(opening.play.state), game.rules, tuple)
    except (ValueError, TypeError, pydantic.PydanticUserError):
        return None
    if (tables, again.ledger, again.play) != (log_index.tables(), opening.ledger, opening.play):
        return None
    return zstandard.ZstdCompressor(write_checksum=True).compress(text)


def records_spared(log_index: LogIndex) -> int:
    """How many the snapshot that it was opened from saved it from folding."""
    past = log_index.game.past
    earlier = past.earlier if isinstance(past, DeferredPast) else None
    return len(earlier.lines) if isinstance(earlier, EarlierTurns) else 0


def records_to_spare(log_index: LogIndex) -> int:
    """How many a new snapshot would. It spares none of the present turn's, however many those are."""
    return log_index.beginning_of(log_index.game.play.turn) - 1


def _plain(value: object) -> object:
    """A model with all its fields, since pydantic would leave out those that are kept from views."""
    give_way()
    if isinstance(value, BaseModel):
        return {name: getattr(value, name) for name in type(value).model_fields}
    return (
        list(value) if isinstance(value, tuple | frozenset | array | bytearray) else to_jsonable_python(value)
    )


def _read(
    text: bytes, state: type[BaseModel], rules: AnyRuleset, earlier: Callable[[], Sequence[Play]]
) -> tuple[int, dict[str, Any], Game]:
    options: Any = rules.options_type
    read: Any = _shape(state, options).model_validate_json(text)
    play = Play(**vars(read.play))
    return (
        read.began,
        read.tables,
        Game(rules, Ledger(**vars(read.ledger)), play, DeferredPast(read.turns, earlier)),
    )


class EarlierTurns:
    """Folds the records before a snapshot's turn when they are first needed, once."""

    def __init__(self, rules: AnyRuleset) -> None:
        self._rules, self._lock = rules, Lock()
        self.lines: Sequence[bytes] = ()
        self.past: Sequence[Play] | None = None

    def __call__(self) -> Sequence[Play]:
        with self._lock:
            if self.past is None:
                game = Game(self._rules)
                for line in self.lines:
                    game = game.after(read_line(line))
                self.past = game.past
            return self.past


def opened(lines: Sequence[bytes], snapshot: bytes, rulesets: Rulesets) -> LogIndex | None:
    """None if it is damaged, or is of a log that a restore has replaced."""
    log_index = LogIndex(read_line(lines[0]), rulesets)
    rules, earlier = log_index.game.rules, EarlierTurns(log_index.game.rules)
    try:
        began, tables, game = _read(
            zstandard.decompress(snapshot), type(log_index.game.play.state), rules, earlier
        )
    except (ValueError, zstandard.ZstdError):
        return None
    seq = tables["head"].seq
    if seq > len(lines) or read_line(lines[seq - 1]).head != tables["head"]:
        return None
    earlier.lines = lines[: began - 1]
    for line in lines[began - 1 : seq]:
        game = game.after(read_line(line))
    log_index.resume(tables, lines[:seq], game)
    log_index.extend(map(read_line, lines[seq:]))
    return log_index
