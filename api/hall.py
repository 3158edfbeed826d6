"""Everything that one server process holds, wired once."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from api.limits import Quotas
from api.metrics import Metrics
from api.rooms import Rooms
from api.settings import Settings
from domain.instants import instant
from events.scribe import Entropy
from events.store import Store, Token
from projections.chronicle import Rulesets


@dataclass
class Hall:
    settings: Settings
    rulesets: Rulesets
    rulebooks: Mapping[str, str] = field(default_factory=dict)
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    entropy: Entropy = secrets.token_bytes

    def __post_init__(self) -> None:
        self.store = Store(self.settings.database_url.get_secret_value())
        self.rooms = Rooms(self.store, self.rulesets, self.entropy, self.settings.cache_megabytes * 2**20)
        self.tokens: OrderedDict[str, Token] = OrderedDict()
        self.quotas = Quotas(self.settings.rate_limit)
        self.metrics = Metrics()
        self.metrics.games.set_function(lambda: len(self.rooms))
        self.darkroom = asyncio.Semaphore(2)
        """PNG maps take a process each."""
        self.alarm = asyncio.Event()
        """Set when a game is due now, so that it need not wait for the next poll."""
        self.up_since: str | None = self.now()
        """Since when players could reach their games through this process. None while they cannot."""

    def now(self) -> str:
        return instant(self.clock())
