"""What a seat is asked, and its answers."""

import asyncio
from typing import Annotated

from fastapi import Header, Response

from api.access import Eyes, Seated, TheChronicle, TheHall
from api.idempotency import IdempotencyKey
from api.ordering import Accepted, Draft, Submission, submit
from api.paging import After, Limit, Page
from api.problems import problems
from api.routes import WITH_BODY, game_router
from domain.model import JsonObject, Model
from projections.prompts import (
    DraftCheck,
    PromptHistory,
    PromptItem,
    check_draft,
    open_prompts,
    prompt_history,
    suggestion,
)

router = game_router("prompts")

IfMatch = Annotated[
    str | None,
    Header(
        alias="If-Match",
        pattern=r'^(\*|[0-9]{1,15}|(W/)?"[0-9]{1,15}")$',
        description="The prompt's `revision`, bare or in quotes. If it has moved on, the answer is 412.",
    ),
]


class PromptPage(Page[PromptItem]):
    pass


class Suggestion(Model):
    orders: list[JsonObject]


@router.get("/prompts")
async def list_prompts(
    seat: Eyes, chronicle: TheChronicle, after: After = 0, limit: Limit = 100
) -> PromptPage:
    """The seat's open prompts, oldest first."""
    return PromptPage.of(await asyncio.to_thread(open_prompts, chronicle.game, seat), after, limit)


@router.get("/prompts/{prompt}")
async def get_prompt(
    hall: TheHall, caller: Seated, chronicle: TheChronicle, prompt: str, response: Response
) -> PromptHistory:
    """One prompt, also after it closed: every receipt, why it closed, and what became of each order."""
    scribe = (await hall.rooms.cached(caller.game)).scribe
    history = await asyncio.to_thread(prompt_history(chronicle, caller.seat, prompt, scribe.receipt))
    response.headers["ETag"] = f'"{history.revision}"'
    return history


@router.put("/prompts/{prompt}/orders", responses=WITH_BODY | problems(409, 412))
async def submit_orders(
    hall: TheHall,
    caller: Seated,
    prompt: str,
    submission: Submission,
    key: IdempotencyKey = None,
    if_match: IfMatch = None,
) -> Accepted:
    """Replace the seat's orders. They are accepted or refused whole; a receipt means they are durable."""
    revision = None if if_match in (None, "*") else int(str(if_match).strip('W/"'))
    return await submit(hall, caller, prompt, submission, key, revision)


@router.post("/prompts/{prompt}/check", responses=WITH_BODY | problems(409))
async def check_orders(seat: Eyes, chronicle: TheChronicle, prompt: str, draft: Draft) -> DraftCheck:
    """A draft's errors and cost, and the choices for a next order. It writes nothing."""
    return await asyncio.to_thread(check_draft, chronicle.game, seat, prompt, draft.orders)


@router.get("/prompts/{prompt}/suggestion", responses=problems(409))
async def get_suggestion(caller: Seated, chronicle: TheChronicle, prompt: str) -> Suggestion:
    """What the bot would do with this seat's knowledge."""
    return Suggestion(orders=await asyncio.to_thread(suggestion, chronicle.game, caller.seat, prompt))
