"""Which of the things that the facts give a model it still has, beside what the list gave it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from codex.schema import Option
from codex.schema.info import is_weapon
from codex.schema.traits import Issued
from rules.games.classic.odds.arms import Arm, arm, by_name, key
from rules.games.classic.odds.weapons import read_profile
from rules.games.classic.traits.supplies import SUPPLIED


def arms_in(issued: Issued) -> list[Arm]:
    profiles = list(filter(is_weapon, issued.profiles))
    return [arm(issued.name, profiles)] * issued.number if profiles else []


def as_in_book(issued: Issued, option: Option) -> Issued:
    """The codex's own profile for it comes before ours."""
    theirs = (each for each in by_name(option, issued.name) if not each.id.startswith(SUPPLIED))
    return replace(issued, profiles=tuple(filter(read_profile, theirs)) or issued.profiles)


def in_free_hands(usual: Sequence[Issued], held: Sequence[Arm], has_shield: bool) -> list[Issued]:
    """A gun is taken to have replaced a gun, a pistol a pistol and a blade a blade."""
    in_hand = [each for each in held if not each.is_grenade]
    free = len(usual) - sum(1 + each.is_pair for each in in_hand) - has_shield
    sorts = {each.sort for each in in_hand}
    kept = [each for each in usual if sorts.isdisjoint(it.sort for it in arms_in(each))]
    return kept[: max(0, free)]


def lacking(carried: Sequence[Issued], held: Sequence[Arm]) -> Iterator[Issued]:
    names = [key(each.name) for each in held]
    for each in dict.fromkeys(carried):
        words = [key(name) for name in (each.name, *each.instead)]
        present = sum(any(word in name for word in words) for name in names)
        if present < each.number:
            yield replace(each, number=each.number - present)


def summed(issued: Iterable[Issued]) -> list[Issued]:
    alike: dict[tuple[str, int], list[Issued]] = defaultdict(list)
    for each in issued:
        alike[each.name.casefold(), each.bearers].append(each)
    return [replace(it[0], number=sum(each.number for each in it)) for it in alike.values()]
