"""The write path: lock, decide, append at the expected seq, and on a clash look again and retry."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import TypeVar

from api.hall import Hall
from api.idempotency import Repeatable
from api.rooms import Room
from api.sitting import Sitting, due_at
from domain.automatic import next_deadline
from domain.model import Model
from domain.refusals import Refusal
from events.store import Alarm, Clash, Row, Write

M = TypeVar("M", bound=Model)

ATTEMPTS = 50

logger = logging.getLogger("warledger")


async def write(hall: Hall, game: str, act: Callable[[Sitting], M], shape: type[M], repeat: Repeatable) -> M:
    """Let `act` give its inputs, and return its answer once they are durable. A refusal stores nothing.

    The first attempt trusts the cache and looks no key up: if either was wrong, the append clashes.
    A refusal has no append to catch it, so it counts only once it is made on a fresh game.
    """
    room = await hall.rooms.cached(game)
    async with room.lock:
        for attempt in range(ATTEMPTS):
            if fresh := attempt > 0 or room.rumoured > room.chronicle.head.seq:
                await room.catch_up()
                if first_answer := await repeat.recall(hall.store, shape):
                    return first_answer
            try:
                if (deadline := next_deadline(room.game)) and deadline.due <= hall.now():
                    await _attend(hall, room)  # late orders find the deadline already passed
                return await _attempt(hall, room, act, repeat)
            except Clash:
                hall.metrics.clashes.inc()
            except Refusal:
                if fresh:
                    raise
    raise Refusal("busy", "Too many others are writing to this game. Try again.")


async def attend(hall: Hall, game: str) -> None:
    """Do whatever is due in a game. If another server gets there first, it is done all the same."""
    room = await hall.rooms.fresh(game)
    async with room.lock:
        try:
            await _attend(hall, room)
        except Clash:
            hall.metrics.clashes.inc()


def _sit(hall: Hall, room: Room) -> Sitting:
    return Sitting(room.scribe, room.game, room.chronicle.head, hall.now())


async def _attempt(hall: Hall, room: Room, act: Callable[[Sitting], M], repeat: Repeatable) -> M:
    sitting = _sit(hall, room)
    was_due = due_at(sitting.game, sitting.head)

    def play() -> M:
        sitting.adopt_rules()
        answer = act(sitting)
        sitting.play_bots()
        return answer

    answer = await asyncio.to_thread(play)
    rows = repeat.keep(answer, sitting.now, hall.entropy)
    await commit(hall, sitting, rows, reset_alarm=due_at(sitting.game, sitting.head) != was_due)
    room.add(sitting.records, sitting.game)
    return answer


async def _attend(hall: Hall, room: Room) -> None:
    sitting = _sit(hall, room)

    def play() -> None:
        if (due := due_at(sitting.game, sitting.head)) and due <= sitting.now:
            sitting.adopt_rules()
            sitting.play_bots()
            sitting.pass_deadlines()
            sitting.play_bots()

    await asyncio.to_thread(play)
    await commit(hall, sitting, [], reset_alarm=True)
    room.add(sitting.records, sitting.game)


async def commit(hall: Hall, sitting: Sitting, rows: Sequence[Row], *, reset_alarm: bool) -> None:
    game, due = sitting.scribe.game_id, due_at(sitting.game, sitting.head)
    alarms = [Alarm(game, sitting.head.seq, due)] if reset_alarm else []
    await hall.store.commit(Write(game, sitting.records, [*rows, *alarms]))
    hall.metrics.events.inc(len(sitting.records))
    for failure in sitting.failures:
        hall.metrics.failures.inc()
        logger.error("The rules of game %s failed, by seq %d.", game, sitting.head.seq, exc_info=failure)
    if due and due <= sitting.now:
        hall.alarm.set()
