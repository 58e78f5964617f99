"""The weapons that a model comes with, where the community's data leaves them out."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.army.unit import Model, Unit
from rules.games.classic.odds.armaments import StandardIssue, armaments, fits
from rules.games.classic.odds.arms import Arm, arm, by_name, key
from rules.games.classic.odds.labels import mention

TAGS = re.compile(r"\(.*?\)|\[.*?\]|\*")  # such as "(FW)"


def lacking(
    unit: Unit, model: Model, held: list[Arm], has_shield: bool, issued: Sequence[Arm] = ()
) -> list[Arm]:
    """`issued` is what the facts give it. A book in our own format says all that there is."""
    option = unit.node.option
    if option.codex.book.listing.format == "yaml":
        return []
    names = (unit.faction, option.name, model.name)
    path = "/".join(TAGS.sub("", each).strip() for each in names)
    found: list[Arm] = []
    known = issues(path, option.codex.army.edition)
    for issue in known:
        for name in missing(issue, [*held, *found]):
            found.append(arm(name, by_name(option, name)))
        in_hand = [each for each in (*held, *found) if not each.is_grenade]
        usual = [arm(name, by_name(option, name)) for name in issue.hands]
        free = len(usual) - len(in_hand) - has_shield
        sorts = {each.sort for each in in_hand}
        found += [each for each in usual if each.sort not in sorts][: max(0, free)]
    if not any(issue.hands for issue in known):  # which allow for what it has swapped
        present = {key(each.name) for each in (*held, *found)}
        found += (each for each in issued if key(each.name) not in present)
    return found


@lru_cache(maxsize=1024)
def issues(path: str, edition: str) -> tuple[StandardIssue, ...]:
    known = armaments().standard_issue
    return tuple(it for it in known if it.edition in (None, edition) and fits(it.of, path))


def missing(issue: StandardIssue, held: list[Arm]) -> Iterator[str]:
    for line in issue.has:
        first, *others = line.split(" | ")
        name, number = mention(first)
        keys = [key(each) for each in (name, *others)]
        present = sum(any(it in key(each.name) for it in keys) for each in held)
        yield from [name] * ((number or 1) - present)
