"""The rules that a weapon's keywords or an ability's text speak of, by name or by alias.

Only New Recruit's data is written to be read in this way.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from codex.schema import Codex, Option, Profile, Rule
from rules.markup import passages, unmarked
from rules.words import comparable

KEYWORD_COLUMNS = ("keywords", "special rules", "traits", "ability")
# "Melta 2", "Sustained Hits D3", "Breaching (5+)", and a rule's own "Breaching (X)".
PARAMETER = re.compile(r" ?\(.*| d?\d.*")
BRACKETED = re.compile(r"\[([^\[\]]{1,80})\]")


class RuleIndex:
    def __init__(self, root: Option) -> None:
        infos = (i for book in reversed(root.codex.books) for i in (*book.info, *book.shared_info))
        rules = [it for it in infos if isinstance(it, Rule) and it.indexed and it.text.strip()]
        self.aliases = {alias: rule for rule in rules for alias in rule.aliases}
        names = (*self.aliases.items(), *((rule.name, rule) for rule in rules))
        self.by_heading = {heading(name): rule for name, rule in names}
        self.by_name = {comparable(name): rule for name, rule in names}

    def meant(self, words: str) -> Rule | None:
        """A name that ends in a dash, as "Anti-" does, goes before other words."""
        name = heading(words)
        first, *rest = re.split("[- ]", name, maxsplit=1)
        found = self.by_name.get(comparable(words)) or self.by_heading.get(name)
        return found or (self.by_name.get(f"{first}-") if rest else None)

    def in_text(self, text: str) -> Iterator[Rule]:
        """Running words mean a rule only as an alias spells it, or "heavy" would bring Heavy."""
        yield from filter(None, map(self.meant, stressed(text)))
        for alias, rule in self.aliases.items():
            if alias in text and re.search(rf"(?<!\w){re.escape(alias)}(?!(?<=\w)\w)", text):
                yield rule


def heading(name: str) -> str:
    return PARAMETER.sub("", comparable(name))


@lru_cache(maxsize=2048)
def stressed(text: str) -> tuple[str, ...]:
    """What it puts in square brackets or in bold."""
    spans = (span for each in passages(text) for span in each.spans if "bold" in span.styles)
    listed = (word for each in BRACKETED.findall(unmarked(text)) for word in each.split(","))
    return (*listed, *(span.text for span in spans))


def rules_named(profiles: Iterable[Profile], codex: Codex) -> list[Rule]:
    """One step only: a rule that is brought in brings no more."""
    if not codex.new_recruit:
        return []
    index = codex.root.derive(RuleIndex)
    found: list[Rule] = []
    for column in (each for profile in profiles for each in profile.characteristics):
        if column.name.casefold() in KEYWORD_COLUMNS:
            found += filter(None, map(index.meant, unmarked(column.value).split(",")))
        else:
            found += index.in_text(column.value)
    return list({each.id: each for each in found}.values())
