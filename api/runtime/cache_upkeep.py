"""Weighing the games in memory, dropping those that do not fit, and saving snapshots of the rest."""

import asyncio
from contextlib import suppress

from api.runtime.game_cache import WORTH_A_SNAPSHOT, CachedGame, Weighed
from api.runtime.services import Services
from api.support.background import in_background
from api.support.garbage import Collector
from api.support.weighing import weight_of
from events.store import Unavailable
from projections.snapshots import code_version, records_to_spare, snapshot_of

GROWTH = 1.25
"""A game is weighed again once it has grown so much, so weighing costs a fixed share of the work on it."""


async def keep_cache(services: Services) -> None:
    for rules in services.rulesets.values():  # before an upgrade can replace the files under this process
        await asyncio.to_thread(code_version, rules)
    collector = Collector(services.settings.cache_megabytes * 2**20 - services.cache.capacity)
    while True:
        await asyncio.sleep(services.settings.poll_seconds)
        await tend_games(services)
        collector.run_if_due(services.cache.weight)


async def tend_games(services: Services) -> None:
    services.cache.make_space()
    for cached in services.cache.loaded():
        if _has_grown(cached):
            await _weigh(cached)
            services.cache.make_space()
        if records_to_spare(cached.log_index) - cached.spared >= WORTH_A_SNAPSHOT:
            await _save_snapshot(services, cached)


def _kept(cached: CachedGame) -> int:
    return len(cached.log_index.tellers) + len(cached.log_index.boards)


def _has_grown(cached: CachedGame) -> bool:
    last = cached.weighed
    if last is None or last.lacked_past != cached.lacks_past:
        return True
    return cached.weight > GROWTH * last.weight or _kept(cached) > GROWTH * last.kept


async def _weigh(cached: CachedGame) -> None:
    log_index, rules = cached.log_index, cached.game.rules
    before = log_index.size, _kept(cached), cached.lacks_past
    cached.weighed = Weighed(await in_background(weight_of, log_index, rules, rules.vocabulary), *before)


async def _save_snapshot(services: Services, cached: CachedGame) -> None:
    log_index = cached.log_index.fork()
    cached.spared = records_to_spare(log_index)
    if body := await in_background(snapshot_of, log_index):
        version = await asyncio.to_thread(code_version, log_index.game.rules)
        with suppress(Unavailable):
            await services.store.snapshots.save(log_index.id, version, body)
