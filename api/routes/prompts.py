"""What a seat is asked, and help with its answers."""

import asyncio
from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

from api.actions.orders import OrderList
from api.http.etags import hash_for_tag, tags_held
from api.http.paging import After, Limit, Page
from api.http.problems import problems
from api.routes import WITH_BODY, game_router
from api.runtime.auth import TheLogIndex, TheServices, Viewer
from api.support.background import in_background
from domain.contract.orders import Choice
from domain.values.model import Identifier, JsonObject, Model
from projections.seat.drafts import DraftCheck, Drafting, Reach
from projections.seat.prompts import (
    PromptHistory,
    PromptItem,
    first_choices,
    is_quiet_since_revision,
    open_prompts,
    prompt_history,
    suggestion,
)
from projections.story.reader import Reader

router = game_router("prompts")


class PromptPage(Page[PromptItem]):
    pass


class Draft(OrderList):
    choices_for: Annotated[list[Identifier], Field(max_length=100)] | None = None
    """The types of order for `choices` and `unavailable`, if not all. Those are most of a reply."""


class ReachRequest(OrderList):
    piece: Identifier


class Suggestion(Model):
    orders: list[JsonObject]


class FirstChoices(Model):
    choices: list[Choice]


@router.get("/prompts")
async def list_prompts(
    seat: Viewer, log_index: TheLogIndex, after: After = 0, limit: Limit = 100
) -> PromptPage:
    """The seat's open prompts, oldest first."""
    return PromptPage.of(await in_background(open_prompts, Reader(log_index, seat)), after, limit)


@router.get("/prompts/{prompt}")
async def get_prompt(
    services: TheServices,
    seat: Viewer,
    log_index: TheLogIndex,
    prompt: str,
    request: Request,
    response: Response,
) -> PromptHistory:
    """One prompt, also after it closed: every receipt, why it closed, and what became of each order."""
    log_writer, reader = (await services.cache.get(log_index.id)).log_writer, Reader(log_index, seat)
    history = await in_background(prompt_history, reader, prompt, log_writer.receipt)
    response.headers["ETag"] = _tag(reader, history, tags_held(request.headers))
    return history


def _tag(reader: Reader, history: PromptHistory, held: list[str]) -> str:
    """The bare revision, which programs read as a number, unless it would hide a change from who holds it."""
    revision = f'"{history.revision}"'
    if not held or (revision in held and is_quiet_since_revision(reader, history.id)):
        return revision
    return f'"{history.revision}-{hash_for_tag(history.model_dump_json().encode())}"'


@router.post("/prompts/{prompt}/check", responses=WITH_BODY | problems(409))
async def check_orders(seat: Viewer, log_index: TheLogIndex, prompt: str, draft: Draft) -> DraftCheck:
    """A draft's errors, sentences and cost, and the choices for a next order. It writes nothing."""
    reader = Reader(log_index, seat)
    return await in_background(lambda: Drafting(reader, prompt, draft.orders).check(draft.choices_for))


@router.post("/prompts/{prompt}/reach", responses=WITH_BODY | problems(409))
async def find_reach(seat: Viewer, log_index: TheLogIndex, prompt: str, wanted: ReachRequest) -> Reach:
    """Where a piece can be sent after a draft, and the whole draft that would send it there."""
    reader = Reader(log_index, seat)
    return await in_background(lambda: Drafting(reader, prompt, wanted.orders).reach(wanted.piece))


@router.get("/prompts/{prompt}/choices")
async def get_first_choices(seat: Viewer, log_index: TheLogIndex, prompt: str) -> FirstChoices:
    """The choices that a prompt had as it opened, also after it closed: for correcting a battle's report."""
    return FirstChoices(choices=await in_background(first_choices, Reader(log_index.fork(), seat), prompt))


@router.get("/prompts/{prompt}/suggestion", responses=problems(409))
async def get_suggestion(seat: Viewer, log_index: TheLogIndex, prompt: str) -> Suggestion:
    """What the bot would do with this seat's knowledge."""
    return Suggestion(orders=await asyncio.to_thread(suggestion, log_index.game, seat, prompt))
