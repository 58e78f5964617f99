"""A unit's abilities: the shared ones by name, its own in full."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from codex.schema import Option, Profile, Rule
from rules.army.datasheet import Abilities, Ability, NameLine, WeaponTable
from rules.engine.rule_index import RuleIndex, rules_named
from rules.games.modern.datasheets.components import Component, one_line, text_of
from rules.games.modern.datasheets.saves import is_innate, saves_in
from rules.games.modern.datasheets.stat_lines import Figures
from rules.games.modern.settle import is_enhancement
from rules.markup import without_gaps
from rules.words import comparable

OWN, WARGEAR, ENHANCEMENT = "", "Wargear abilities", "Enhancement"
BEFORE_THE_GAME = ("leader", "support", "transport", "bodyguard", "attached unit")
# The data links these to a unit whose ability mentions them. They are a weapon's, never a unit's.
OF_WEAPONS = re.compile(
    r"anti|assault|blast|cleave|close-quarters|devastating wounds|extra attacks|hazardous|heavy"
    r"|ignores cover|indirect fire|lance|lethal hits|melta|one shot|pistol|precision|psychic"
    r"|rapid fire|sustained hits|torrent|twin-linked"
)
NEEDS_A_NUMBER = ("feel no pain", "scouts")
IN_A_SENTENCE = re.compile(r"(?<=[a-z,]) *\n(?=[a-z])")
LIST_OF_NAMES = re.compile(r"(?<=:)(?:\s*\n[^\S\n]*[-■•▪][^\n.:]{1,60}(?=\n|$))+(?!\s*[-■•▪])")


def core_rules(root: Option) -> dict[str, Rule]:
    core = root.codex.core
    return {each.id: each for each in (*core.info, *core.shared_info) if isinstance(each, Rule)}


def shared_rules(components: Sequence[Component]) -> tuple[NameLine, ...]:
    codex = components[0].node.option.codex
    core = codex.root.derive(core_rules)
    bodies = [each for each in components if each.is_body]
    told = comparable(" ".join(text_of(it) for each in bodies for it in each.abilities))
    found: dict[str, set[str]] = {"Core": set(), "Faction": set()}
    for body in bodies:
        for rule in body.rules:
            name = one_line(rule.name)
            if rule.id in core and not is_only_mentioned(comparable(name), told):
                plain = one_line(core[rule.id].name)  # the data may give just the number
                found["Core"].add(name if plain in name else f"{plain} {name}")
            elif rule.id not in core and rule not in written_in(body):
                found["Faction"].add(name)
    return tuple(NameLine(label, tuple(sorted(names))) for label, names in found.items() if names)


def is_only_mentioned(name: str, told: str) -> bool:
    """Or had only at times, which the ability that grants it explains."""
    granted = re.search(rf"\b(?:it|this model) (?:has|gains) the \W*{re.escape(name)}", told)
    return bool(OF_WEAPONS.match(name) or name in NEEDS_A_NUMBER or granted)


def written_in(component: Component) -> list[Rule]:
    """The rules that are this entry's alone, where the others are links to a book's."""
    own = {each.id for each in component.node.option.info if isinstance(each, Rule)}
    return [rule for rule in component.rules if rule.id in own]


def own(
    components: Sequence[Component], figures: Figures
) -> tuple[tuple[Abilities, ...], tuple[Ability, ...]]:
    """Those for the game, and those that matter only before it."""
    in_the_line = {it for it, _ in saves_in(components, is_attached=False) if is_innate(it)}
    in_the_line |= {
        it for each in components for it in each.abilities if is_a_footnote(it, figures)
    }
    groups: dict[str, dict[Ability, None]] = {OWN: {}, WARGEAR: {}, ENHANCEMENT: {}}
    small_print: dict[Ability, None] = {}
    for component in components:
        for profile in (each for each in component.abilities if each not in in_the_line):
            ability = ability_of(profile)
            if comparable(ability.name) in BEFORE_THE_GAME:
                small_print[ability] = None
            else:
                groups.setdefault(title_of(profile, component), {})[ability] = None
        for rule in written_in(component) if component.is_body else ():
            groups[OWN][Ability(one_line(rule.name), tidied(rule.text))] = None
    made = (Abilities(title, tuple(sorted(it, key=is_damage))) for title, it in groups.items())
    return tuple(each for each in made if each.found), tuple(small_print)


def is_a_footnote(ability: Profile, figures: Figures) -> bool:
    return is_innate(ability) and any(one_line(text_of(ability)) in it for it in figures.footnotes)


def is_damage(ability: Ability) -> bool:
    return ability.name.casefold().startswith("damaged")


def title_of(profile: Profile, component: Component) -> str:
    kind = one_line(profile.type_name)
    if is_enhancement(component.node.option):
        return ENHANCEMENT
    if kind not in ("Abilities", one_line(profile.name)):
        return kind
    return OWN if component.is_body else WARGEAR


def ability_of(profile: Profile) -> Ability:
    name = "Transport" if profile.type_name == "Transport" else one_line(profile.name)
    return Ability(name, tidied(LIST_OF_NAMES.sub(on_one_line, text_of(profile))))


@lru_cache(maxsize=1024)  # every unit brings the same shared rules
def tidied(text: str) -> str:
    """Without the line breaks that came along when it was copied from a book."""
    return without_gaps(IN_A_SENTENCE.sub(" ", text))


def on_one_line(bullets: re.Match[str]) -> str:
    """A Leader's twenty bodyguards would fill its card."""
    names = (each.strip().lstrip("-■•▪").strip() for each in bullets[0].splitlines())
    return " " + one_line(", ".join(filter(None, names)))


def glossary(components: Sequence[Component], tables: Sequence[WeaponTable]) -> tuple[Ability, ...]:
    found = {ability: None for ability in explained(components, tables) if ability.text}
    return tuple(sorted(found, key=lambda each: each.name.casefold()))


def explained(components: Sequence[Component], tables: Sequence[WeaponTable]) -> Iterator[Ability]:
    """A core rule stands under its plain name, whatever number the unit has with it."""
    codex = components[0].node.option.codex
    core, index = codex.root.derive(core_rules), codex.root.derive(RuleIndex)
    words = (word for table in tables for line in table.lines for word in line.keywords)
    rules = list(filter(None, map(index.meant, words)))
    rules += rules_named([each for component in components for each in component.abilities], codex)
    for component in components:
        alone = written_in(component) if component.is_body else ()
        rules += (core.get(rule.id, rule) for rule in component.rules if rule not in alone)
    return (Ability(one_line(rule.name).rstrip("-"), tidied(rule.text)) for rule in rules)
