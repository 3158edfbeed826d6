"""Rebuilding a game from its stored log."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from time import perf_counter
from urllib.parse import urlsplit

from api.runtime.game_cache import GameCache
from benchmarks.peers import HERE
from benchmarks.rig import PEERS, ROOT, Engine, Result
from domain.values.chance import Chance
from events.log_writer import new_game_id
from events.store import Keys, Store
from events.store.append import Write
from warledger.installed import installed_rulesets
from warledger.simulation import Playthrough, simulate
from warledger.tuning import tune_for_serving

ROUNDS = 4


def _signing_key(played: Playthrough) -> bytes:
    """A playthrough draws it from its seed, after the game's id."""
    chance = Chance(f"playthrough/{played.log_index.created.dice.as_json()['seed']}")
    new_game_id(chance.bytes)
    return chance.bytes(32)


async def store_game(store: Store, played: Playthrough) -> None:
    game = played.log_index.id
    await store.commit(Write(game, list(played.records()), [Keys(game, _signing_key(played), None)]))


async def _rate(database: str, played: Playthrough) -> float:
    """As a server loads a game: read, fold through the ruleset, and index for every seat's feed."""
    spans = []
    async with Store(database) as store:
        await store_game(store, played)
        for _ in range(5):
            began = perf_counter()
            cached = await GameCache(store, installed_rulesets(), os.urandom, 0).get(played.log_index.id)
            spans.append(perf_counter() - began)
            assert cached.game.play == played.game.play
    return played.log_index.head.seq / min(spans)


def _peer_rates(database: str, played: Playthrough) -> list[float]:
    (log := PEERS / "log.jsonl").write_bytes(played.export())
    url = urlsplit(database)
    where = ["postgres", str(url.port), url.path[1:]] if url.port else ["sqlite", url.path[1:]]
    command = [sys.executable, "-P", str(HERE / "replay.py"), str(log), *where]
    path = os.pathsep.join(map(str, (PEERS / "python", ROOT)))
    return [*map(float, subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}).split())]


def rebuilding(engines: Sequence[Engine]) -> Iterator[Result]:
    played = simulate(installed_rulesets()["mortal-realm"], 8, "eight")
    tune_for_serving()
    for engine in engines:
        rounds = [
            (asyncio.run(_rate(engine.new_database(), played)), *_peer_rates(engine.new_database(), played))
            for _ in range(ROUNDS)
        ]
        ours, counting, folding = map(max, zip(*rounds, strict=True))
        work, rate = (
            f"Events a second, rebuilding {played.log_index.head.seq:,}, {engine.name}",
            f"{ours:,.0f}",
        )
        yield Result(work, rate, f"{counting:,.0f}, eventsourcing counting them", ours / counting, least=2)
        yield Result(work, rate, f"{folding:,.0f}, eventsourcing with the same fold", ours / folding, least=2)
