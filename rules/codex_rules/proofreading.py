"""The names in our codex rules that mean nothing in the data, and so would never act."""

from collections.abc import Iterable, Iterator

from codex.schema import Codex, CodexRule, Profile, Rule
from codex.schema.codex_rule import EVERY_DETACHMENT
from codex.schema.phrases import STATES
from rules.codex_rules.index import rules_for
from rules.codex_rules.names import folded, forms, is_among
from rules.engine.infos import followed


class Names:
    """All that one codex has a name for."""

    def __init__(self, codex: Codex) -> None:
        entries = codex.all_entries.values()
        infos = [it for each in (*entries, *codex.all_forces.values()) for it in each.info]
        infos += (it for book in codex.books for it in book.info)
        self.printed = self.of(each.info.name for each in followed(infos, codex))
        infos += (it for book in codex.books for it in book.shared_info)
        self.texts: dict[str, set[str]] = {}
        for info, _ in followed(infos, codex):
            for form in forms(info.name):
                self.texts.setdefault(form, set()).add(text_of(info))
        named = (*entries, *codex.all_forces.values())
        self.owners = self.of((EVERY_DETACHMENT, *(each.name for each in named)))
        self.roles = self.of(each.name for each in codex.categories.values())
        own = self.of((*STATES, *codex.game.words_for_units(codex)))
        self.words = own.union(self.owners, self.roles, self.texts)

    @staticmethod
    def of(names: Iterable[str]) -> set[str]:
        return {form for name in names for form in forms(name)}

    def claims(self, rule: CodexRule) -> Iterator[tuple[str, bool]]:
        """Each thing that the rule takes the data to have, and whether this codex has it."""
        for name in rule.rule:
            if not (rule.of or rule.is_record):
                yield f'nothing prints "{name}", so it needs "of"', is_among(name, self.printed)
            elif rule.support == "data":
                yield f'no rule "{name}": give its "support"', is_among(name, self.texts)
        if rule.says:
            names = [it for it in self.texts if any(is_among(name, [it]) for name in rule.rule)]
            text = folded(" ".join(text for name in names for text in self.texts[name]))
            yield from ((f'it never says "{few}"', folded(few) in text) for few in rule.says)
        for step in (step.strip() for path in rule.of for step in path.split(">")):
            yield f'no entry "{step}"', is_among(step, self.owners)
        for name in (*(term.name for _, term in rule.terms() if term.name), *rule.grants):
            yield f'nothing is called "{name}"', is_among(name.partition(" (")[0], self.words)
        for role in filter(None, (rule.role, rule.may_be)):
            yield f'no role "{role}"', is_among(role, self.roles)


def text_of(info: Profile | Rule) -> str:
    return info.text if isinstance(info, Rule) else " ".join(c.value for c in info.characteristics)


class Proofreader:
    """A name is good if any one of the books that its rule holds for has it."""

    def __init__(self) -> None:
        self.met: dict[CodexRule, dict[str, bool]] = {}

    def read(self, codex: Codex) -> None:
        names = Names(codex)
        for rule in rules_for(codex.root):
            met = self.met.setdefault(rule, {})
            if not met or not all(met.values()):
                for claim, holds in names.claims(rule):
                    met[claim] = holds or met.get(claim, False)

    def faults(self, written: Iterable[CodexRule]) -> Iterator[str]:
        for rule in written:
            met = self.met.get(rule, {'no book fits its "edition" and "book"': False})
            yield from (f"{rule.rule[0]}: {claim}" for claim, holds in met.items() if not holds)
