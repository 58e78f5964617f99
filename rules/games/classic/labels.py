"""Entries' names without what the data's authors wrote into them to steer their own program."""

import re
from functools import lru_cache

from codex.schema import Option
from rules.engine.quotes import group_default
from rules.games.classic.traits import printed

# The role, which the chart's own heading gives.
ROLE = re.compile(r"(?:(?:Battle )?Formation(?: \(\w+\))?|Auxill?iary|Command|Core)(?::| -) +")
SIGNPOST = re.compile(r" \([^()]* here\)$")
ORDER = r"(?:(?:must|may) )?(?:choose|take|pick|select)\b"
AMOUNT = r"(?:(?:at least|up to) )?(?:any|one|two|\d+(?:-\d+)?)\b"
LEADING_ORDER = re.compile(
    rf"{ORDER}(?: {AMOUNT})?(?: of the following(?: sets? of)?)?(?P<what>[\w &,'-]*):?",
    re.IGNORECASE,
)
# More than a name: a condition that the group's limits may not show.
PROVISO = re.compile(r"\b(?:per|for|if|each|every|unless|or|to|instead|only|of|from)\b", re.I)
TRAILING_LIMIT = re.compile(
    rf"(?P<what>.+?)(?: - | \(|: )(?:{ORDER} ?)?(?:up to |max\.? )?(?:any|one|two|\d+(?: ?- ?\d+)?)"
    r"(?: required)?\)?",
    re.IGNORECASE,
)
NUMBER = re.compile(r"\b(?:one|two|\d{1,9})\b", re.IGNORECASE)
SPELT = {"one": "1", "two": "2"}


@lru_cache(maxsize=8192)
def entry_name(written: str) -> str:
    role = ROLE.match(written)
    return SIGNPOST.sub("", written[role.end() :] if role else written)


def group_name(group: Option, written: str) -> str:
    """ "Must Choose 2 Turrets" is "Turrets", beside which the builder shows its limits."""
    name = written.strip()
    order = LEADING_ORDER.fullmatch(name) or TRAILING_LIMIT.fullmatch(name)
    if not order or PROVISO.search(order["what"]):
        return written
    if not is_enforced(group, name[: order.start("what")] + name[order.end("what") :]):
        return written
    what = order["what"].strip()
    return what[0].upper() + what[1:] if what else group.derive(by_members)


def is_enforced(group: Option, order: str) -> bool:
    """Where the data sets no such limit, the name is all that tells a player of it."""
    least, most = printed.limit(group, "min"), printed.limit(group, "max")
    numbers = {int(SPELT.get(each, each)) for each in NUMBER.findall(order.lower())}
    is_due = re.search("must|required", order, re.IGNORECASE)
    return numbers <= {least, most} and bool(least or not is_due)


def by_members(group: Option) -> str:
    members = list(group.choices.values())
    if printed.limit(group, "min") == printed.limit(group, "max") == 1:
        match members, group_default(group):
            case [one, other], _:
                return f"{entry_name(one.name)} or {entry_name(other.name)}"
            case [_, _, *_], Option(is_group=False) as usual:
                return f"{entry_name(usual.name)} or another"
    kinds = {kind_of(each) for each in members}
    return kinds.pop() if len(kinds) == 1 else "Options"


def kind_of(option: Option) -> str:
    if option.traits.unit:
        return "Units"
    if option.traits.models:
        return "Models"
    is_weapon = any("weapon" in each.type_name.casefold() for each in printed.profiles(option))
    return "Weapons" if is_weapon else "Options"
