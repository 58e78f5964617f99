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
from rules.games.modern.reading.who import Run, Sort, Who, run_of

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
        mended = tuple(word for (word,) in nearest)
        return mended if consists_of(mended, self.keywords) else None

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

    def fits(self, who: Who) -> bool:
        return any(self.is_of(sort, loosely=False) for sort in who.sorts)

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


def of_unit(unit: Unit) -> Keywords:
    """It has the keywords of all its models."""
    runs = frozenset((run_of(unit.node.option.name), *categories_of(unit.nodes)))
    wounds = max(map(wounds_of, unit.models), default=0)
    return Keywords(lexicon_of(unit.force.codex), runs, wargear_of(unit.nodes[1:]), wounds)


def of_datasheet(codex: Codex, name: Run) -> Keywords:
    """Of a unit that the list need not have."""
    lexicon = lexicon_of(codex)
    option = lexicon.units.get(name := lexicon.spelt(name) or name)
    categories = (run_of(codex.category_name(id)) for id in (option.categories if option else ()))
    return Keywords(lexicon, frozenset((name, *categories)))


def of_models(unit: Unit, whole: Keywords) -> list[tuple[Model, Keywords]]:
    """Each has the unit's own keywords, but not those that the data gives to another of them."""
    nodes = [node for node in unit.nodes if node.option.traits.models]
    if len(nodes) < 2 or len(nodes) != len(unit.models):
        return [(it, whole.plus(*names_of(it))) for it in unit.models]
    within = {node: [node, *node.walk()] for node in nodes}
    common = set(unit.nodes).difference(*within.values())
    title = run_of(unit.node.option.name)
    is_ones_own = any(
        run_of(model.name) == title for model in unit.models
    )  # Ghazghkull, not Makari
    shared = {title, *categories_of(common)} - ({title} if is_ones_own else set())
    return [
        (model, Keywords(whole.lexicon, frozenset(runs), wargear_of(own), wounds_of(model)))
        for model, own in zip(unit.models, within.values(), strict=True)
        for runs in [(*shared, *categories_of(own), *names_of(model))]
    ]


def names_of(model: Model) -> list[Run]:
    return [run_of(model.name), run_of(ARMED.sub("", model.name))]
