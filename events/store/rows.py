"""The rows that pass in and out of the store. Each has its table's columns, in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from events.records import Record


class Keys(NamedTuple):
    game: str
    signing_key: bytes
    dice_key: bytes | None


class Invite(NamedTuple):
    code_hash: str
    game: str
    seat: str
    pass_id: str
    created_at: str


class Token(NamedTuple):
    token_hash: str
    code_hash: str
    game: str
    seat: str
    pass_id: str
    created_at: str


class Reply(NamedTuple):
    scope: str
    key: str
    fingerprint: str
    body: bytes
    created_at: str


class Letter(NamedTuple):
    game: str
    digest: str
    salt: bytes
    text: str


class Alarm(NamedTuple):
    game: str
    seq: int
    due: str | None
    listing: str = ""


Row = Keys | Invite | Token | Reply | Letter | Alarm


@dataclass(frozen=True, slots=True)
class Write:
    """What one request stores for one game: all of it, or none."""

    game: str
    records: Sequence[Record] = ()
    rows: Sequence[Row] = ()
