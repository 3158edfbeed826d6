"""A game that is opened from a snapshot is the game that its log gives."""

import asyncio
import sys
import zipfile
from importlib import import_module
from typing import Any
from weakref import ref

import pytest
import zstandard

from api.runtime.cache_upkeep import tend_games
from api.runtime.services import Services
from api.support.settings import Settings
from projections import snapshots
from projections.log_index import LogIndex
from projections.snapshots import opened, records_spared, records_to_spare, snapshot_of
from tests.support.clients import ok, rule
from tests.support.ruling import make
from tests.support.server import Server, eventually
from tests.support.sql import sql
from tests.support.walk import routes
from tests.toys.raid import Raid, Realm
from warledger.installed import installed_rulesets
from warledger.simulation import begin, coloured_seats


class Loose(Realm):
    odd: Any = (1, 2)  # JSON gives it back as a list


class Unsaveable(Raid):
    topics = ("tests.toys.raid",)

    def initial(self, options, players):
        return Loose(**dict(super().initial(options, players)))


def until(played, turn):
    while played.game.status == "running" and played.game.play.turn < turn:
        played.step()
    return played


def raid():
    return until(begin(Raid(), coloured_seats(2, bot=False), "saved", {"turn_limit": 9}, umpire=True), 3)


def reopened(played, body):
    return opened(list(played.log_index.lines), body, {played.game.rules.name: played.game.rules})


