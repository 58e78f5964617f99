"""The checks by code, as checks.yaml lists them."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from rules.editions import EDITIONS, read_yaml

Certainty = Literal["sure", "disputed", "advice", "note"]


class Check(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    title: str  # the rule that it holds a list to
    certainty: dict[str, Certainty]  # by edition; under "" in other games


SPANS = {"any": ("", *EDITIONS), "both": EDITIONS} | {id: (id,) for id in EDITIONS}


@cache
def checks() -> dict[str, Check]:
    found = {}
    for code, written in read_yaml(Path(__file__).with_name("checks.yaml")).items():
        title = written.pop("title")
        certainty = {id: value for span, value in written.items() for id in SPANS[span]}
        found[code] = msgspec.convert({"code": code, "title": title, "certainty": certainty}, Check)
    return found


def certainty_of(code: str, edition: str) -> Certainty | None:
    """None where the edition has no such check."""
    check = checks().get(code)
    return check.certainty.get(edition) if check else None
