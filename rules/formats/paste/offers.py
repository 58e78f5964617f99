"""What a unit offers, by the names that players give it."""

import re
from collections import Counter, deque
from collections.abc import Iterator
from functools import cache

from codex.schema import Option, Rule
from rules.engine.categories import candidate
from rules.engine.infos import items_of
from rules.engine.quotes import compulsory
from rules.engine.tree import Node
from rules.engine.visibility import is_hidden, name_of
from rules.formats.paste.matching import EXACT, MINOR, SURE, Dialect, Match, NameIndex
from rules.formats.paste.words import MORE, Words, stem, stems, stems_of
from rules.games.shorthand import Shorthand

Path = tuple[Option, ...]

DEEPEST = 4  # people name a sergeant's sword as the squad's
MOST_PATHS = 3_000
HIDDEN = 1.5  # for an option that is not on offer
DETOUR, PAID_DETOUR = 0.3, 0.6  # for each that has to be taken on the way to it
CARRYING = re.compile(r" (?:w/ ?|with )", re.I)


@cache
def dialect_for(shorthand: Shorthand) -> Dialect:
    return Dialect(shorthand)


def dialect_of(option: Option) -> Dialect:
    return dialect_for(option.codex.game.shorthand)


def vocabulary(root: Option) -> frozenset[str]:
    """The words and the whole names of a codex's entries."""
    names = {stems_of(name) for name in {each.name for each in root.codex.all_entries.values()}}
    return frozenset(word for name in names for word in (*name, "".join(name)))


def index_for(option: Option, named: list[tuple[str, Path]], minor: str = "") -> NameIndex[Path]:
    known = option.codex.root.derive(vocabulary)
    minor = f"{option.codex.army.faction} {minor}"
    return NameIndex(named, dialect_of(option), minor, known.__contains__)


def reach(option: Option) -> NameIndex[Path]:
    """Its options and theirs, the nearest first, short of those of other units."""
    paths: list[Path] = []
    waiting: deque[Path] = deque((each,) for each in option.choices.values())
    while waiting and len(paths) < MOST_PATHS:
        paths.append(path := waiting.popleft())
        if len(path) < DEEPEST and path[-1].choices and not path[-1].traits.unit:
            waiting += ((*path, each) for each in path[-1].choices.values())
    named = [(name, path) for path in paths for name in names_of(path)]
    return index_for(option, named, option.name if option.traits.unit else "")


def names_of(path: Path) -> Iterator[str]:
    """A "Veteran w/ Flamer" answers to "Flamer", unless that is an option of its own."""
    option = path[-1]
    yield option.name
    for change in option.modifiers.get("name", ()):  # as it may be called once it is armed
        if change.action in ("set", "append") and option.traits.models:
            yield (option.name + change.joiner) * (change.action == "append") + change.value
    bearer, *carried = CARRYING.split(option.name, 1)
    if carried and stems_of(carried[0]) not in (
        stems_of(it.name) for it in option.choices.values()
    ):
        yield carried[0] if option.traits.models else f"({bearer}) {carried[0]}"
    if carried and option.traits.models:
        yield bearer
    if option.groups and option.parent and option.name in option.parent.derive(told_by_group):
        yield f"{option.name} ({option.groups[-1].name})"


def told_by_group(option: Option) -> frozenset[str]:
    """The options that several of its groups have, or that are named without their mounting."""
    names = Counter(each.name for each in option.choices.values())
    mountings = dialect_of(option).mountings
    grouped = (each for each in option.choices.values() if each.groups)
    return frozenset(
        each.name
        for each in grouped
        if names[each.name] > 1 or not mountings.isdisjoint(stems_of(each.groups[-1].name))
    )


def usual(option: Option) -> frozenset[Option]:
    """What it has if nothing is said."""
    own = [each for each, _ in option.derive(compulsory)]
    return frozenset(own).union(*(each.derive(usual) for each in own if not each.traits.unit))


def standard_issue(option: Option) -> NameIndex[Path]:
    """Its rules and profiles, and the headings of its options: to name one asks for nothing."""
    holders = (option, *sorted(option.derive(usual), key=lambda each: each.id))
    shown = ((it, each) for each in holders for it in each.derive(items_of))
    named = [
        (it.info.name, (each,)) for it, each in shown if not any(hidden for hidden, _ in it.gates)
    ]
    return index_for(option, [*named, *((rule, (option,)) for rule in option.traits.rules)])