def assert_same(again, played):
    whole = LogIndex.of(played.records(), {played.game.rules.name: played.game.rules})
    assert (again.tables(), again.lines) == (whole.tables(), whole.lines)
    assert (again.game.ledger, again.game.play, tuple(again.game.past)) == (
        whole.game.ledger,
        whole.game.play,
        whole.game.past,
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", installed_rulesets())
def test_every_ruleset_opens_from_a_snapshot(name):
    played = until(begin(installed_rulesets()[name], 3, "saved"), 3)
    body = snapshot_of(played.log_index)
    assert_same(reopened(until(played, 4), body), played)


def test_earlier_turns_are_folded_only_when_they_are_read():
    played = raid()
    body = snapshot_of(played.log_index)
    past = reopened(until(played, 5), body).game.past
    assert (len(past), past[-1].turn, past.earlier.past) == (5, 4, None)
    assert past[1] == played.game.past[1]


def test_a_rewind_may_come_before_or_after_the_snapshot():
    played = raid()
    before = snapshot_of(played.log_index)
    make(played, "rewind", turn=2, mode="reopen")
    for body in (before, snapshot_of(played.log_index)):
        assert_same(reopened(played, body), played)


def test_a_snapshot_that_is_damaged_or_of_another_log_is_not_used():
    played, other = raid(), until(begin(Raid(), 2, "other", {"turn_limit": 9}), 6)
    body = snapshot_of(played.log_index)
    assert reopened(other, body) is None
    assert reopened(played, snapshot_of(other.log_index)) is None
    for damaged in (b"", body[:-9], body[:40] + bytes(4) + body[44:], zstandard.compress(b"{}")):
        assert reopened(played, damaged) is None


def test_a_state_that_does_not_read_back_equal_gets_no_snapshot():
    played = until(begin(Unsaveable(), 2, "saved"), 2)
    assert snapshot_of(played.log_index) is None


@pytest.mark.slow_on_postgresql
def test_a_server_saves_one_and_uses_it_only_under_the_same_code(database, monkeypatch):
    monkeypatch.setattr("api.runtime.game_cache.WORTH_A_SNAPSHOT", 30)
    monkeypatch.setattr("api.runtime.cache_upkeep.WORTH_A_SNAPSHOT", 30)
    with Server(database, Raid(), poll_seconds=0.02) as server:
        game = server.create(umpire=True, options={"turn_limit": 9})
        game.play(until_turn=3)
        eventually(
            lambda: (
                sql(database, "SELECT version FROM snapshots")
                == [(snapshots.code_version(server.services.rulesets["raid"]),)]
            )
        )
        seen = [game.red.get("/view"), game.red.get("/view", turn=1), game.red.feed()]

    def lacks_past(then=lambda: None):
        with Server(database, Raid(), poll_seconds=3600) as again:
            then()
            red = game.red.at(again)
            view = red.get("/view")
            lacked = next(again.services.cache.loaded()).lacks_past
            assert [view, red.get("/view", turn=1), red.feed()] == seen
            ok(rule(game.umpire.at(again), "rewind", turn=1, mode="rerun", dry_run=True))
            return lacked

    assert lacks_past()
    sql(database, "UPDATE snapshots SET version = 'another'")
    assert not lacks_past()
    assert not lacks_past(lambda: sql(database, "DROP TABLE snapshots"))


def test_games_are_dropped_once_they_outgrow_the_cache_though_none_is_loaded(tmp_path):
    with Server(f"sqlite:///{tmp_path}/club.db", Raid(), poll_seconds=0.02, cache_megabytes=1) as server:
        old, new = (server.create(options={"turn_limit": 9}) for _ in range(2))
        cache = server.services.cache
        assert len(cache) == 2
        for _ in range(30):
            new.red.order(*[{"type": "note", "text": "x" * 4000}] * 10, prompt="red.1", ready=False)
        eventually(lambda: [it.log_index.id for it in cache.loaded()] == [new.id])
        assert old.red.get()["turn"] == 1


def plugin(folder, name, monkeypatch, source="from tests.toys.raid import Raid\nclass Rules(Raid): pass\n"):
    if folder.suffix == ".zip":
        with zipfile.ZipFile(folder, "w") as archive:
            archive.writestr(f"{name}.py", source)
    else:
        (folder / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setitem(sys.modules, name, import_module(name))
    snapshots._source_digest.cache_clear()
    return sys.modules[name].Rules()


def test_the_version_is_of_the_code_that_the_server_started_with(tmp_path, monkeypatch):
    rules = plugin(tmp_path, "upgraded_meanwhile", monkeypatch)
    started_with = snapshots.code_version(rules)
    snapshots._source_digest.cache_clear()
    asked = []
    monkeypatch.setattr(
        "api.runtime.cache_upkeep.code_version", lambda it: asked.append(snapshots.code_version(it))
    )
    with Server(f"sqlite:///{tmp_path}/club.db", rules, poll_seconds=3600):
        eventually(lambda: asked)
        (tmp_path / "upgraded_meanwhile.py").write_text("# the next release")
        assert snapshots.code_version(rules) == started_with


def test_the_version_covers_a_ruleset_that_a_plugin_builds_on(tmp_path, monkeypatch):
    plugin(tmp_path, "built_on", monkeypatch)
    rules = plugin(tmp_path, "builder", monkeypatch, "import built_on\nclass Rules(built_on.Rules): pass\n")
    before = snapshots.code_version(rules)
    (tmp_path / "built_on.py").write_text("# the next release")
    snapshots._source_digest.cache_clear()
    assert snapshots.code_version(rules) != before


def test_a_zipped_plugin_shares_no_version_with_another_process(tmp_path, monkeypatch):
    rules = plugin(tmp_path / "plugin.zip", "zipped", monkeypatch)
    before = snapshots.code_version(rules)
    snapshots._source_digest.cache_clear()
    assert snapshots.code_version(rules) != before


@pytest.mark.slow
def test_earlier_turns_are_never_folded_on_the_event_loop(tmp_path, monkeypatch):
    monkeypatch.setattr("api.runtime.game_cache.WORTH_A_SNAPSHOT", 30)
    monkeypatch.setattr("api.runtime.cache_upkeep.WORTH_A_SNAPSHOT", 30)
    database, fold, on_the_loop = f"sqlite:///{tmp_path}/club.db", snapshots.EarlierTurns.__call__, []

    def watched(earlier):
        on_the_loop.append(earlier.past is None and asyncio._get_running_loop() is not None)
        return fold(earlier)

    with Server(database, Raid(), poll_seconds=0.02) as server:
        game = server.create(umpire=True, options={"turn_limit": 9})
        game.play(until_turn=4)
        eventually(lambda: sql(database, "SELECT version FROM snapshots"))
    monkeypatch.setattr(snapshots.EarlierTurns, "__call__", watched)
    with (
        Server(database, Raid(), poll_seconds=3600) as again,
        Server(database, Raid(), poll_seconds=3600) as other,
    ):
        umpire = game.umpire.at(again)
        umpire.get("/view")
        earlier = next(again.services.cache.loaded()).game.past.earlier

        def folds_on_the_loop(seat, path):
            earlier.past = None
            on_the_loop.clear()
            assert seat.request("GET", path).status_code < 500
            return any(on_the_loop)

        paths = [
            template.removeprefix("/v1/games/{game}").replace("{turn}", "1").replace("{prompt}", "red.1")
            for template, methods in routes().items()
            if "get" in methods and template.startswith("/v1/games/{game}") and not template.endswith(".png")
        ]
        assert "/geometry" in paths
        seats = umpire, game.red.at(again)
        assert [
            it for it in paths for seat in seats if folds_on_the_loop(seat, it.replace("{cursor}", "9"))
        ] == []
        ok(rule(game.umpire.at(other), "rewind", turn=1, mode="reopen"))
        assert not folds_on_the_loop(umpire, "/view")
        assert earlier.past is not None


def with_games(tmp_path, count, act, **settings):
    database = f"sqlite:///{tmp_path}/club.db"
    with Server(database, Raid()) as server:
        ids = [server.create().id for _ in range(count)]

    async def run():
        services = Services(Settings(database_url=database, **settings), {"raid": Raid()})
        async with services.store:
            await act(services, *ids)

    asyncio.run(run())


def test_a_dropped_game_that_a_request_still_holds_gets_no_second_copy(tmp_path):
    async def act(services, one, other):
        held = await services.cache.get(one)
        unheld = ref(await services.cache.get(other))
        assert list(services.cache.loaded()) == [unheld()]
        assert await services.cache.get(one) is held
        await asyncio.sleep(0)
        services.cache.make_space()
        assert unheld() is None

    with_games(tmp_path, 2, act, cache_megabytes=0)


def test_idle_games_are_added_up_once_a_round_and_not_once_each(tmp_path):
    async def act(services, *ids):
        for id in ids:
            await services.cache.get(id)
        await tend_games(services)
        sums = []
        services.cache.make_space = lambda: sums.append(1)
        await tend_games(services)
        assert len(sums) == 1

    with_games(tmp_path, 3, act)


def test_working_through_the_games_keeps_none_that_is_dropped_meanwhile(tmp_path):
    async def act(services, *ids):
        games = [ref(await services.cache.get(id)) for id in ids]
        await asyncio.sleep(0)
        loaded = services.cache.loaded()
        first = next(loaded)
        services.cache.capacity = 0
        services.cache.make_space()
        assert [it() for it in games] == [first, None, *loaded]

    with_games(tmp_path, 3, act)


def test_a_snapshot_is_due_by_what_it_would_spare_beyond_the_last():
    played = raid()
    body, before_turn_3 = snapshot_of(played.log_index), played.log_index.span(3).start - 1
    assert played.log_index.head.seq > before_turn_3 + 1
    assert (records_spared(played.log_index), records_to_spare(played.log_index)) == (0, before_turn_3)
    again = reopened(until(played, 5), body)
    assert (records_spared(again), records_to_spare(again)) == (before_turn_3, again.span(5).start - 1)
