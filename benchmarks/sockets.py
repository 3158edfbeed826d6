"""A turn's result reaching 1,000 sockets."""

import asyncio
import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median
from time import perf_counter

import uvloop

from benchmarks.campaigns import Seat, found
from benchmarks.rig import Engine, Result, Served, bare, warledger

SOCKETS, TURNS = 1000, 5
_UPGRADE = (
    "GET {} HTTP/1.1\r\nHost: bench\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Listener(asyncio.Protocol):
    """It parses no frame and only looks for some bytes, so that the server is what is measured."""

    def __init__(self) -> None:
        self._wanted, self._tail = b"", b""
        self._found: asyncio.Future[None] = asyncio.Future()

    def expect(self, wanted: bytes) -> asyncio.Future[None]:
        self._wanted, self._tail, self._found = wanted, b"", asyncio.Future()
        return self._found

    def data_received(self, data: bytes) -> None:
        if not self._found.done() and (self._wanted in data or self._wanted in self._tail + data[:64]):
            self._found.set_result(None)
        self._tail = data[-64:]


async def _listen(port: int, path: str, hello: object) -> tuple[asyncio.Transport, Listener]:
    transport, listener = await asyncio.get_running_loop().create_connection(Listener, "127.0.0.1", port)
    upgraded = listener.expect(b"\r\n\r\n")
    transport.write(_UPGRADE.format(path).encode())
    await upgraded
    text, caught_up = json.dumps(hello).encode(), listener.expect(b'"type":"prompts"')
    transport.write(bytes([0x81, 0x80 | len(text)]) + bytes(4) + text)  # a mask of zeros changes nothing
    await caught_up
    return transport, listener


async def _spread(listeners: Sequence[Listener], last: bytes, cause: Callable[[], object]) -> float:
    arrivals, began = [listener.expect(last) for listener in listeners], perf_counter()
    await asyncio.gather(asyncio.to_thread(cause), *arrivals)
    return perf_counter() - began


async def _compare(server: Served, plain: Served, count: int) -> tuple[float, float, float, float]:
    """The time runs from the last order. Its cost with nobody listening, in a twin game, is taken off."""
    games = [found(server, 4, seed="sockets") for _ in range(2)]
    watcher = games[0]["organiser"]
    players = [[seat for id, seat in game.items() if id != "organiser"] for game in games]
    for seat in (*players[0], *players[1]):
        seat.answer()
    cursor, before = watcher.call("GET", "/view")["cursor"], server.memory
    hello = {"type": "hello", "token": watcher.token, "after": cursor}
    ours = [await _listen(server.port, f"/v1/games/{watcher.game}/ws", hello) for _ in range(count)]
    theirs = [await _listen(plain.port, "/", {}) for _ in range(count)]
    spans, floors, counts = [], [], list[int]()
    for turn in range(2, TURNS + 2):
        heard, unheard = (_all_but_last(seats) for seats in players)
        last = f"Turn {turn} begins".encode()
        span = await _spread([each for _, each in ours], last, heard)
        await asyncio.sleep(0.5)
        spans.append(span - await _spread([], last, unheard))
        items = watcher.call("GET", f"/feed?after={cursor}&limit=1000")["items"]
        frames = [json.dumps({"type": "event", "event": item}, separators=(",", ":")) for item in items]
        floors.append(
            await _spread(
                [each for _, each in theirs], last, partial(plain.call, "POST", "/broadcast", "", frames)
            )
        )
        cursor, counts = items[-1]["cursor"], [*counts, len(items)]
        await asyncio.sleep(0.5)
    grown = server.memory - before
    for transport, _ in (*ours, *theirs):
        transport.abort()
    return median(spans), median(floors), median(counts), grown


def _all_but_last(seats: Sequence[Seat]) -> Callable[[], object]:
    """Play the bot's orders for all but one seat, and return what sends that seat's."""
    *others, last = seats
    for seat in others:
        seat.answer("suggestion")
    path = f"/prompts/{last.prompt()['id']}"
    return partial(last.call, "PUT", f"{path}/orders", last.call("GET", f"{path}/suggestion"))


def _run(engine: Engine, count: int) -> tuple[float, float, float, float]:
    with warledger(engine.new_database()) as server, bare() as plain:
        return uvloop.run(_compare(server, plain, count))


def sockets(engines: Sequence[Engine]) -> Iterator[Result]:
    for engine in engines:
        ours, floor, frames, grown = _run(engine, SOCKETS)
        kibibytes = (grown - _run(engine, 1)[-1]) / (SOCKETS - 1) / 1024  # the games grow too
        work = f"A turn of {frames:.0f} frames to {SOCKETS:,} sockets, {engine.name}"
        yield Result(
            work, f"{ours * 1000:.0f} ms", f"{floor * 1000:.0f} ms, bare uvicorn", ours / floor, most=3
        )
        yield Result(
            f"Memory for a socket, {engine.name}", f"{kibibytes:.0f} KiB", "60 KiB", kibibytes / 60, most=1
        )
