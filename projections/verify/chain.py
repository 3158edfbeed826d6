"""Checking that records hang together, whatever they say."""

from collections.abc import Iterable, Iterator
from datetime import datetime

import orjson

from events.records import Head, Record, hash_of
from projections.verify.verdict import Fault


def entries(records: Iterable[Record]) -> Iterator[list[Record]]:
    """Each input with its consequences, once their links are checked."""
    entry: list[Record] = []
    for record in records:
        _check_link(record, entry[-1] if entry else None)
        if record.cause is None and record.by is not None:
            if entry:
                yield entry
            entry = [record]
        elif entry and (record.cause, record.by, record.at) == (entry[0].seq, None, entry[0].at):
            entry.append(record)
        else:
            raise Fault(
                record.seq, "The record is neither an input nor a consequence of the input before it."
            )
    if entry:
        yield entry


def _check_link(record: Record, before: Record | None) -> None:
    head = before.head if before else Head()
    seq = head.seq + 1
    if record.seq != seq:
        raise Fault(seq, f"Record {seq} is missing or out of place: record {record.seq} stands there.")
    if record.hash != hash_of(orjson.loads(record.line)):
        raise Fault(seq, "The record does not match its hash, so it was changed.")
    if record.prev != head.hash:
        raise Fault(seq, "The record's prev is not the hash of the record before it.")
    if before and record.game != before.game:
        raise Fault(seq, f"The record belongs to another game, {record.game}.")
    if record.at < head.at:
        raise Fault(seq, f"Time runs backward, from {head.at} to {record.at}.")
    try:
        datetime.fromisoformat(record.at)
    except ValueError:
        raise Fault(seq, f"There is no such time as {record.at}.") from None
