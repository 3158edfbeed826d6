"""Heavy work takes turns between games, is bounded, and keeps no write waiting."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from api.http.problems import respond
from api.routes import maps
from api.support.workers import FairQueue
from domain.values.refusals import Refusal
from tests.support.clients import refused
from tests.support.server import eventually


def test_owners_take_turns_however_much_one_asks():
    async def served():
        queue, order = FairQueue("jobs", threads=1, most_for_one=9, most=9), []
        async with queue.turn("z"):  # so that all have asked before any is served
            jobs = asyncio.gather(*(queue.run(owner, order.append, owner) for owner in "aaaabbc"))
            await asyncio.sleep(0)
        await jobs
        return "".join(order)

    assert asyncio.run(served()) == "abcabaa"


def test_a_full_queue_refuses_at_once_and_a_cancelled_job_frees_its_place():
    async def answers():
        queue, found = FairQueue("jobs", threads=1, most_for_one=2, most=3), []
        async with queue.turn("a"):
            waiting = [asyncio.create_task(queue.run(owner, int)) for owner in "ab"]
            await asyncio.sleep(0)
            for owner in "ac":
                with pytest.raises(Refusal) as refusal:
                    await queue.run(owner, int)
                found.append(respond(refusal.value))
            for task in waiting:
                task.cancel()
        await asyncio.wait(waiting)
        assert await asyncio.gather(*(queue.run(owner, str, owner) for owner in "aac")) == ["a", "a", "c"]
        return [(it.status_code, it.headers["retry-after"]) for it in found]

    assert asyncio.run(answers()) == [(429, "5"), (503, "5")]


def test_one_games_maps_keep_neither_writes_nor_another_games_reports_waiting(server, monkeypatch):
    busy, other = server.create(seed="busy", umpire=True), server.create(seed="other")
    drawing, finish, reads = [], threading.Event(), server.services.workers.reads
    monkeypatch.setattr(maps, "map_svg", lambda *_, **__: drawing.append(1) or (finish.wait(60) and "<svg/>"))
    monkeypatch.setattr(reads, "most_for_one", 3)
    with ThreadPoolExecutor() as pool:
        try:
            asked = [pool.submit(it.request, "GET", "/map.svg") for it in (busy.red, busy.blue, busy.umpire)]
            eventually(lambda: drawing and reads._jobs[busy.red.game] == 3)
            refused(busy.organiser.request("GET", "/audit"), 429, "too_many_requests")
            assert other.red.request("GET", "/turns/1/report").status_code == 200
            for game in (busy, other):
                sent = game.red.request("POST", "/messages", json={"to": "all", "text": "Still here."})
                assert sent.status_code == 201
            assert len(drawing) == 1
        finally:
            finish.set()
        assert [it.result().status_code for it in asked] == [200] * 3


def test_the_admin_may_create_more_games_at_once_than_the_queue_holds(sqlite_server):
    with ThreadPoolExecutor(70) as senders:
        answers = list(senders.map(lambda _: sqlite_server.post_game(seed="many"), range(70)))
    assert {answer.status_code for answer in answers} == {201}
