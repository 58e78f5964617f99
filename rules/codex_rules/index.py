"""A codex's rules by what brings them, and the record that answers for each of its sentences."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from codex.schema import Codex, CodexRule, ForceEntry, Option, Profile, Rule
from codex.schema.codex_rule import EVERY_DETACHMENT
from rules.codex_rules.names import folded, forms, is_among, pattern
from rules.engine.infos import flatten, items_of

Kind = Literal["acted on", "ignored", "unchecked", "uncovered"]
KINDS: tuple[Kind, ...] = ("acted on", "ignored", "unchecked", "uncovered")

# Files break lines in mid-sentence too.
BREAK = re.compile(r"(?<=[.!?])\s+(?![a-z])|\n\s*(?![a-z\s])")


class Sentence(NamedTuple):
    rule: str
    text: str
    kind: Kind


class Brought(NamedTuple):
    what: CodexRule | Sentence  # a sentence only where it is not checked
    name: str  # of the rule
    printed: str = ""  # the id of the text that must show for it to hold


class ByName:
    def __init__(self) -> None:
        self.exact: dict[str, list[CodexRule]] = defaultdict(list)
        self.wild: list[tuple[str, str, CodexRule]] = []  # each with its longest fixed part

    def add(self, name: str, rule: CodexRule) -> None:
        if "*" in (like := pattern(name)):
            self.wild.append((max(like.split("*"), key=len), like, rule))
        else:
            self.exact[like].append(rule)

    def __getitem__(self, name: str) -> list[CodexRule]:
        found: list[CodexRule] = []
        for form in sorted(forms(name)):
            found += self.exact.get(form, ())
            found += (
                it for part, like, it in self.wild if part in form and fnmatchcase(form, like)
            )
        return list(dict.fromkeys(found))


class Index:
    def __init__(self, root: Option) -> None:
        self.codex = root.codex
        self.by_rule, self.by_owner = ByName(), ByName()
        self._by_force: dict[str, tuple[Brought, ...]] = {}
        for rule in root.derive(rules_for):
            for name in rule.rule:
                self.by_rule.add(name, rule)
            for path in () if rule.is_record else rule.of:
                self.by_owner.add(path.rpartition(">")[2], rule)

    def sentences(self, info: Profile | Rule, owner: str) -> Iterator[Sentence]:
        """Those that bear on building an army. `owner` is empty for a text that no entry prints."""
        texts = [info.text] if isinstance(info, Rule) else [c.value for c in info.characteristics]
        found = [it for text in texts for it in self.codex.game.building_sentences(info.name, text)]
        if not found:
            return
        records = [it for it in self.by_rule[info.name] if speaks_for(it, owner)]
        alone = len(set(found)) == 1
        whole = [it for it in records if not it.says and (alone or it.enforced_by == "rulebook")]
        for text in found:
            words = folded(text)
            quoting = [it for it in records if any(folded(few) in words for few in it.says)]
            yield Sentence(info.name.strip(), text, kind_of(quoting or whole))

    def printed_by(self, infos: Iterable[Profile | Rule], owner: str) -> Iterator[Brought]:
        for info in infos:
            for rule in self.by_rule[info.name]:
                if not (rule.of or rule.is_record):
                    yield Brought(rule, info.name.strip(), info.id)
            for sentence in self.sentences(info, owner):
                if sentence.kind in ("unchecked", "uncovered"):
                    yield Brought(sentence, sentence.rule, info.id)

    def of_force(self, entry: ForceEntry) -> tuple[Brought, ...]:
        if entry.id not in self._by_force:
            codex = self.codex
            named = self.by_owner[entry.name] + self.by_owner.exact.get(EVERY_DETACHMENT, [])
            own = (item.info for item in flatten(entry.info, codex))
            common = (item.info for book in codex.offering for item in flatten(book.info, codex))
            self._by_force[entry.id] = (
                *(Brought(rule, rule.rule[0]) for rule in dict.fromkeys(named)),
                *self.printed_by(own, entry.name),
                # A book's own texts are often a glossary, of rules that only some units have.
                *(
                    each
                    for each in self.printed_by(common, "")
                    if isinstance(each.what, Sentence) or each.what.units
                ),
            )
        return self._by_force[entry.id]


def split(text: str) -> list[str]:
    return [" ".join(each.split()) for each in BREAK.split(text) if each.strip()]


def rules_for(root: Option) -> list[CodexRule]:
    codex = root.codex
    titles = " ".join(book.listing.name for book in codex.books if book is not codex.core)
    written = (rule for book in codex.books for rule in book.codex_rules)
    return [
        rule
        for rule in (*codex.game.codex_rules(codex), *written)
        if rule.edition in ("", codex.game.id) and rule.book.casefold() in titles.casefold()
    ]


def speaks_for(rule: CodexRule, owner: str) -> bool:
    if not (rule.of and owner) or EVERY_DETACHMENT in map(pattern, rule.of):
        return True
    return any(is_among(path.rpartition(">")[2], forms(owner)) for path in rule.of)


def kind_of(records: list[CodexRule]) -> Kind:
    if not records:
        return "uncovered"
    if any(each.unchecked for each in records):
        return "unchecked"
    return "ignored" if all(each.ignored for each in records) else "acted on"


def index_of(codex: Codex) -> Index:
    return codex.root.derive(Index)


def leads_to(path: str, option: Option) -> bool:
    *outer, name = path.split(">")
    around: set[str] = set()
    above: Option | None = option
    while outer and above:
        around.update(*(forms(each.name) for each in (*above.groups, above.parent) if each))
        above = above.parent
    return is_among(name, forms(option.name)) and all(is_among(it, around) for it in outer)


def brought_by(option: Option) -> tuple[Brought, ...]:
    """Nothing, for nearly every option."""
    index = index_of(option.codex)
    found = [
        Brought(rule, rule.rule[0])
        for rule in index.by_owner[option.name]
        if any(leads_to(path, option) for path in rule.of)
    ]
    if option.info:
        found += index.printed_by((item.info for item in option.derive(items_of)), option.name)
    return tuple(found)
