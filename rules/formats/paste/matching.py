"""How far a typed name is from each of the data's. A cost of nought is the very name."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rules.formats.paste.words import COLLECTIVE, NAMES_KEPT, Words, stems, stems_of, words_of
from rules.games.shorthand import Shorthand

T = TypeVar("T")

EXACT = 0.1  # below this, no other name is thought of
SURE = 1.0  # and below this, it goes without saying
FAIR = 1.9  # below this it is a part of the name, with nothing wrong in it
OTHER_NUMBER, EXPANDED = 0.02, 0.02  # a plural for a singular; shorthand, for each of its meanings
MINOR, SLIP, CLIPPED, SHUFFLED, INITIALS = 0.2, 0.4, 0.5, 0.1, 0.8
LEFT_OUT, MORE_LEFT_OUT = 1.2, 0.2  # the first telling word of a name, and each further one
MISNAMED = 2.5  # one word is wrong, and the others fit no other name
MOST_WORDS = 12
MOST_VARIANTS = 12
WORDS_KEPT = 128  # typed ones, by each index
ASIDE = re.compile(
    r"\([^)]*\)|\[[^\]]*\]|^[^:]{1,30}:(?=.*\w)|, .*| - .*|\b[A-Z]{1,3}-?\d+\S*|^\d+"
)


class Stemmed(NamedTuple):
    stems: Words
    asides: frozenset[str]  # its words in brackets, an epithet, a heading or a model number


@lru_cache(maxsize=NAMES_KEPT)
def name_of(written: str) -> Stemmed:
    whole, plain = stems_of(written), stems_of(ASIDE.sub(" ", written))
    return Stemmed(whole, frozenset(whole) - frozenset(plain or whole))


class Match(NamedTuple, Generic[T]):
    cost: float
    name: str
    found: list[T]


class Dialect:
    """A game's shorthand, ready for use."""

    def __init__(self, *shorthands: Shorthand) -> None:
        self.meanings: dict[str, list[list[Words]]] = {}
        for each in shorthands:
            for typed, meant in each.words.items():
                for spelling in typed.split(","):
                    known = self.meanings.setdefault("".join(stems_of(spelling)), [])
                    known += ([*map(stems_of, it.split("|"))] for it in meant.split(","))
        self.minor = COLLECTIVE.union(*(stems_of(" ".join(each.minor)) for each in shorthands))
        self.idle = {"".join(stems_of(name)) for each in shorthands for name in each.idle}
        self.mountings = {word for it in shorthands for word in stems_of(" ".join(it.mountings))}
        self.mastery = {stems_of(each.mastery) for each in shorthands if each.mastery}

    def variants(self, typed: Words) -> list[tuple[float, Words]]:
        """As typed, and with its shorthand written out."""
        if len(typed) > MOST_WORDS:
            return [(0, typed)]
        return sorted(islice(self.expansions(typed), 8 * MOST_VARIANTS))[:MOST_VARIANTS]

    def expansions(self, typed: Words) -> Iterator[tuple[float, Words]]:
        if not typed:
            yield 0, ()
            return
        for cost, rest in self.expansions(typed[1:]):
            yield cost, (typed[0], *rest)
        for size in range(min(len(typed), 4), 0, -1):
            for place, equals in enumerate(self.meanings.get("".join(typed[:size]), ())):
                for cost, rest in self.expansions(typed[size:]):
                    yield from ((cost + EXPANDED + place / 1000, it + rest) for it in equals)

    def is_idle(self, typed: Words) -> bool:
        return any("".join(words) in self.idle for _, words in self.variants(stems(typed)))

    def level_in(self, typed: Words) -> int | None:
        """The mastery that these words ask for."""
        for _, words in self.variants(stems(typed)):
            if words[:-1] in self.mastery and words[-1].isdecimal():
                return int(words[-1][:3])
        return None


def is_slip(typed: str, word: str) -> bool:
    if min(len(typed), len(word)) < 3 or max(len(typed), len(word)) < 4 or typed.isdecimal():
        return False
    allowed = 1 if len(word) < 7 or typed[0] != word[0] else 2 if len(word) < 11 else 3
    return OSA.distance(typed, word, score_cutoff=allowed) <= allowed


def initials_of(written: str, minor: frozenset[str]) -> set[str]:
    """With its small words and without, and of the first thing that it names."""
    name = name_of(written)
    plain = [word for word in name.stems if word not in name.asides]
    linked = re.findall(r"[^\W\d_]+", ASIDE.sub(" ", written.casefold().replace("'", "")))
    first = stems_of(re.split(r" (?:and|with|w/|&) ", written, flags=re.I)[0])
    ways = (plain, [word for word in plain if word not in minor], linked, first)
    return {"".join(word[0] for word in words) for words in ways if len(words) > 1}


