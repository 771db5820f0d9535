"""Validation of what users write, with one-line errors that name the field."""

import reprlib
from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from adaptive_nav.model.errors import InputError

ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)

_PLAIN_WORDS = {
    "extra_forbidden": "no such field",
    "missing": "missing",
    "model_type": "expected `name: value` fields",
}


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @classmethod
    def parse(cls, content: Any, source: object) -> Self:
        """Validate `content`; an error starts with `source`, such as the file's path."""
        try:
            return cls.model_validate(content)
        except ValidationError as error:
            # A misspelt field is also a missing one, and the spelling is the better clue.
            first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
            raise InputError(f"{source}: {_describe(first)}") from None


def _describe(problem: Mapping[str, Any]) -> str:
    message = _PLAIN_WORDS.get(problem["type"])
    if message is None:
        message = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
        if not isinstance(problem["input"], dict | list):
            message += f" (got {reprlib.repr(problem['input'])})"
    field = ".".join(map(str, problem["loc"]))
    return f"{field}: {message}" if field else message
