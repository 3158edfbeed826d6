"""Games in memory. They are only a cache: the store has the last word, and any game may be dropped."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from api.runtime.transaction import due_at
from api.support.background import in_background
from domain.events.consequences import GameRewound
from domain.state.game import Game
from domain.state.past import DeferredPast
from domain.values.dice import DiceSource, RestoredDice, SeededDice, SignedScheme
from domain.values.refusals import Refusal
from events.game_keys import key_misfit
from events.log_writer import Entropy, LogWriter
from events.records import Record, read_line
from events.signed_dice import SignedDice
from events.store import Keys, Store, Unavailable
from projections.log_index import LogIndex, Rulesets
from projections.snapshots import code_version, opened, records_spared

logger = logging.getLogger("warledger")

FRESH_GAME, BYTES_PER_LOGGED_BYTE, BYTES_PER_SETUP_BYTE = 2**18, 6, 60
"""For a game that is yet to be weighed. A map in its setup becomes a state, a board and more."""
WORTH_A_SNAPSHOT = 1000
"""Records that it would spare, beyond those that the last does."""


class Weighed(NamedTuple):
    weight: int
    log_size: int
    kept: int
    """How many tellers and boards it had."""
    lacked_past: bool


class CachedGame:
    """One game, its writer's lock, and those who wait for it to change."""

    def __init__(self, log_index: LogIndex, log_writer: LogWriter | None, store: Store) -> None:
        self.log_index = log_index
        self._log_writer = log_writer
        self.lock = asyncio.Lock()
        self.announced_seq = 0
        """The highest seq that another process is said to have written."""
        self.watchers = 0
        self.known_due: tuple[int, str | None] = 0, None
        """`due`, as of a seq."""
        self.weighed: Weighed | None = None
        self.spared = records_spared(log_index)
        """The records that its last snapshot spares, or would if it were a game that can have one."""
        self._store = store
        self._changed = asyncio.Event()
        self._look_again = asyncio.Event()
        self._following: asyncio.Task[None] | None = None

    @property
    def game(self) -> Game:
        return self.log_index.game

    @property
    def log_writer(self) -> LogWriter:
        """A game without its own keys can still be read, but whatever it signed or rolled would be false."""
        if self._log_writer is None:
            detail = "The server has lost this game's keys, so play waits until its operator puts them back."
            raise Refusal("keys_damaged", detail)
        return self._log_writer

    @property
    def due(self) -> str | None:
        """When the game next needs the server to act unasked."""
        if self.known_due[0] != (head := self.log_index.head).seq:
            self.known_due = head.seq, due_at(self.game, head)
        return self.known_due[1]

    @property
    def weight(self) -> int:
        """In bytes: as last weighed, and an estimate for what it has gained since."""
        last = self.weighed or Weighed(_as_set_up(self.log_index), 0, 0, False)
        return last.weight + BYTES_PER_LOGGED_BYTE * (self.log_index.size - last.log_size)

    @property
    def lacks_past(self) -> bool:
        """Whether reading an earlier turn would first fold the log."""
        past = self.game.past
        return isinstance(past, DeferredPast) and getattr(past.earlier, "past", None) is None

    async def fold_past(self) -> None:
        """Call it before reading an earlier turn on the event loop."""
        if self.lacks_past:
            await in_background(self.game.play_of, 0)

    async def catch_up(self) -> None:
        lines = await self._store.lines(self.log_index.id, self.log_index.head.seq)
        records = [read_line(line) for line in lines]
        if any(record.type == GameRewound.type for record in records):
            await self.fold_past()
        self.add(records)

    def add(self, records: Sequence[Record], outcome: Game | None = None) -> None:
        """Take in stored records, passing over any that a concurrent reader already has."""
        if new := [record for record in records if record.seq > self.log_index.head.seq]:
            self.log_index.extend(new, outcome)
            self._changed.set()
            self._changed = asyncio.Event()

    def note_append(self, seq: int) -> None:
        if seq > self.log_index.head.seq:
            self.announced_seq = seq
            self._look_again.set()

    async def wait_beyond(self, seq: int) -> None:
        """Wait until the log is longer than that."""
        while self.log_index.head.seq <= seq:
            await self._changed.wait()

    @asynccontextmanager
    async def watched(self, poll_seconds: float) -> AsyncIterator[None]:
        """Follow other processes' writes, with one reader however many are watching."""
        self.watchers += 1
        self._following = self._following or asyncio.create_task(self._follow(poll_seconds))
        try:
            yield
        finally:
            self.watchers -= 1
            if not self.watchers:
                self._following.cancel()
                self._following = None

    async def _follow(self, poll_seconds: float) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._look_again.wait(), poll_seconds)
            self._look_again.clear()
            try:
                await self.catch_up()
            except Unavailable:
                continue  # the next poll finds whatever was missed
            except Exception:
                logger.exception("Game %s cannot be followed.", self.log_index.id)


