"""The text of a rule that a unit has by name alone: from its type, a character or a weapon."""

from collections.abc import Iterable, Iterator
from functools import cache

from codex.folder import BUNDLED
from codex.readers import files, read_book
from codex.schema import Book, Codex, Option, Profile, Rule
from rules.army.shares import is_weapon
from rules.army.spelling import spell, without_parameter


def key(name: str) -> str:
    return without_parameter(spell(name)).casefold()


def written_rules(book: Book) -> Iterator[Rule]:
    return (i for i in (*book.info, *book.shared_info) if isinstance(i, Rule) and i.text.strip())


@cache
def our_summaries() -> tuple[Rule, ...]:
    """The community's 6th edition files give a page number and no more."""
    return tuple(written_rules(read_book(files.load(BUNDLED / "core.yaml"))))


def glossary(root: Option) -> dict[str, Rule]:
    codex = root.codex
    rules = [rule for book in reversed(codex.books) for rule in written_rules(book)]
    ours = our_summaries() if codex.army.edition == "6e" else ()
    return {spell(rule.name).casefold(): rule for rule in (*ours, *rules)}


def weapon_rules(profiles: Iterable[Profile]) -> Iterator[str]:
    for profile in filter(is_weapon, profiles):
        for column in profile.characteristics:
            if column.name == "Type":
                yield from column.value.split(",")


def explained(rules: Iterable[Rule], names: Iterable[str], codex: Codex) -> Iterator[Rule]:
    """These rules, and those of these names, each with the best text that there is."""
    known = codex.root.derive(glossary)
    told = set()
    for rule in rules:
        told.add(key(rule.name))
        yield rule if rule.text.strip() else known.get(key(rule.name), rule)
    yield from (known[name] for name in map(key, names) if name in known and name not in told)
