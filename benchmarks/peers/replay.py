"""The `eventsourcing` library's replay of the same events, with a fold that only counts them.

replay.py LOG sqlite FILE | replay.py LOG postgres PORT NAME
"""

import json
import sys
from pathlib import Path
from time import perf_counter
from typing import Any

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


class Campaign(Aggregate):
    def __init__(self) -> None:
        self.count = 0

    @event("Happened")
    def happen(self, type: str, audience: list[str], rules: list[str], data: dict[str, Any]) -> None:
        self.count += 1


if __name__ == "__main__":
    log, kind, *where = sys.argv[1:]
    settings = {"PERSISTENCE_MODULE": f"eventsourcing.{kind}", "SQLITE_DBNAME": where[0]}
    settings |= {"POSTGRES_HOST": "127.0.0.1", "POSTGRES_PORT": where[0], "POSTGRES_DBNAME": where[-1]}
    settings |= {"POSTGRES_USER": "warledger", "POSTGRES_PASSWORD": "unused"}
    application, campaign = Application(env=settings), Campaign()
    for record in map(json.loads, Path(log).read_bytes().splitlines()):
        campaign.happen(record["type"], record["audience"], record["rules"], record["data"])
    application.save(campaign)
    spans = []
    for _ in range(5):
        began = perf_counter()
        replayed = application.repository.get(campaign.id)
        spans.append(perf_counter() - began)
    print(replayed.count / min(spans))
