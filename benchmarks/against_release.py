"""Where people wait, against the release running beside it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf
from statistics import median
from time import perf_counter

from benchmarks.campaigns import LONGEST, Seat, ready_players
from benchmarks.load import press
from benchmarks.rig import ADMIN, Engine, Result, release, warledger
from domain.geography.maps import hex_map
from warledger.simulation import coloured_seats

ROUNDS, RUNS, CREATIONS, SIDE = 5, 7, 5, 100


def _seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def _result(work: str, ours: float, theirs: float) -> Result:
    return Result(
        work, f"{ours * 1000:,.1f} ms", f"{theirs * 1000:,.1f} ms, the release", theirs / ours, least=3
    )


def _check(seat: Seat, runs: range, more: dict[str, object]) -> float:
    """Every list is checked as it grows, and the longest are timed. Each is new in its last order."""
    path = f"/prompts/{seat.prompt()['id']}/check"
    requests = [seat.request("POST", path, {"orders": it, **more}) for it in seat.growing_drafts(runs)]
    return median(press([(seat.server.port, requests)], inf, once=True).spans[LONGEST - 1 :: LONGEST])


def checks(engines: Sequence[Engine]) -> Iterator[Result]:
    with warledger(engines[0].new_database()) as server, release(engines[0].new_database()) as old:
        ours, theirs = ready_players(server, 1)[0], ready_players(old, 1)[0]
        rounds = [
            (_check(theirs, runs, {}), _check(ours, runs, {"choices_for": []}), _check(ours, runs, {}))
            for runs in (range(first, first + RUNS) for first in range(0, ROUNDS * RUNS, RUNS))
        ]
    before, brief, whole = map(median, zip(*rounds, strict=True))
    yield _result(f"Checking {LONGEST} orders, with `choices_for: []`", brief, before)
    yield _result("The same, with every choice and its labels", whole, before)


def large_setup(number: int, side: int = SIDE) -> dict[str, object]:
    """Each has other ids for its spaces, so that nothing made for an earlier one serves."""
    cells = ((column - row // 2, row) for row in range(side) for column in range(side))
    spaces = hex_map({cell: f"{number}-{place}" for place, cell in enumerate(cells)}).spaces
    return {
        "ruleset": "mortal-realm",
        "name": "Bench",
        "seats": [seat.as_json() for seat in coloured_seats(8, bot=False)],
        "map": {"spaces": [{"id": it.id, "terrain": "clear", "neighbours": it.neighbours} for it in spaces]},
        "seed": f"large-{number}",
    }


def creation(engines: Sequence[Engine]) -> Iterator[Result]:
    with warledger(engines[0].new_database()) as ours, release(engines[0].new_database()) as old:
        rounds = [
            [_seconds(partial(server.call, "POST", "/v1/games", ADMIN, setup)) for server in (ours, old)]
            for setup in map(large_setup, range(CREATIONS))
        ]
    yield _result(f"Creating Mortal Realm on {SIDE**2:,} spaces", *map(median, zip(*rounds, strict=True)))