def nothing_known(word: str) -> bool:
    return False


class NameIndex(Generic[T]):
    def __init__(
        self,
        named: Iterable[tuple[str, T]],
        dialect: Dialect,
        minor: str = "",
        is_word: Callable[[str], bool] = nothing_known,
    ) -> None:
        """`minor` holds words that tell nothing apart here, such as the army's name. What `is_word`
        knows, a word or a whole name, is never taken for a slip of another."""
        self.dialect, self.is_word = dialect, is_word
        self.minor = dialect.minor | set(stems_of(minor))
        self.things: dict[str, list[T]] = {}
        self.spellings: dict[str, str] = {}
        for written, thing in named:
            spelling = self.spellings.setdefault(written.strip().casefold(), written.strip())
            self.things.setdefault(spelling, []).append(thing)
        self.by_key: dict[str, list[str]] = {}
        self.by_stem: dict[str, list[str]] = {}
        for written in self.things:
            whole = stems_of(written)
            self.by_key.setdefault("".join(whole), []).append(written)
            for word in dict.fromkeys(whole):
                self.by_stem.setdefault(word, []).append(written)
        self.places = {written: place for place, written in enumerate(self.things)}
        self.vocabulary = list(self.by_stem)
        self._like: dict[str, list[str]] = {}

    def named(self, written: str) -> list[T]:
        return self.things.get(self.spellings.get(written.strip().casefold(), ""), [])

    def exactly(self, typed: Words) -> list[Match[T]]:
        found = self.by_key.get("".join(stems(typed)), ()) if typed else ()
        costs = ((OTHER_NUMBER * (words_of(each) != typed), each) for each in found)
        return [Match(cost, each, self.things[each]) for cost, each in sorted(costs)]

    def find(self, typed: Words, misnamed: bool = False) -> list[Match[T]]:
        """The nearest first. `misnamed` allows for one word that is plain wrong."""
        if not 0 < len(typed) <= MOST_WORDS:
            return self.exactly(typed)
        costs = {each.name: each.cost for each in self.exactly(typed)}
        for extra, variant in self.dialect.variants(stems(typed)):
            for cost, written in self.costs(variant):
                costs.setdefault(written, cost + extra + OTHER_NUMBER)
                costs[written] = min(costs[written], cost + extra + OTHER_NUMBER)
        if not costs:
            costs = dict.fromkeys(self.by_initials(typed), INITIALS)
        if not costs and misnamed:
            costs = dict.fromkeys(self.but_for_a_word(stems(typed)), MISNAMED)
        ranked = sorted(costs, key=costs.__getitem__)
        return [Match(costs[each], each, self.things[each]) for each in ranked]

    def costs(self, typed: Words) -> Iterator[tuple[float, str]]:
        yield from ((0, each) for each in self.by_key.get("".join(typed), ()))
        telling = [word for word in typed if word not in self.minor] or typed
        joined = self.names_with(one + other for one, other in pairwise(typed))
        each_word = [self.names_with(self.words_like(word)) for word in telling]
        # Two words that were typed apart may be one, so a name may lack a word like the second.
        names = set.intersection(*each_word) | joined
        names |= set.union(*each_word) if len(typed) == 2 else set()
        for written in sorted(names, key=self.places.__getitem__):
            if (cost := self.cost(typed, name_of(written))) is not None:
                yield cost, written

    def names_with(self, words: Iterable[str]) -> set[str]:
        return {written for word in words for written in self.by_stem.get(word, ())}

    def words_like(self, typed: str) -> list[str]:
        """A wide net: `cost` has the last word."""
        if (found := self._like.get(typed)) is None:
            near = process.extract(
                typed, self.vocabulary, scorer=fuzz.ratio, score_cutoff=66, limit=8
            )
            found = [word for word, *_ in near] + self.by_start.get(typed[:3], [])
            found += (it for it in self.vocabulary if it.endswith(typed)) if len(typed) > 4 else ()
            if len(self._like) >= WORDS_KEPT:
                self._like.clear()
            self._like[typed] = found
        return found

    @cached_property
    def by_start(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in self.vocabulary:
            found.setdefault(word[:3], []).append(word)
        return found

    def cost(self, typed: Words, name: Stemmed) -> float | None:
        left: list[str | None] = list(name.stems)
        cost, dropped, last, place = 0.0, 0, -1, 0
        while place < len(typed):
            if found := self.meet(typed[place : place + 2], left, typed):
                extra, used, at, taken = found
                cost += extra + SHUFFLED * (at < last)
                left[at : at + taken] = [None] * taken
                last, place = at, place + used
            elif typed[place] in self.minor:
                cost += LEFT_OUT * (typed[place] in self.dialect.mountings)
                dropped, place = dropped + 1, place + 1
            else:
                return None
        met = [word for word, rest in zip(name.stems, left, strict=True) if rest is None]
        missing = [word for word in left if word]
        telling = [word for word in missing if word not in self.minor and word not in name.asides]
        anchored = any(word not in self.minor and not word.isdecimal() for word in met)
        if not met or (not anchored and (telling or dropped > len(met))):
            return None
        if dropped and not anchored and missing:
            return None
        cost += MINOR * min(3, dropped + len(missing) - len(telling))
        if telling:
            strange = sum(word not in COLLECTIVE and word not in name.stems for word in typed)
            if dropped and strange and self.is_word("".join(typed)):
                return None
            cost += LEFT_OUT + MORE_LEFT_OUT * (len(telling) - 1) + bool(dropped and strange)
        return cost

    def meet(
        self, typed: Words, left: list[str | None], whole: Words
    ) -> tuple[float, int, int, int] | None:
        """The cost, how many typed words it uses, and where and how many of the name's."""
        word = typed[0]
        if len(typed) > 1 and (both := "".join(typed)) in left:
            return 0, 2, left.index(both), 1
        if word in left:
            return 0, 1, left.index(word), 1
        pairs = [a and b and a + b for a, b in pairwise(left)]
        if word in pairs:
            return 0, 1, pairs.index(word), 2
        known = self.is_word(word) or word in self.dialect.meanings
        for at, other in enumerate(left):
            if not other or other in whole:
                continue
            is_broken = len(typed) > 1 and len(typed[1]) > 2 and typed[1] not in left
            if is_broken and is_slip("".join(typed), other):
                return SLIP, 2, at, 1
            if not known and is_slip(word, other):
                return SLIP, 1, at, 1
            if len(word) > 2 + known and other.startswith(word) and not word.isdecimal():
                return CLIPPED + known * SLIP, 1, at, 1
            if len(word) > 4 and not known and other.endswith(word):
                return LEFT_OUT, 1, at, 1
        for at, pair in enumerate(pairs):
            if pair and not known and is_slip(word, pair):
                return SLIP, 1, at, 2
        return None

    def by_initials(self, typed: Words) -> list[str]:
        letters = "".join(typed)
        if not 2 <= len(letters) <= 6 or len(typed) > 2 or self.is_word(letters):
            return []
        return self.initials.get(letters) or self.initials.get(letters.removesuffix("s"), [])

    @cached_property
    def initials(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for written in self.things:
            for letters in initials_of(written, self.minor):
                found.setdefault(letters, []).append(written)
        return found

    def but_for_a_word(self, typed: Words) -> list[str]:
        if len(typed) < 2 or self.is_word("".join(typed)) or any(map(str.isdecimal, typed)):
            return []
        found = set()
        for place in range(len(typed)):
            rest = typed[:place] + typed[place + 1 :]
            if all(word in self.minor for word in rest) or self.by_key.get("".join(rest)):
                return []  # the odd word may well mean something of its own
            found |= {n for n in self.by_stem.get(rest[0], ()) if set(rest) < set(stems_of(n))}
        return list(found) if len({stems_of(each) for each in found}) == 1 else []

    def nearest(self, name: str) -> list[str]:
        typed = name[:80].casefold()
        found = process.extract(
            typed, list(self.things), processor=str.casefold, limit=12, score_cutoff=60
        )
        return sorted(
            (each for each, _, _ in found), key=lambda it: -fuzz.ratio(typed, it.casefold())
        )[:3]


def contenders(matches: Iterable[Match[T]]) -> list[Match[T]]:
    """Those that are about as near as the nearest. A name that only adds words to a nearer one
    is not, and neither is any beside the very name."""
    found: list[Match[T]] = []
    for match in sorted(matches, key=lambda each: each.cost):
        best = found[0].cost if found else match.cost
        if match.cost >= (
            best + 0.0005 if best < EXACT else LEFT_OUT if best < 0.5 else best + SURE
        ):
            break
        words = set(stems_of(match.name))
        if not any(set(stems_of(it.name)) < words and it.cost < match.cost for it in found):
            found.append(match)
    return found
