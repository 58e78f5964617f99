"""A game system's own rules for showing a characteristic, such as a dash for none.

Their patterns come from the data, so they run on RE2, which no pattern can make slow.
"""

import re
from functools import lru_cache, partial
from typing import Any

import re2
from msgspec.structs import replace

from codex.schema import Codex, FormatRule, Profile

LONGEST = 200  # a longer value is prose, and stays as it is
MOST_RULES = 20
REFERENCE = re.compile(r"\$([$&]|\d\d?)")


@lru_cache(maxsize=256)
def compiled(pattern: str) -> Any:
    """None for one that is broken or huge, or that looks ahead or back."""
    options = re2.Options()
    options.log_errors, options.max_mem = False, 200_000
    try:
        return re2.compile(pattern, options)
    except re2.error:
        return None


def expanded(replacement: str, match: Any) -> str:
    def part(reference: re.Match[str]) -> str:
        if reference[1] == "$":
            return "$"
        group = 0 if reference[1] == "&" else int(reference[1])
        return (match[group] or "") if group <= len(match.groups()) else reference[0]

    return REFERENCE.sub(part, replacement[:LONGEST])


@lru_cache(maxsize=4096)
def rewritten(value: str, rules: tuple[FormatRule, ...]) -> str:
    for rule in rules:
        if len(value) <= LONGEST and (pattern := compiled(rule.pattern)):
            value = pattern.sub(partial(expanded, rule.replacement), value)
    return value


def formatted(profile: Profile, codex: Codex) -> Profile:
    kind = codex.profile_types.get(profile.type)
    if not (kind and kind.formats):
        return profile
    columns = (
        replace(each, value=rewritten(each.value, kind.formats[each.type][:MOST_RULES]))
        if each.type in kind.formats and len(each.value) <= LONGEST
        else each
        for each in profile.characteristics
    )
    return replace(profile, characteristics=tuple(columns))
