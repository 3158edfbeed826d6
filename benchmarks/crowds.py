"""What other games cost: many that are stored, and one that is busy."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from io import BytesIO
from itertools import count, product
from statistics import median
from threading import Event

import orjson
from PIL import Image

from api.actions.create_game import NewGame, NewSeat, create_game
from api.runtime.idempotency import Repeatable
from api.runtime.services import Services
from api.support.settings import Settings
from benchmarks.campaigns import admit, found, ready_players
from benchmarks.load import press
from benchmarks.rig import ADMIN, Engine, Result, Served, cpu_seconds, warledger
from warledger.installed import installed_rulesets
from warledger.simulation import coloured_seats

ACTIVE, STORED, IDLE_SECONDS = 100, 10_000, 20
ROUNDS, ROUND_SECONDS = 3, 3


async def _fill(database: str, games: int) -> list[str]:
    """Running games of Non-Managed with a deadline ahead. Returns an invite to each."""
    services = Services(Settings.model_validate({"database_url": database}), installed_rulesets())
    seats = [NewSeat(id=id, name=id) for id in ("red", "blue")]
    game = NewGame(
        ruleset="non-managed", name="Stored", seats=seats, seed="s", options={"order_timeout": "P7D"}
    )
    codes = []
    async with services.store:
        for _ in range(games // 50):
            made = await asyncio.gather(
                *(create_game(services, game, Repeatable("", None, None)) for _ in range(50))
            )
            codes += [each.invites["red"] for each in made]
    return codes


def _at_rest(database: str, games: int) -> tuple[float, float, float]:
    codes, starts = asyncio.run(_fill(database, games)), []
    for _ in range(2):
        with warledger(database) as server:
            starts.append(server.started_in)
    with warledger(database) as server:
        for code in codes[:ACTIVE]:
            admit(server, code).answer("suggestion")
        time.sleep(IDLE_SECONDS / 2)  # for it to weigh those games
        before = cpu_seconds(server.pid)
        time.sleep(IDLE_SECONDS)
        idle = max(cpu_seconds(server.pid) - before, 0.01)  # the clock's own grain
        return server.memory / 2**20, min(server.started_in, *starts), 100 * idle / IDLE_SECONDS


def stored_games(engines: Sequence[Engine]) -> Iterator[Result]:
    for engine in engines:
        few, many = (_at_rest(engine.new_database(), games) for games in (ACTIVE, STORED))
        for index, (what, unit) in enumerate((("Memory", " MiB"), ("Start-up", " s"), ("Idle CPU", "%"))):
            work = f"{what} with {STORED:,} games, {engine.name}"
            ours, floor = f"{many[index]:.3g}{unit}", f"{few[index]:.3g}{unit}, with {ACTIVE}"
            yield Result(work, ours, floor, many[index] / few[index], most=1.5)


Work = Callable[[], object]


def _p99_beside(load: Sequence[tuple[int, Sequence[bytes]]], works: Sequence[Work]) -> float:
    """The orders are timed in a process of their own, which reading the heavy answers cannot hold up."""
    done = Event()

    def keep_busy(work: Work) -> None:
        while not done.is_set():
            work()

    with ProcessPoolExecutor(1) as timer, ThreadPoolExecutor(len(works) or 1) as pool:
        timer.submit(int).result()  # it starts before any thread does
        busy = [pool.submit(keep_busy, work) for work in works]
        try:
            timings = timer.submit(press, load, ROUND_SECONDS, rest=0.01).result()
        finally:
            done.set()
        for each in busy:
            each.result()
    return timings.p99


def _reads(server: Served) -> dict[str, list[Work]]:
    """Of an eight-player game after four turns."""
    umpire, widths = found(server, 8, bots=8, umpire=True)["umpire"], count(1000)
    for _ in range(4):
        umpire.answer()
    rerun = {"kind": "rewind", "turn": 4, "mode": "rerun", "reason": "To measure."}

    def by_every_seat(path: str, accept: str = "*/*") -> list[Work]:
        return [partial(umpire.fetch, f"{path}?as={seat.id}", accept) for seat in coloured_seats(8)]

    return {
        "an 8-player turn resolves": [partial(umpire.call, "POST", "/rulings", rerun)],
        "a replay runs": [partial(umpire.call, "POST", "/replays", {"turn": 4})],
        "eight SVG maps are drawn": by_every_seat("/map.svg"),
        "PNG maps are drawn": [lambda: umpire.fetch(f"/map.png?width={next(widths)}")],
        "eight reports are written": by_every_seat("/turns/3/report", "text/html"),
        "an audit runs": [partial(umpire.fetch, "/audit", "text/html")],
    }


def _uploads(server: Served) -> dict[str, list[Work]]:
    def post(path: str, content: bytes, status: int) -> list[Work]:
        def work() -> None:
            headers = {"Authorization": f"Bearer {ADMIN}", "Content-Type": "application/json"}
            answer = server.http.post(f"/v1{path}", content=content, headers=headers)
            assert answer.status_code == status, answer.text

        return [work]

    hexes = "".join(f"{x:02}{y:02} forest\n" for x, y in product(range(1, 71), repeat=2))
    Image.effect_mandelbrot((2400, 1800), (-2, -1, 1, 1), 50).save(picture := BytesIO(), "PNG")
    rules = server.call("GET", "/v1/campaigns/templates", ADMIN)["items"][0]["text"]
    wrong = {"spaces": [{"id": 1, "neighbours": [1] * 45}] * 10_000}
    setup = {"ruleset": "non-managed", "name": "Wrong", "seats": [], "map": wrong}
    return {
        "a map is imported": post("/imports/map?filename=map.txt", hexes.encode(), 200),
        "a picture is uploaded": post("/pictures", picture.getvalue(), 201),
        "a campaign file is checked": post("/campaigns/check", orjson.dumps({"rules": rules}), 200),
        "games are created": [partial(found, server, 8)],
        "10,000 wrong spaces are refused": post("/games", orjson.dumps(setup), 422),
    }


def neighbours(engines: Sequence[Engine]) -> Iterator[Result]:
    for engine in engines:
        with warledger(engine.new_database()) as server:
            load = [(server.port, seat.drafts()) for seat in ready_players(server, 4)[::4]]
            works = _reads(server) | _uploads(server)
            rounds = [[_p99_beside(load, each) for each in ([], *works.values())] for _ in range(ROUNDS)]
        quiet, *busy = map(median, zip(*rounds, strict=True))
        for name, p99 in zip(works, busy, strict=True):
            work = f"99th percentile of an order while {name}, {engine.name}"
            yield Result(work, f"{p99 * 1000:.1f} ms", f"{quiet * 1000:.1f} ms, quiet", p99 / quiet, most=3)
