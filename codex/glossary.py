"""The text of a rule that a unit has by name alone: from its type, a character or a weapon."""

from collections.abc import Iterable, Iterator, Sequence

from codex.readers.yaml import bundled_core
from codex.schema import Book, Codex, Option, Profile, Rule
from codex.schema.info import is_weapon
from rules.engine.rule_index import rules_named
from rules.words import comparable, without_parameter


def key(name: str, codex: Codex) -> str:
    return without_parameter(codex.game.spell(name)).casefold()


def written_rules(book: Book) -> Iterator[Rule]:
    return (i for i in (*book.info, *book.shared_info) if isinstance(i, Rule) and i.text.strip())


def glossary(root: Option) -> dict[str, Rule]:
    codex = root.codex
    rules = [rule for book in reversed(codex.books) for rule in written_rules(book)]
    # A formation may have its own take on a rule, under a name such as "Fleet*".
    rules.sort(key=lambda rule: comparable(rule.name) == comparable(codex.game.spell(rule.name)))
    # Community data may give a page number and no more.
    ours = written_rules(bundled_core(codex.game.bundled)) if codex.game.bundled else ()
    indexed = [rule for rule in (*ours, *rules) if rule.indexed]
    named = [(alias, rule) for rule in indexed for alias in rule.aliases]
    named += ((rule.name, rule) for rule in indexed)
    return {codex.game.spell(name).casefold(): rule for name, rule in named}


def spoken_of(profiles: Sequence[Profile], codex: Codex) -> list[Rule]:
    """The rules in a weapon's Type, or in New Recruit's keywords and texts."""
    known = codex.root.derive(glossary)
    columns = (each for profile in filter(is_weapon, profiles) for each in profile.characteristics)
    words = (word for each in columns if each.name == "Type" for word in each.value.split(","))
    typed = (known.get(key(word, codex)) for word in words)
    return [*filter(None, typed), *rules_named(profiles, codex)]


def explained(
    rules: Iterable[Rule], names: Iterable[str], codex: Codex, profiles: Sequence[Profile] = ()
) -> Iterator[Rule]:
    """These rules, those of these names and those that these profiles speak of, each with the best
    text that there is."""
    known = codex.root.derive(glossary)
    told = set()
    for rule in rules:
        told.add(key(rule.name, codex))
        yield rule if rule.text.strip() else known.get(key(rule.name, codex), rule)
    named = [known[each] for name in names if (each := key(name, codex)) in known]
    named += spoken_of(profiles, codex)
    yield from (rule for rule in named if key(rule.name, codex) not in told)
