"""What the API's request bodies and errors have in common."""

from typing import Any

from ninja import Schema
from pydantic import BaseModel, ConfigDict, model_validator


class Body(BaseModel):
    """A JSON request body. A misspelt key is an error, and `true` is not a number."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _refuse_booleans_as_numbers(cls, data: Any) -> Any:
        if isinstance(data, dict):
            for name, field in cls.model_fields.items():
                if isinstance(data.get(name), bool) and "bool" not in str(field.annotation):
                    raise ValueError(f"{name} cannot be true or false")
        return data


class Error(Schema):
    """Every refusal has a 4xx status and this body."""

    error: str


REFUSALS: dict[Any, Any] = {frozenset({400, 404, 413, 422, 429}): Error}
