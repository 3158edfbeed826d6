"""The one place that decides who is asking, and what they may read."""

from dataclasses import dataclass
from hmac import compare_digest
from typing import Annotated

from fastapi import Depends, Path, Query
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from api.credentials import digest
from api.hall import Hall
from api.idempotency import Repeatable
from api.limits import REQUESTS
from api.problems import malformed
from domain.game import Game
from domain.refusals import SCHEMA, Objection, Refusal
from domain.seats import PUBLIC, UMPIRE, sees_all
from events.store import Token
from projections.chronicle import Chronicle

REMEMBERED_TOKENS = 10_000


@dataclass(frozen=True, slots=True)
class Caller:
    game: str
    seat: str

    @property
    def id(self) -> str:
        return f"{self.game}/{self.seat}"

    def repeatable(self, key: str | None, *request: object) -> Repeatable:
        return Repeatable(self.id, key, request)


def _is_admin(hall: Hall, token: str) -> bool:
    admin = hall.settings.admin_token
    return admin is not None and compare_digest(digest(token), digest(admin.get_secret_value()))


async def _holder(hall: Hall, token: str) -> Token | None:
    """A token's row never changes, so it can be remembered."""
    hashed = digest(token)
    if hashed not in hall.tokens and (found := await hall.store.find(Token, token_hash=hashed)):
        if len(hall.tokens) >= REMEMBERED_TOKENS:
            hall.tokens.popitem(last=False)
        hall.tokens[hashed] = found
    return hall.tokens.get(hashed)


def _unauthorised() -> Refusal:
    return Refusal("unauthorised", "The token is missing or unknown. Redeem an invite to get a seat's token.")


async def seat_of(hall: Hall, token: str, game: str) -> Caller:
    holder = await _holder(hall, token)
    if holder is None and _is_admin(hall, token):
        raise Refusal("forbidden", "The admin token has no seat in any game. Use a seat's token.")
    if holder is None:
        raise _unauthorised()
    caller = Caller(holder.game, holder.seat)
    hall.quotas.spend(REQUESTS, caller.id, "requests")
    if holder.game != game:
        raise Refusal("game_not_found", "You have a seat in no such game.")
    return caller


def ensure_open_to(game: Game, seat: str, what: str) -> None:
    if not sees_all(seat) and game.status != "ended":
        raise Refusal("forbidden", f"Until the game ends, only the umpire and the auditor may read {what}.")


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]
_Bearer = HTTPAuthorizationCredentials | None
_seat_scheme = HTTPBearer(scheme_name="seat", description="The token that an invite gave.", auto_error=False)
_admin_scheme = HTTPBearer(scheme_name="admin", description="The server's admin token.", auto_error=False)


async def _admin(hall: TheHall, bearer: Annotated[_Bearer, Depends(_admin_scheme)]) -> str:
    token = bearer.credentials if bearer else ""
    if _is_admin(hall, token):
        return token
    raise (
        Refusal("forbidden", "This needs the admin token.") if await _holder(hall, token) else _unauthorised()
    )


async def _caller(
    hall: TheHall, game: Annotated[str, Path()], bearer: Annotated[_Bearer, Depends(_seat_scheme)]
) -> Caller:
    return await seat_of(hall, bearer.credentials if bearer else "", game)


AdminToken = Annotated[str, Depends(_admin)]
Seated = Annotated[Caller, Depends(_caller)]


async def _chronicle(hall: TheHall, caller: Seated) -> Chronicle:
    return (await hall.rooms.fresh(caller.game)).chronicle


TheChronicle = Annotated[Chronicle, Depends(_chronicle)]
_AS = "Another seat, `public`, or `umpire` for the truth. For umpire and auditor, and for all once ended."


async def _eyes(
    caller: Seated,
    chronicle: TheChronicle,
    other: Annotated[str | None, Query(alias="as", description=_AS)] = None,
) -> str:
    if other is None or other == caller.seat:
        return caller.seat
    ensure_open_to(chronicle.game, caller.seat, "as another seat")
    if other not in (*chronicle.game.seats, PUBLIC, UMPIRE):
        raise malformed(Objection("The game has no such seat.", SCHEMA, ("as",)))
    return other


Eyes = Annotated[str, Depends(_eyes)]
"""The seat whose knowledge is asked for."""
