"""What the books call their detachments, and whose each is."""

from functools import cache, lru_cache
from pathlib import Path

import msgspec

from rules.games.classic.editions import read_yaml


class DetachmentNames(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    initials: tuple[str, ...]
    detachments: dict[str, str]
    factions: dict[str, str]


@cache
def known() -> DetachmentNames:
    return msgspec.convert(read_yaml(Path(__file__).with_suffix(".yaml")), DetachmentNames)


@lru_cache(maxsize=1024)
def detachment_name(written: str) -> str:
    shortened = (written.removeprefix(f"{each} ") for each in known().initials)
    return known().detachments.get(written) or min(shortened, key=len)


def faction_with(detachment: str) -> str:
    """Empty where any army may have it."""
    return next((it for word, it in known().factions.items() if word in detachment), "")
