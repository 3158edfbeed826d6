"""Reading an uploaded map or roster, off the event loop. Nothing is stored."""

from collections.abc import Callable

import orjson

from api.runtime.file_readers import FileReaders, MapQuery, RosterQuery
from api.runtime.services import Services
from domain.values.model import JsonObject, Model
from domain.values.pacing import give_way
from domain.values.refusals import Refusal
from domain.values.wording import one_line
from events.files import Unreadable


async def read_map(services: Services, who: str, content: bytes, query: MapQuery) -> bytes:
    """An `ImportedMap`, as JSON."""
    rules = services.ruleset(query.ruleset) if query.ruleset else None
    return await _read(services, who, lambda readers: readers.read_map(content, query, rules))


async def read_roster(services: Services, who: str, content: bytes, query: RosterQuery) -> bytes:
    """An `ImportedRoster`, as JSON."""
    rulesets = [services.ruleset(query.ruleset)] if query.ruleset else list(services.rulesets.values())
    return await _read(services, who, lambda readers: readers.read_roster(content, query, rulesets))


async def _read(services: Services, who: str, read: Callable[[FileReaders], Model]) -> bytes:
    if (readers := services.readers) is None:
        raise Refusal("not_found", "This server reads no files. Use `warledger import`.")
    try:
        return await services.workers.uploads.run(who, lambda: orjson.dumps(read(readers), _given_fields))
    except Unreadable as cause:
        raise Refusal("file_refused", one_line(str(cause)).encode(errors="replace").decode()) from None


def _given_fields(model: Model) -> JsonObject:
    """Pydantic would write a whole map without once giving way."""
    give_way()
    return {name: value for name, value in model if name in model.model_fields_set}
