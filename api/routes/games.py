"""What every seat may know of a game, and pausing it."""

from api.access import Caller, Seated, TheChronicle, TheHall
from api.bodies import Body
from api.hall import Hall
from api.idempotency import IdempotencyKey
from api.limits import WRITES
from api.problems import problems
from api.routes import WITH_BODY, game_router
from api.sitting import Sitting
from api.writing import write
from domain.game import Status
from domain.inputs import GamePaused, GameResumed, Input
from domain.model import Model, Prose
from projections.views import PublicSetup, Summary, public_setup, summary

router = game_router("games")


class Pause(Body):
    reason: Prose


class Standing(Model):
    status: Status


@router.get("")
async def get_game(chronicle: TheChronicle) -> Summary:
    """Where the game stands, who plays, and the public keys that its receipts and dice are checked with."""
    return summary(chronicle)


@router.get("/setup")
async def get_setup(chronicle: TheChronicle) -> PublicSetup:
    """The game's public options and house tables."""
    return public_setup(chronicle)


@router.post("/pause", responses=WITH_BODY | problems(409))
async def pause_game(hall: TheHall, caller: Seated, pause: Pause, key: IdempotencyKey = None) -> Standing:
    """For the organiser or the umpire. No orders are taken and no deadline runs until it is resumed."""
    return await _give(hall, caller, GamePaused(reason=pause.reason), key)


@router.post("/resume", responses=problems(409))
async def resume_game(hall: TheHall, caller: Seated, key: IdempotencyKey = None) -> Standing:
    """For the organiser or the umpire. If the rules had failed, this tries them again."""
    return await _give(hall, caller, GameResumed(), key)


async def _give(hall: Hall, caller: Caller, given: Input, key: str | None) -> Standing:
    def act(sitting: Sitting) -> Standing:
        sitting.give(given, caller.seat)
        return Standing(status=sitting.game.status)

    hall.quotas.spend(WRITES, caller.id, "writes")
    return await write(hall, caller.game, act, Standing, caller.repeatable(key, given.type, given.as_json()))
