"""The frozen value that states, facts, steps and orders are made of."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

JsonObject = dict[str, Any]
"""JSON on its way into or out of a typed model."""

Name = Annotated[str, Field(min_length=1, max_length=120)]
Prose = Annotated[str, Field(min_length=1, max_length=4000)]
Identifier = Annotated[str, Field(min_length=1, max_length=64)]


class Model(BaseModel):
    """Immutable, strict about unknown fields, and serialisable."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields replaced, sharing the rest. The new values are not validated."""
        fields = type(self).__pydantic_fields__
        if not changes.keys() <= fields.keys():
            raise TypeError(f"{type(self).__name__} has no field {sorted(changes.keys() - fields.keys())}")
        copy = self.model_copy(update=changes)
        if len(copy.__dict__) > len(fields):
            for cached in copy.__dict__.keys() - fields.keys():  # a cached_property of the original
                del copy.__dict__[cached]
        return copy

    def as_json(self) -> JsonObject:
        return self.model_dump(mode="json")
