"""Reading JSON from clients, strictly."""

from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import orjson
from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ConfigDict

from api.limits import MAX_NESTING
from api.problems import malformed
from domain.canonical import Unloggable, ensure_loggable
from domain.model import Model
from domain.refusals import SCHEMA, Objection, Refusal, parse

M = TypeVar("M", bound=Model)


class Body(Model):
    """A request body or frame. Nothing is coerced: `"1"` is no number and `1` no boolean."""

    model_config = ConfigDict(strict=True)


def read_json(raw: bytes | str) -> object:
    try:
        return orjson.loads(raw.removeprefix(b"\xef\xbb\xbf") if isinstance(raw, bytes) else raw)
    except orjson.JSONDecodeError as error:
        raise malformed(Objection(f"This is not JSON: {error}.", SCHEMA)) from None


def loggable(value: object) -> object:
    """The value, if a log could hold it, or else a `Refusal`."""
    try:
        ensure_loggable(value, MAX_NESTING)
    except Unloggable as fault:
        raise malformed(Objection(f"This {fault.detail}.", SCHEMA, tuple(fault.path))) from None
    return value


class _StrictRequest(Request):
    async def json(self) -> object:
        try:
            body = read_json(await self.body())
            if isinstance(body, dict) and isinstance(legend := body.get("legend"), dict):
                # Its keys are a club's own words, in any script, and never reach a log.
                loggable(body | {"legend": [[name, meaning] for name, meaning in legend.items()]})
                return body
            return loggable(body)
        except Refusal as refusal:
            return refusal  # it fails validation as the body, which comes after a stranger has had a 401


class StrictRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def strictly(request: Request) -> Response:
            return await handler(_StrictRequest(request.scope, request.receive))

        return strictly


async def exactly(request: Request, body: M) -> M:
    """For a body made of the domain's own models, which FastAPI reads leniently: refuse what it coerced."""
    if isinstance(strict := parse(type(body), await request.json()), list):
        raise malformed(*strict)
    return strict
