"""Enhancements in the figures. The data applies most to their bearer. Where it does not, and for
the unit that the bearer leads, a text's opening sentences are applied until one has a condition."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from codex.schema import Modifier, Profile
from codex.schema.option import AIMED
from rules.engine.conditions import queries
from rules.engine.infos import items_of
from rules.games.modern.datasheets.bearers import owners, sentences
from rules.games.modern.datasheets.components import Component
from rules.games.modern.datasheets.loadout import enhancements
from rules.words import comparable

COLUMNS = {
    **{"move": "m", "toughness": "t", "save": "sv", "wounds": "w", "leadership": "ld"},
    **{"objective control": "oc", "range": "range", "attacks": "a", "strength": "s"},
    **{"ballistic skill": "bs", "weapon skill": "ws", "armour penetration": "ap", "damage": "d"},
}
BETTER_LOW = ("sv", "ld", "bs", "ws", "ap")
NAME = "|".join(COLUMNS)
WHAT = rf"the (?P<own>bearer's )?(?P<names>(?:{NAME})(?:(?:, | and )(?:{NAME}))*) characteristics?"
WHOSE = (
    r"(?: of (?:(?P<arms>(?:the bearer's |those )?(?P<kind>melee |ranged )?weapons)"
    r"(?: equipped by )?)?(?P<who>the bearer|models in the bearer's unit)?)?"
)
ADDS = re.compile(rf'add (?P<by>\d)"? to {WHAT}{WHOSE}')
IMPROVES = re.compile(rf'improve {WHAT}{WHOSE} by (?P<by>\d)"?')
SAVE = re.compile(r"the bearer has a save characteristic of ([2-6]\+)(?: and the .* ability)?")
CLAUSES = re.compile(r",? and (?=add |improve |the bearer |those weapons |each time )")
FIGURE = re.compile(r'(-?\d{1,3})(["+]?)|(\d?D\d)(?:\+(\d{1,2}))?')


class Boost(NamedTuple):
    steps: dict[str, int | str]  # by column: what to add, or a new value
    weapons: str | None = None  # "melee", "ranged", or "" for both. None: the model itself
    is_shared: bool = False  # by every model in the bearer's unit


def applied(
    components: Sequence[Component], company: Sequence[Sequence[Component]]
) -> tuple[list[Component], list[str]]:
    """The components as they are with them, and the names of those that the figures count."""
    found, counted = list(components), []
    models = [each for each in components if each.is_model]
    for unit in (components, *company):
        is_own = unit is components
        # The data counts a Leader's banner for its own models, but cannot reach its bodyguard's.
        borne = enhancements(unit) if is_own else (it for it in unit if not it.is_body)
        for enhancement in (each for each in borne if each.number and each.abilities):
            before = found
            if enhancement.name in counted:  # two of one kind do not add up
                continue
            is_done = is_own and is_applied(enhancement, components)
            bearers = owners("the bearer", enhancement, models) if is_own else ()
            is_alone = is_own and len(bearers) == len(models)  # so all of the unit's is its own
            for boost in () if is_done else changes_in(enhancement):
                is_for_all = boost.is_shared or is_alone
                found = [
                    changed(each, boost) if is_for_all or each.bearer in bearers else each
                    for each in found
                ]
            if is_done or found != before:
                counted.append(enhancement.name)
    return found, counted


def is_applied(enhancement: Component, components: Sequence[Component]) -> bool:
    """By the data: through its own modifiers, or those of a profile that asks after it."""
    option = enhancement.node.option
    if any(map(is_on_profiles, option.modifiers.get(AIMED, ()))):
        return True
    options = [each.node.option for each in components]
    fields = [item.modifiers for each in options for item in each.derive(items_of)]
    modifiers = [it for each in fields for found in each.values() for it in found]
    modifiers += (
        it for each in options for it in each.modifiers.get(AIMED, ()) if is_on_profiles(it)
    )
    return any(query.child in option.ids for each in modifiers for query in queries(each))


def is_on_profiles(modifier: Modifier) -> bool:
    return bool(modifier.aim and modifier.aim.profiles)


def changes_in(enhancement: Component) -> Iterator[Boost]:
    said = (comparable(each) for ability in enhancement.abilities for each in sentences(ability))
    for sentence in (each for each in said if not each.endswith(" only")):
        found: list[Boost] = []
        for clause in CLAUSES.split(sentence):
            if boost := change_in(clause, found):
                found.append(boost)
            elif "characteristic" in clause or not found:
                return  # half of a sentence would pass for the whole
        yield from found


def change_in(clause: str, earlier: Sequence[Boost]) -> Boost | None:
    if save := SAVE.fullmatch(clause):
        return Boost({"sv": save[1]})
    if not (match := ADDS.fullmatch(clause) or IMPROVES.fullmatch(clause)):
        return None
    by, lowered = int(match["by"]), BETTER_LOW if match.re is IMPROVES else ()
    columns = (COLUMNS[name] for name in re.findall(NAME, match["names"]))
    steps: dict[str, int | str] = {each: -by if each in lowered else by for each in columns}
    arms = match["arms"] or ""
    if arms.startswith("those"):
        return earlier[-1]._replace(steps=steps) if earlier else None
    if not (match["own"] or match["who"] or "bearer" in arms):
        return None
    weapons = (match["kind"] or "").strip() if arms else None
    return Boost(steps, weapons, is_shared="unit" in (match["who"] or ""))


def changed(component: Component, boost: Boost) -> Component:
    def with_steps(profile: Profile) -> Profile:
        cells = (
            replace(each, value=stepped(each.value, boost.steps.get(each.name.casefold(), 0)))
            for each in profile.characteristics
        )
        return replace(profile, characteristics=tuple(cells))

    if boost.weapons is None:
        return component._replace(stat_lines=list(map(with_steps, component.stat_lines)))
    kind = boost.weapons
    weapons = [
        with_steps(it) if kind in it.type_name.casefold() else it for it in component.weapons
    ]
    return component._replace(weapons=weapons)


def stepped(value: str, step: int | str) -> str:
    if isinstance(step, str):
        return step
    if not step or not (figure := FIGURE.fullmatch(value.strip())):
        return value
    number, unit, dice, bonus = figure.groups()
    if dice:
        return f"{dice}+{int(bonus or 0) + step}"
    return f"{max(2, int(number) + step) if unit == '+' else int(number) + step}{unit}"
