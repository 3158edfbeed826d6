"""Everything that one server process holds, wired once: settings, store, cache, quotas and clock."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

from api.runtime.clock_watch import ClockWatch, system_clock, system_uptime
from api.runtime.file_readers import FileReaders
from api.runtime.game_cache import GameCache
from api.support.limits import Quotas
from api.support.metrics import Metrics
from api.support.settings import Settings
from api.support.workers import Workers
from domain.contract.ruleset import AnyRuleset
from domain.values.instants import instant
from domain.values.refusals import Refusal
from events.log_writer import Entropy
from events.store import Store, Token
from projections.log_index import Rulesets

T = TypeVar("T")

SHARE_FOR_GAMES = 3 / 4
"""Of the cache's memory. The rest is for what dropped games leave until the collector runs."""


@dataclass
class Services:
    settings: Settings
    rulesets: Rulesets
    rulebooks: Mapping[str, str] = field(default_factory=dict)
    clock: Callable[[], datetime] = system_clock
    """Any other is believed however it moves, unless `uptime` is given with it."""
    entropy: Entropy = secrets.token_bytes
    uptime: Callable[[], float] | None = None
    """Seconds by a clock that cannot be set, against which `clock` is checked."""
    readers: FileReaders | None = None

    def __post_init__(self) -> None:
        is_checked = self.uptime or (self.clock is system_clock and not self.settings.trust_clock)
        self.clock_watch = ClockWatch(self.clock, self.uptime or system_uptime) if is_checked else None
        self.store = Store(self.settings.database_url.get_secret_value())
        capacity = int(self.settings.cache_megabytes * 2**20 * SHARE_FOR_GAMES)
        self.cache = GameCache(self.store, self.rulesets, self.entropy, capacity)
        self.tokens: OrderedDict[str, Token] = OrderedDict()
        self.quotas = Quotas(self.settings.rate_limit)
        self.metrics = Metrics()
        self.metrics.games.set_function(lambda: len(self.cache))
        self.metrics.clock_doubted.set_function(self.doubts_clock)
        self.workers = Workers()
        self.game_due = asyncio.Event()
        """Set when a game is due now, so that it need not wait for the next poll."""
        self.up_since: str | None = self.now()
        """Since when players could reach their games through this process. None while they cannot."""
        self.unfinished: set[asyncio.Task[Any]] = set()
        """What a shutdown waits for, beside the requests."""

    def run_to_end(self, work: Coroutine[Any, Any, T]) -> asyncio.Future[T]:
        """Run something to its end, even if whoever waits for it is cancelled."""
        self.unfinished.add(task := asyncio.create_task(work))
        task.add_done_callback(self.unfinished.discard)
        return asyncio.shield(task)

    def ruleset(self, name: str) -> AnyRuleset:
        if name not in self.rulesets:
            raise Refusal("ruleset_not_found", f"This server has the rulesets {', '.join(self.rulesets)}.")
        return self.rulesets[name]

    def moment(self) -> datetime:
        """Never a time that is in doubt."""
        return self.clock_watch.read() if self.clock_watch else self.clock()

    def now(self) -> str:
        return instant(self.moment())

    def doubts_clock(self) -> bool:
        self.moment()
        return bool(self.clock_watch and self.clock_watch.in_doubt)

    def time_to_stamp(self) -> str:
        """Now, for a log. A wrong time would stay there for good, so one in doubt is refused."""
        now = self.now()
        if self.clock_watch and self.clock_watch.in_doubt:
            detail = "The server's clock has jumped, so it takes nothing until it is sure of the time."
            raise Refusal("busy", f"{detail} No deadline passes meanwhile. Try again later.")
        return now

    def back_at(self, now: str) -> str:
        """The end of the last outage. Whatever fell due before it is owed grace."""
        after_gap = instant(self.clock_watch.running_since) if self.clock_watch else ""
        return min(now, max(self.up_since or now, after_gap))
