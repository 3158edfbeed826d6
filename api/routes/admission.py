"""Creating games and redeeming invites."""

from fastapi import APIRouter, Request, Response

from api import admission
from api.access import AdminToken, TheHall
from api.admission import CreatedGame, NewGame, Redeemed
from api.bodies import Body, StrictRoute
from api.idempotency import IdempotencyKey, Repeatable
from api.limits import FAILED_INVITES
from api.problems import problems
from api.routes import WITH_BODY
from domain.model import Name
from domain.refusals import Refusal

router = APIRouter(tags=["admission"], route_class=StrictRoute, responses=WITH_BODY | problems(503))


class InviteCode(Body):
    code: Name


@router.post("/games", status_code=201, responses=problems(401, 403))
async def create_game(
    hall: TheHall, token: AdminToken, game: NewGame, response: Response, key: IdempotencyKey = None
) -> CreatedGame:
    """Start a game. `ruleset`, `name` and `seats` are enough, and play begins at once."""
    created = await admission.create_game(hall, game, Repeatable("admin", key, game.as_json(), secret=token))
    response.headers["Location"] = f"/v1/games/{created.id}"
    return created


@router.post("/invites/redeem", responses=problems(404, 409, 429))
async def redeem_invite(
    hall: TheHall, invite: InviteCode, request: Request, key: IdempotencyKey = None
) -> Redeemed:
    """Trade an invite for a seat's token, once. For an hour, a retry with the same key gets it again."""
    attempts = FAILED_INVITES, request.client.host if request.client else "", "failed invites"
    hall.quotas.ensure_left(*attempts)
    try:
        return await admission.redeem(hall, invite.code.strip(), key)
    except Refusal:
        hall.quotas.spend(*attempts)
        raise
