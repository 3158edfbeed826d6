"""Rebuilding a game from its stored log."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from time import perf_counter
from urllib.parse import urlsplit

from api.rooms import Rooms
from benchmarks.peers import HERE
from benchmarks.rig import PEERS, Engine, Result
from events.store import Keys, Store, Write
from warledger.installed import installed_rulesets
from warledger.server import tune_interpreter
from warledger.simulation import Playthrough, simulate


async def store_game(store: Store, played: Playthrough) -> None:
    game = played.chronicle.id
    await store.commit(Write(game, list(played.records()), [Keys(game, bytes(32), None)]))


async def _rate(database: str, played: Playthrough) -> float:
    """As a server loads a game: read, fold through the ruleset, and index for every seat's feed."""
    spans = []
    async with Store(database) as store:
        await store_game(store, played)
        for _ in range(5):
            began = perf_counter()
            room = await Rooms(store, installed_rulesets(), os.urandom, 0).cached(played.chronicle.id)
            spans.append(perf_counter() - began)
            assert room.game.play == played.game.play
    return played.chronicle.head.seq / min(spans)


def _peer_rate(database: str, played: Playthrough) -> float:
    (log := PEERS / "log.jsonl").write_bytes(played.export())
    url = urlsplit(database)
    where = ["postgres", str(url.port), url.path[1:]] if url.port else ["sqlite", url.path[1:]]
    command = [sys.executable, "-P", str(HERE / "replay.py"), str(log), *where]
    return float(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(PEERS / "python")}))


def rebuilding(engines: Sequence[Engine]) -> Iterator[Result]:
    played = simulate(installed_rulesets()["mortal-realm"], 8, "eight")
    tune_interpreter()
    for engine in engines:
        ours, peer = (
            asyncio.run(_rate(engine.new_database(), played)),
            _peer_rate(engine.new_database(), played),
        )
        work = f"Events a second, rebuilding {played.chronicle.head.seq:,}, {engine.name}"
        yield Result(work, f"{ours:,.0f}", f"{peer:,.0f}, eventsourcing", ours / peer, least=2)
