"""Opening a game that is not in memory, and the memory that many active games take."""

import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from time import perf_counter

from api.support.credentials import digest
from benchmarks.against_release import large_setup
from benchmarks.campaigns import Seat, admit, found
from benchmarks.rig import ADMIN, Engine, Result, Served, release, warledger

STARTS, ACTIVE, SETTLING_SECONDS, CACHE_MIB = 5, 200, 8, 128
LARGE = 20
PLAIN_RULES = """
name: Plain
rounds: 3
kinds: {clear: {worth: 1}}
counters: {player: {gold: 5}}
round: [{orders: [rest]}]
actions: {rest: }
victory: {winner: {most: gold}}
"""
_OWN = "WHERE game = :game"


def _played(server: Served, turns: int) -> Seat:
    """Eight seats of Mortal Realm, of which the bot plays seven."""
    seat = found(server, 8, bots=7, seed="eight")["red"]
    while (game := seat.call("GET", ""))["status"] == "running" and game["turn"] != turns:
        seat.answer("suggestion")
    return seat


def _file(database: str) -> str:
    return database.removeprefix("sqlite:///")


def _copies(database: str, game: str, count: int) -> list[str]:
    """The same game under other ids, each of which is also its seat's token. A server checks no hash."""
    ids = [f"{number:016x}" for number in range(count)]
    with closing(sqlite3.connect(_file(database))) as file, file:
        for id in ids:
            names = {"id": id, "game": game, "hash": digest(id)}
            file.execute(
                f"INSERT INTO events SELECT :id, seq, replace(line, :game, :id) FROM events {_OWN}",
                names,
            )
            file.execute(
                f"INSERT INTO game_keys SELECT :id, signing_key, dice_key FROM game_keys {_OWN}",
                names,
            )
            file.execute(f"INSERT INTO alarms SELECT :id, seq, due, listing FROM alarms {_OWN}", names)
            file.execute("INSERT INTO tokens VALUES (:hash, :hash, :id, 'red', 'red.holder.1', '')", names)
    return ids


def _first_views(server: Served, ids: Sequence[str]) -> float:
    """The least, after one that has loaded the ruleset's code."""
    spans = []
    for id in ids:
        began = perf_counter()
        Seat(server, id, id).call("GET", "/view")
        spans.append(perf_counter() - began)
    return min(spans[1:])


def opening(engines: Sequence[Engine]) -> Iterator[Result]:
    """Both open a whole game that the release played."""
    old, new = engines[0].new_database(), engines[0].new_database()
    with release(old) as server:
        game = _played(server, 0).game
    ids = _copies(old, game, STARTS)
    shutil.copy(_file(old), _file(new))
    with release(old) as server:
        theirs = _first_views(server, ids)
    with warledger(new) as server:
        _first_views(server, ids)
        time.sleep(2 * SETTLING_SECONDS)  # for the snapshots
    with warledger(new) as server:
        ours = _first_views(server, ids)
    yield Result(
        "A whole game's first view",
        f"{ours * 1000:,.0f} ms",
        f"{theirs * 1000:,.0f} ms, the release",
        theirs / ours,
        least=5,
    )


def _memory_for(work: str, database: str, seats: Callable[[Served], Iterator[Seat]]) -> Result:
    """The most that the server grows by once the first seat has synced."""
    with warledger(database, WARLEDGER_CACHE_MEGABYTES=str(CACHE_MIB)) as server:
        least, *later = (seat.call("GET", "/sync") and server.memory / 2**20 for seat in seats(server))
    grown = max(later) - least
    ours = f"{grown:.0f} MiB over {least:.0f}"
    return Result(f"Memory for {work}", ours, f"{CACHE_MIB} MiB set", grown / CACHE_MIB, most=1.5)


def _on_large_maps(ruleset: str, side: int, server: Served) -> Iterator[Seat]:
    for number in range(LARGE):
        setup = large_setup(number, side) | {"ruleset": ruleset}
        if ruleset == "campaign":
            setup |= {"options": {"rules": PLAIN_RULES}}
        yield admit(server, server.call("POST", "/v1/games", ADMIN, setup)["invites"]["red"])


def memory(engines: Sequence[Engine]) -> Iterator[Result]:
    database = engines[0].new_database()
    with warledger(database) as server:
        game = _played(server, 5).game
    ids = _copies(database, game, ACTIVE)
    yield _memory_for(f"{ACTIVE} active games", database, lambda server: (Seat(server, id, id) for id in ids))
    for ruleset, side in (("mortal-realm", 100), ("campaign", 70)):
        work = f"{LARGE} games of `{ruleset}`, each on its own {side**2:,} spaces"
        yield _memory_for(work, engines[0].new_database(), partial(_on_large_maps, ruleset, side))
