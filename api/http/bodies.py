"""Reading JSON from clients, strictly."""

from collections.abc import Callable, Coroutine
from functools import cached_property
from operator import methodcaller
from typing import Annotated, Any, TypeVar

import orjson
from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from api.http.problems import malformed
from api.support.limits import MAX_NESTING, MAX_SETUP_VALUES, MAX_VALUES, SMALL_BODY, too_large
from api.support.workers import Workers
from domain.values.canonical import Unloggable, ensure_loggable
from domain.values.first_errors import FEW_BYTES, BoundedValidator
from domain.values.model import Model
from domain.values.pacing import give_way
from domain.values.refusals import MAX_OBJECTIONS, SCHEMA, Objection, Refusal, parse, shape_objection

M = TypeVar("M", bound=Model)
T = TypeVar("T")


class Body(Model):
    """A request body or frame. Nothing is coerced: `"1"` is no number and `1` no boolean."""

    model_config = ConfigDict(strict=True)


def read_json(raw: bytes, most_values: int = MAX_VALUES) -> object:
    if len(raw) > most_values and _values_in(raw) > most_values:
        raise too_large(f"The JSON may hold {most_values:,} values at most.")
    give_way()
    try:
        return orjson.loads(raw.removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError as error:
        raise malformed(Objection(f"This is not JSON: {error}.", SCHEMA)) from None


def _values_in(raw: bytes) -> int:
    """Counted without reading them, which is the cost to be bounded. An empty list or object counts twice."""
    outside_text = b"".join(raw.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2])
    return 1 + sum(map(outside_text.count, (b",", b"[", b"{")))


def loggable(value: object) -> object:
    """The value, if a log could hold it, or else a `Refusal`."""
    try:
        ensure_loggable(value, MAX_NESTING)
    except Unloggable as fault:
        raise malformed(Objection(f"This {fault.detail}.", SCHEMA, tuple(fault.path), fault.advice)) from None
    return value


class _StrictRequest(Request):
    def __init__(self, request: Request, validator: Callable[[], BoundedValidator]) -> None:
        super().__init__(request.scope, request.receive)
        self._validator = validator

    async def json(self) -> object:
        """What FastAPI validates as the body. A long one comes ready validated, so that costs nothing."""
        raw = await self.body()
        try:
            if len(raw) <= FEW_BYTES:
                return _sent_to(self, raw)
            return await _off_the_loop_if_large(self, lambda: self._validated(_sent_to(self, raw)))
        except Refusal as refusal:
            return (refusal,)  # no model takes this, and failing to comes after a stranger has had a 401

    def _validated(self, sent: object) -> object:
        try:
            return self._validator().run(methodcaller("validate_python", sent, from_attributes=True))
        except ValidationError as invalid:
            errors = invalid.errors(include_input=False)[:MAX_OBJECTIONS]
            raise malformed(*(shape_objection(sent, error["loc"], error) for error in errors)) from None


def _sent_to(request: Request, raw: bytes) -> object:
    setup = request.scope["path"] in ("/v1/games", "/v1/campaigns/check")
    body = read_json(raw, MAX_SETUP_VALUES if setup else MAX_VALUES)
    if isinstance(body, dict) and isinstance(legend := body.get("legend"), dict):
        # Its keys are a club's own words, in any script, and never reach a log.
        loggable(body | {"legend": [[name, meaning] for name, meaning in legend.items()]})
        return body
    return loggable(body)


async def _off_the_loop_if_large(request: Request, read: Callable[[], T]) -> T:
    if len(await request.body()) <= SMALL_BODY:
        return read()
    workers: Workers = request.app.state.services.workers
    address = request.client.host if request.client else ""
    return await workers.bodies.run(request.headers.get("authorization", address), read)


class StrictRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def strictly(request: Request) -> Response:
            return await handler(_StrictRequest(request, lambda: self._body_validator))

        return strictly

    @cached_property
    def _body_validator(self) -> BoundedValidator:
        assert self.body_field, "only a route with a body reads one"
        field = self.body_field.field_info
        shape = Annotated[field.annotation, *field.metadata, Field(discriminator=field.discriminator)]  # type: ignore[name-defined]
        return BoundedValidator(TypeAdapter(shape).core_schema)


async def exactly(request: Request, body: M) -> M:
    """For a body made of the domain's own models, which FastAPI reads leniently: refuse what it coerced."""
    raw = await request.body()
    strict = await _off_the_loop_if_large(request, lambda: parse(type(body), _sent_to(request, raw)))
    if isinstance(strict, list):
        raise malformed(*strict)
    return strict
