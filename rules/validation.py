"""Checking the shape of what users send, with msgspec's findings put in their words."""

import re
from typing import Any

import msgspec

from codex.schema import DataError

REWORDINGS = (
    (r"Expected `(?:int|float)[^`]*` >= (\S+?)(?:\.0)?$", r"must be \1 or more"),
    (r"Expected `(?:int|float)[^`]*` <= (\S+?)(?:\.0)?$", r"must be \1 or less"),
    (r"Expected `int[^`]*`, got .*", "must be a whole number"),
    (r"Expected `float[^`]*`, got .*", "must be a number"),
    (r"Expected `bool[^`]*`, got .*", "must be true or false"),
    (r"Expected `array[^`]*`, got .*", "must be a list"),
    (r"Expected `object[^`]*`, got .*", "must be a mapping of keys to values"),
    (r"Expected `str` of length <= (\d+)", r"is longer than \1 characters"),
    (r"Expected `array` of length <= (\d+)", r"has more than \1 items"),
    (r"Expected `str` matching regex .*", "holds a control character"),
    (r"Expected `str[^`]*`, got .*", "must be text"),
    (r"Object contains unknown field `(.*)`", r'has an unknown key "\1"'),
    (r"Object missing required field `(.*)`", r'lacks the key "\1"'),
    (r"Invalid (?:enum )?value (.*)", r"cannot be \1"),
)


def convert(data: Any, shape: Any, what: str) -> Any:
    try:
        return msgspec.convert(data, shape, strict=False)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        for pattern, wording in REWORDINGS:
            if match := re.fullmatch(pattern, cause, re.DOTALL):
                cause = match.expand(wording)
                break
        place = path.strip(".`")
        raise DataError(f"{what}: {place} {cause}." if place else f"{what} {cause}.") from error