def _as_set_up(log_index: LogIndex) -> int:
    return FRESH_GAME + BYTES_PER_SETUP_BYTE * len(log_index.lines[0])


def _dice_source(log_index: LogIndex, keys: Keys) -> DiceSource:
    *earlier, dice = log_index.dice
    dice_source = (
        SignedDice(keys.dice_key or b"") if isinstance(dice, SignedScheme) else SeededDice(dice.seed)
    )
    return RestoredDice(dice_source, log_index.proofs()) if earlier else dice_source


def _log_writer(log_index: LogIndex, keys: Keys | None, entropy: Entropy) -> LogWriter | None:
    signer, dice = log_index.created.signing_key, log_index.dice[-1]
    misfit = key_misfit(keys.signing_key, keys.dice_key, signer, dice) if keys else "its keys are missing"
    if keys and not misfit:
        return LogWriter(keys.game, keys.signing_key, _dice_source(log_index, keys), entropy)
    logger.error("Game %s cannot be played: %s.", log_index.id, misfit)
    return None


class GameCache:
    def __init__(self, store: Store, rulesets: Rulesets, entropy: Entropy, capacity: int) -> None:
        self._store = store
        self._rulesets = rulesets
        self._entropy = entropy
        self.capacity = capacity
        self._games: OrderedDict[str, CachedGame] = OrderedDict()
        self._in_use = WeakValueDictionary[str, CachedGame]()
        """A dropped game stays here while a request holds it, so that it never has two locks."""
        self._loading: dict[str, asyncio.Task[CachedGame]] = {}

    def __len__(self) -> int:
        return len(self._games)

    @property
    def weight(self) -> int:
        return sum(cached.weight for cached in self._games.values())

    async def fresh(self, game: str) -> CachedGame:
        """The game, with everything that was committed before this call."""
        cached = await self.get(game)
        await cached.catch_up()
        return cached

    async def get(self, game: str) -> CachedGame:
        """The game as this process last saw it, loaded if need be."""
        if cached := self._in_use.get(game):
            self._games[game] = cached
            self._games.move_to_end(game)
            return cached
        if game not in self._loading:
            self._loading[game] = asyncio.create_task(self._load(game))
            self._loading[game].add_done_callback(lambda _: self._loading.pop(game))
        return await asyncio.shield(self._loading[game])

    def note_append(self, game: str, seq: int) -> None:
        if cached := self._in_use.get(game):
            cached.note_append(seq)

    async def _load(self, game: str) -> CachedGame:
        if not (lines := await self._store.lines(game)):
            raise Refusal("game_not_found", "There is no such game.")
        keys = await self._store.find(Keys, game=game)
        resumed = await self._from_snapshot(game, lines) if len(lines) >= WORTH_A_SNAPSHOT else None
        log_index = resumed or await in_background(LogIndex.of, map(read_line, lines), self._rulesets)
        log_writer = await asyncio.to_thread(_log_writer, log_index, keys, self._entropy)
        cached = CachedGame(log_index, log_writer, self._store)
        self.make_space(cached.weight)
        self._games[game] = self._in_use[game] = cached
        return cached

    async def _from_snapshot(self, game: str, lines: Sequence[bytes]) -> LogIndex | None:
        rules = self._rulesets.get(read_line(lines[0]).data["ruleset"])
        with suppress(Unavailable):  # its table may have been dropped
            if rules and (
                body := await self._store.snapshots.find(game, await asyncio.to_thread(code_version, rules))
            ):
                return await in_background(opened, lines, body, self._rulesets)
        return None

    def loaded(self) -> Iterator[CachedGame]:
        """One at a time, so that whoever works through them keeps none that is dropped meanwhile."""
        return (cached for game in list(self._games) if (cached := self._games.get(game)))

    def make_space(self, needed: int = 0) -> None:
        """Drop games, least recently used first, but none that has a socket or is being written to."""
        used = needed + self.weight
        for game, cached in list(self._games.items())[: None if needed else -1]:
            if used > self.capacity and not cached.watchers and not cached.lock.locked():
                used -= cached.weight
                del self._games[game]