def visit(option: Option) -> None:
    """Work out what every reading of this unit needs, which its codex then keeps."""
    option.derive(reach)
    option.derive(standard_issue)


def headings(option: Option) -> frozenset[Words]:
    return frozenset(stems_of(each.name) for each in option.through_groups() if each.is_group)


def chain(holder: Node, path: Path) -> list[Node]:
    nodes = [holder]
    for option in path:
        nodes.append(candidate(nodes[-1], option))
    return nodes[1:]


def hindrance(holder: Node, path: Path) -> float:
    free = holder.option.derive(usual)
    steps = (each for each in path[:-1] if each not in free and not each.traits.models)
    detours = sum(PAID_DETOUR if any(each.costs.values()) else DETOUR for each in steps)
    return HIDDEN * any(map(is_hidden, chain(holder, path))) + detours


class Offers:
    """For one reading, so that each name is looked for once in each place."""

    def __init__(self) -> None:
        self.found: dict[tuple[Option, Words, bool, bool], list[Match[Path]]] = {}

    def find(
        self, holder: Node, typed: Words, misnamed: bool = False, every: bool = False
    ) -> list[Match[Path]]:
        """It stops at the very name, unless `every` near one is wanted."""
        key = holder.option, typed, misnamed, every
        if key not in self.found:
            matches = self.literally(holder, typed)
            if every or not matches or matches[0].cost >= EXACT or self.is_leaders(matches[0]):
                loose = holder.option.derive(reach).find(typed, misnamed)[:12]
                matches += (self.hindered(holder, each) for each in loose)
            matches = matches or self.own_models(holder, typed)
            self.found[key] = sorted(matches, key=lambda each: each.cost)
        return self.found[key]

    def own_models(self, holder: Node, typed: Words) -> list[Match[Path]]:
        """The "Space Marine" of a Tactical Squad, as "Tactical Marines" or "extra Marines"."""
        told = MORE.union(stems_of(holder.option.name))
        left = tuple(word for word in typed if stem(word) not in told)
        found = self.find(holder, left) if 0 < len(left) < len(typed) else []
        models = (it for it in found if it.cost < SURE and it.found[0][-1].traits.models)
        return [each._replace(cost=each.cost + MINOR) for each in models]

    def is_leaders(self, match: Match[Path]) -> bool:
        return all(len(path) > 1 for path in match.found)

    def literally(self, holder: Node, typed: Words) -> list[Match[Path]]:
        found = [self.hindered(holder, each) for each in holder.option.derive(reach).exactly(typed)]
        return sorted(found, key=lambda each: each.cost) or self.renamed(holder, typed)

    def hindered(self, holder: Node, match: Match[Path]) -> Match[Path]:
        least = HIDDEN * 2
        for path in match.found[:8]:
            if not (least := min(least, hindrance(holder, path))):
                break
        return match._replace(cost=match.cost + least)

    def renamed(self, holder: Node, typed: Words) -> list[Match[Path]]:
        """By a modifier, or for a sheet."""
        options = holder.option.choices.values()
        changeable = (each for each in options if "name" in each.modifiers or each.traits.called)
        return [
            Match(0, each.name.strip(), [(each,)])
            for each in changeable
            if stems(typed)
            in (stems_of(name_of(candidate(holder, each))), stems_of(each.traits.called))
        ]

    def apart(self, holder: Node, typed: Words, most: float = 1.7) -> list[tuple[float, Words]]:
        """Words with nothing between them as several names, or nothing if they are not that."""
        best: dict[int, list[tuple[float, Words]]] = {0: []}
        for end in range(1, len(typed) + 1 if len(typed) <= 16 else 0):
            ways = []
            for start in range(max(0, end - 5), end):
                found = self.find(holder, typed[start:end]) if start in best else []
                if found and found[0].cost <= most:
                    ways.append([*best[start], (found[0].cost, typed[start:end])])
            if ways:
                best[end] = min(ways, key=lambda way: sum(cost + 0.5 for cost, _ in way))
        return best.get(len(typed), [])


def rule_names(root: Option) -> frozenset[str]:
    """Of a codex, as an export lists them among a unit's wargear."""
    codex = root.codex
    infos = [info for book in codex.books for info in (*book.info, *book.shared_info)]
    infos += (info for entry in codex.all_entries.values() for info in entry.info)
    names = [each.name for each in infos if isinstance(each, Rule)]
    names += (each.name for each in root.choices.values() if each.traits.army_wide)
    return frozenset("".join(stems_of(each)) for each in names)
