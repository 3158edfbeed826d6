"""Committing whatever writes have queued up in one transaction, with no timer."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ClauseElement

from events.store.database import Batch, Clash, Database, Values


class _Waiting(NamedTuple):
    game: str
    batch: Batch
    done: asyncio.Future[None]


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._queue: list[_Waiting] = []
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, game: str, batch: Batch) -> None:
        """Return once the batch is durable. Another batch's clash does not touch it."""
        waiting = _Waiting(game, batch, asyncio.get_running_loop().create_future())
        self._queue.append(waiting)
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        await waiting.done

    async def finish(self) -> None:
        if self._draining:
            await self._draining

    async def _drain(self) -> None:
        while self._queue:
            # Sorted, so that two servers take their locks in one order.
            group, self._queue = sorted(self._queue, key=lambda waiting: waiting.game), []
            await self._write(group)

    async def _write(self, group: Sequence[_Waiting]) -> None:
        rows: dict[ClauseElement, list[Values]] = {}
        for waiting in group:
            for statement, values in waiting.batch:
                rows.setdefault(statement, []).extend(values)
        try:
            await self._database.transact(
                [(statement, values) for statement, values in rows.items() if values]
            )
        except Exception as error:
            if isinstance(error, Clash) and len(group) > 1:
                await self._write(group[: len(group) // 2])
                await self._write(group[len(group) // 2 :])
            else:
                _settle(group, error)
        else:
            _settle(group, None)


def _settle(group: Sequence[_Waiting], error: Exception | None) -> None:
    for waiting in (each for each in group if not each.done.cancelled()):
        if error:
            waiting.done.set_exception(error)
        else:
            waiting.done.set_result(None)
