"""What an army has that a reference might speak of, and which units have it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from codex.schema import Option, Rule
from rules.army.arrange import Army
from rules.army.benefits import unit_types
from rules.army.spelling import WITH_PARAMETER, without_parameter
from rules.army.unit import Unit
from rules.engine.descriptions import describe, describe_force
from rules.odds.arms import arms_of
from rules.odds.fighters import Fighter
from rules.odds.special import spelt

WHOLE_ARMY = "The army"


def heading(rule: str) -> str:
    """The brackets of "Chapter Tactics (Salamanders)" make it another rule, and stay."""
    name = without_parameter(rule)
    return name if name in WITH_PARAMETER else rule


@dataclass
class Features:
    kinds: set[str] = field(default_factory=set)  # of units and of weapons
    rules: dict[str, dict[str, None]] = field(default_factory=dict)  # the units with each
    written: dict[str, str] = field(default_factory=dict)  # the data's text for each
    homebrewed: set[str] = field(default_factory=set)  # those whose text is from our own format
    weapon_skills: set[int] = field(default_factory=set)

    def __contains__(self, name: str) -> bool:
        return name in self.kinds or name in self.rules

    def note(self, rule: str, holder: str) -> None:
        """A holder of "Feel No Pain (6+)" is listed under Feel No Pain, with its number."""
        name = heading(rule)
        self.rules.setdefault(name, {})[holder + rule.removeprefix(name)] = None

    def learn(self, rule: Rule, is_yaml: bool) -> str:
        name = heading(spelt(rule.name))
        if rule.text.strip():
            self.written.setdefault(name, " ".join(rule.text.split()))
            if is_yaml:
                self.homebrewed.add(name)
        return spelt(rule.name)


def features(army: Army) -> Features:
    found = Features()
    for node in army.roster.nodes.values():
        army_wide = node.top.option.traits.army_wide
        for rule in describe(node).rules:
            name = found.learn(rule, is_yaml(node.option))
            if army_wide:
                found.note(name, WHOLE_ARMY)
    for force in army.roster.all_forces:
        for rule in describe_force(force).rules:
            found.note(found.learn(rule, is_yaml(force.codex.root)), WHOLE_ARMY)
    for unit in army.units.values():
        found.kinds.update(unit_types(unit), ["Transport"] * bool(unit.transport))
        for held in rules_of(unit, army, found):
            found.note(held, unit.name)
    for force in army.roster.all_forces:  # rules that come by name alone: a type's, a weapon's
        for book in force.codex.books:
            for info in book.shared_info:
                if isinstance(info, Rule) and spelt(info.name) in found.rules:
                    found.learn(info, book.listing.format == "yaml")
    return found


def is_yaml(option: Option) -> bool:
    return option.codex.book.listing.format == "yaml"


def rules_of(unit: Unit, army: Army, found: Features) -> Iterator[str]:
    """Its own and its weapons'. Notes the kinds of its weapons on the way."""
    if not army.edition.id:
        yield from (spelt(rule.name) for node in unit.nodes for rule in describe(node).rules)
        return
    yield from map(spelt, unit.rules)
    skills = (Fighter(model.name, (), lines=model.profiles).stat("ws") for model in unit.models)
    found.weapon_skills.update(filter(None, skills))
    arms = (arm for node in unit.nodes for arm in arms_of(node.option, describe(node)))
    for way in (way for arm in arms for way in arm.ways):
        found.kinds.add("Heavy weapon" if way.kind == "Heavy" else way.kind)
        yield from sorted(way.rules.written)
