"""A unit's or a model's keywords, and whether a rule speaks of it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache

from codex.schema import Codex, Option
from rules.army.unit import Model, Unit
from rules.engine.tree import Node
from rules.games.modern.allies import factions_of, is_in_its_own_book
from rules.games.modern.reading.who import Run, Sort, Who, run_of

CHARACTER = run_of("Character")
SQUAD = ("squad",)  # which texts add to a name, or leave off
ARMED = re.compile(r" (?:w/|with |\().*")  # "Boy w/ Slugga and choppa"
SEVERAL = re.compile(r",| and | & | w/ | with ")


def consists_of(run: Run, keywords: Collection[Run]) -> bool:
    """ "Orks Infantry" is two keywords and "Mega Armour" one, which only the data can tell."""
    ends = [0]
    for end in range(1, len(run) + 1):
        if any(run[start:end] in keywords for start in ends):
            ends.append(end)
    return ends[-1] == len(run)


class Lexicon:
    """All the keywords of a codex, and the names of its units."""

    def __init__(self, root: Option) -> None:
        self.units = {run_of(it.name): it for it in root.choices.values() if it.traits.unit}
        self.keywords = {*self.units, *(run_of(it.name) for it in root.codex.categories.values())}
        self.words = sorted({word for run in self.keywords for word in run})
        self.in_one_word = {"".join(run): run for run in self.keywords}  # "Exo-frame", "Exoframe"
        self.spelt = lru_cache(maxsize=1024)(self._spelt)

    def _spelt(self, run: Run) -> Run | None:
        """With a slip of the pen put right. None for what the codex does not have."""
        if consists_of(run, self.keywords):
            return run
        if alike := self.in_one_word.get("".join(run)):
            return alike
        nearest = (get_close_matches(word, self.words, 1, 0.85) or [word] for word in run)
        if consists_of(mended := tuple(word for (word,) in nearest), self.keywords):
            return mended
        other = run[:-1] if run[-1:] == SQUAD else run + SQUAD
        return other if other in self.units else None

    def datasheet(self, name: Run) -> Option | None:
        return self.units.get(self.spelt(name) or name)

    def knows(self, who: Who) -> bool:
        return all(self.spelt(sort.run) is not None for sort in who.sorts)


def lexicon_of(codex: Codex) -> Lexicon:
    return codex.root.derive(Lexicon)


@dataclass(frozen=True)
class Keywords:
    lexicon: Lexicon
    runs: frozenset[Run]
    wargear: frozenset[Run] = frozenset()
    wounds: int = 0
    bodyguard: Keywords | None = None
    datasheet: Run = ()

    def fits(self, who: Who) -> bool:
        return any(self.is_of(sort, loosely=False) for sort in who.sorts)

    def is_listed(self, who: Who) -> bool:
        """An item that is a datasheet's name may not mean others that have it as a keyword."""
        return any(
            self.is_of(sort, loosely=False)
            and (name not in self.lexicon.units or name == self.datasheet)
            for sort in who.sorts
            for name in [self.lexicon.spelt(sort.run)]
        )

    def resembles(self, who: Who) -> bool:
        """Also where a name that the data lacks is part of its own, as "Hammerhead" is."""
        return any(self.is_of(sort, loosely=True) for sort in who.sorts)

    def is_of(self, sort: Sort, loosely: bool) -> bool:
        run, host = self.lexicon.spelt(sort.run), self.bodyguard
        is_named = consists_of(sort.run if run is None else run, self.runs) or (
            loosely and run is None and {word for it in self.runs for word in it} >= set(sort.run)
        )
        return (
            is_named
            and (sort.wounds is None or self.wounds in sort.wounds)
            and (not sort.gear or sort.gear in self.wargear)
            and (not sort.bodyguard or any(host and host.is_of(it, True) for it in sort.bodyguard))
            and not any(self.is_of(each, loosely=True) for each in sort.unless)
        )

    def plus(self, *runs: Run) -> Keywords:
        return replace(self, runs=self.runs.union(runs))


def categories_of(nodes: Iterable[Node]) -> Iterator[Run]:
    """Homebrew states its types and keywords, where the community's data has categories."""
    for node in nodes:
        yield from (run_of(node.force.codex.category_name(id)) for id in node.categories)
        if stated := node.option.entry.traits:
            yield from map(run_of, (*stated.types, *stated.keywords))


def wargear_of(nodes: Iterable[Node]) -> frozenset[Run]:
    """One entry may name several items: "Pistol, power weapon and 1 relic shield"."""
    names = (part for it in nodes for part in (it.option.name, *SEVERAL.split(it.option.name)))
    return frozenset(tuple(word for word in run_of(it) if not word.isdigit()) for it in names)


def wounds_of(model: Model) -> int:
    figures = (it.value for line in model.profiles for it in line.characteristics if it.name == "W")
    written = re.match(r"\d{1,3}", next(figures, ""))
    return int(written[0]) if written else 0


def by_its_book(option: Option) -> tuple[Run, ...]:
    """The keywords that go without saying in "Imperium - Adeptus Astartes - Ultramarines", and
    that the data now and then forgets. A book may hold units of other factions than its last."""
    *wider, own = map(run_of, option.codex.name.split(" - "))
    if not is_in_its_own_book(option):
        return ()
    return tuple(wider) if factions_of(option) else (*wider, own)


def of_unit(unit: Unit) -> Keywords:
    """It has the keywords of all its models."""
    option = unit.node.option
    runs = frozenset((run_of(option.name), *categories_of(unit.nodes), *option.derive(by_its_book)))
    wounds = max(map(wounds_of, unit.models), default=0)
    lexicon, title = lexicon_of(unit.force.codex), run_of(option.name.partition(" (")[0])
    return Keywords(lexicon, runs, wargear_of(unit.nodes[1:]), wounds, datasheet=title)


def of_datasheet(codex: Codex, name: Run) -> Keywords:
    """Of a unit that the list need not have."""
    lexicon = lexicon_of(codex)
    name = lexicon.spelt(name) or name
    option = lexicon.units.get(name)
    categories = (run_of(codex.category_name(id)) for id in (option.categories if option else ()))
    return Keywords(lexicon, frozenset((name, *categories)), datasheet=name)


def of_models(unit: Unit, whole: Keywords) -> list[tuple[Model, Keywords]]:
    """Each has the unit's own keywords, but not those that the data gives to another of them."""
    nodes = [node for node in unit.nodes if node.option.traits.models]
    if len(nodes) < 2 or len(nodes) != len(unit.models):
        return [(it, whole.plus(*names_of(it))) for it in unit.models]
    within = {node: [node, *node.walk()] for node in nodes}
    common = set(unit.nodes).difference(*within.values())
    title = run_of(unit.node.option.name)
    shared = {title, *categories_of(common), *unit.node.option.derive(by_its_book)}
    if CHARACTER in whole.runs and any(run_of(it.name) == title for it in unit.models):
        shared.remove(title)  # it is Ghazghkull's own name, and not Makari's
    return [
        (model, Keywords(whole.lexicon, frozenset(runs), wargear_of(own), wounds_of(model)))
        for model, own in zip(unit.models, within.values(), strict=True)
        for runs in [(*shared, *categories_of(own), *names_of(model))]
    ]


def names_of(model: Model) -> list[Run]:
    return [run_of(model.name), run_of(ARMED.sub("", model.name))]
