"""The part that an entry plays in an army. The data's own kinds say little: see docs/facts.md."""

import re
from collections.abc import Iterable, Iterator

from codex.schema import Condition, ConditionGroup, Modifier, Option
from codex.traits import printed
from codex.traits.facts import Part, facts_about
from codex.traits.names import plain, stem
from codex.traits.printed import ancestors, limit, stat_lines
from codex.traits.unit_types import BODIES

BATTLEFIELD_ROLES = {
    *("hq", "troops", "elites", "fast attack", "heavy support"),
    *("lord of war", "lords of war", "fortification"),
}
FORMATION_ROLES = re.compile(r"formation|spearhead|wing|cohort|^(core|command|auxiliary|support)$")
FORMATION_NAMES = re.compile(r"^(formation|auxill?iary|command|core) ?:", re.IGNORECASE)
DEEPEST = 8  # links may lead in a circle


def part(option: Option) -> Part:
    stated: Part | None = option.derive(facts_about).get("part")
    parent = option.parent
    if parent is None or option.is_group:
        return "container"
    if option.top_level:
        if stated in ("army-wide", "container", "unit"):
            return stated
        if not option.derive(has_models) and not printed.roles(option) & BATTLEFIELD_ROLES:
            return "army-wide"
        return "container" if holds_units(option) else "unit"
    above = parent.derive(part)
    if above == "army-wide":
        return "wargear"
    if above == "container":
        if stated in ("container", "unit", "wargear"):
            return stated
        if not option.derive(has_models) and not offered_alone(option):
            return "wargear"
        return "container" if holds_units(option) else "unit"
    if stated and stated != "army-wide":
        return stated
    return part_in_unit(option, parent)


def part_in_unit(option: Option, parent: Option) -> Part:
    if not option.derive(has_models):
        return "wargear"
    if stands_apart(option):
        return "container" if holds_units(option) else "unit"
    types = option.derive(own_types)
    if not option.derive(is_figure):
        return "wargear"  # a mere bracket around models, such as a gun and its crew
    bearer = next((each for each in within_unit(option) if each.derive(is_one_model)), None)
    if "Fortification" in types:
        is_building = any("Armour Value" in printed.columns(p) for p in stat_lines(option))
        return "model" if is_building else "wargear"
    if bearer is None:
        return "promotion" if promotes_a_trooper(option, parent) else "model"
    bearer_types = bearer.derive(own_types)
    if "Vehicle" in bearer_types and "Vehicle" not in types:
        return "wargear"  # crew, and drones in their recesses
    if "Vehicle" in types and "Vehicle" not in bearer_types:
        return "promotion"  # a chariot
    alone = limit(option, "max") == 1 or any(limit(each, "max") == 1 for each in option.groups)
    companion = ("Character" in bearer_types) > ("Character" in types) or (
        ("Artillery" in bearer_types) and stem(option.name) != stem(bearer.name)
    )
    same = {stem(p.name) for p in stat_lines(option)} & {stem(p.name) for p in stat_lines(bearer)}
    return "promotion" if alone and (same or not companion) else "model"


def own_types(option: Option) -> tuple[str, ...]:
    """The unit type in our facts, or in the profile that is most nearly its own."""
    if stated := option.derive(facts_about).get("types"):
        return tuple(stated)
    lines = stat_lines(option) or borrowed_lines(option)
    named = [each for each in lines if stem(each.name) == stem(option.name)]
    return next(filter(None, map(printed.types_of, (*named, *lines))), ())


def borrowed_lines(option: Option) -> tuple[printed.Profile, ...]:
    """The profile of a model that its squad prints for it."""
    if option.parent is None or option.top_level:
        return ()
    name = stem(option.name)
    return tuple(each for each in option.parent.derive(stat_lines) if stem(each.name) == name)


def is_figure(option: Option) -> bool:
    """Whether the entry itself describes a model."""
    facts = option.derive(facts_about)
    if facts.get("part") in ("wargear", "container", "army-wide"):
        return False
    if facts.get("part") in ("model", "promotion") or "types" in facts or facts.get("models"):
        return True
    return bool(option.derive(stat_lines) or borrowed_lines(option))


def is_one_model(option: Option) -> bool:
    """A squad may print its models' profile, and then is no model itself."""
    if not option.derive(is_figure):
        return False
    names = {stem(each.name) for each in option.derive(stat_lines)} | {stem(option.name)}
    return not any(
        stem(child.name) in names and limit(child, "max") != 1 for child in members(option)
    )


def has_models(option: Option) -> bool:
    facts = option.derive(facts_about)
    if facts.get("part") in ("wargear", "army-wide"):
        return False
    if option.derive(is_figure) or facts.get("part") == "unit":
        return True
    above = [each.entry for each in ancestors(option)]
    if len(above) > DEEPEST or any(entry is option.entry for entry in above):
        return False
    return any(child.derive(has_models) for child in option.choices.values())


def members(option: Option) -> list[Option]:
    return [child for child in option.choices.values() if child.derive(has_models)]


def within_unit(option: Option) -> Iterator[Option]:
    """The entries around it, up to and including its unit."""
    for each in ancestors(option):
        yield each
        if each.derive(part) == "unit":
            return


def top_level_names(root: Option) -> set[str]:
    return {plain(each.name) for each in root.choices.values()}


def offered_alone(option: Option) -> bool:
    return plain(option.name) in option.codex.root.derive(top_level_names)


def is_transport(option: Option) -> bool:
    types = option.derive(own_types)
    if "Vehicle" not in types:
        return False
    return "Transport" in types or option.derive(facts_about).get("transport") is not None


def is_dedicated(option: Option) -> bool:
    """A transport bought by a unit, as against one vehicle of a squadron of transports."""
    if any("transport" in group.name.lower() for group in option.groups):
        return "Vehicle" in option.derive(own_types)
    if not is_transport(option) or option.parent is None:
        return False
    others = [option.parent, *members(option.parent)]
    kinds = [each.derive(own_types) for each in others if not is_transport(each)]
    return any(types and ("Vehicle" not in types or "Walker" in types) for types in kinds)


def is_squad(option: Option) -> bool:
    return not option.derive(is_one_model) and any(
        not is_dedicated(child) for child in members(option)
    )


def stands_apart(option: Option) -> bool:
    """Whether something bought inside a unit is a unit itself."""
    if is_dedicated(option):
        return True
    around = list(within_unit(option))
    if any(stem(each.name) == stem(option.name) for each in around):
        return False
    if is_squad(option):  # a character's retinue
        leader = next((each for each in around if each.derive(is_one_model)), None)
        return leader is not None and (option.kind == "unit" or offered_alone(option))
    led = around[0].derive(is_one_model)
    return led and offered_alone(option) and printed.is_independent(option)


def holds_units(option: Option) -> bool:
    if option.derive(is_figure):
        return False
    if FORMATION_NAMES.match(option.name) or any(map(FORMATION_ROLES.search, own_roles(option))):
        return True
    inside = [child for child in members(option) if not is_dedicated(child)]
    squads = [child for child in inside if is_squad(child) and has_troopers(child)]
    if squads and all(child.kind == "unit" or offered_alone(child) for child in squads):
        return len(squads) == len(inside) or any(map(offered_alone, squads)) or len(squads) > 1
    if "fortification" in printed.roles(option):
        return any(map(offered_alone, inside))
    several = not all(limit(each, "max") == 1 for child in inside for each in child.groups or [child])
    return several and all(map(printed.is_independent, inside))


def own_roles(option: Option) -> set[str]:
    return printed.roles(option) if option.top_level else set()


def has_troopers(squad: Option) -> bool:
    return any(limit(child, "max") != 1 for child in members(squad))


def watched(modifiers: Iterable[Modifier]) -> set[str]:
    """The ids that these modifiers depend on."""
    found: set[str] = set()
    for modifier in modifiers:
        found.update(repeat.child for repeats in modifier.repeats for repeat in repeats)
        pending: list[Condition | ConditionGroup] = list(modifier.conditions)
        for each in pending:
            if isinstance(each, ConditionGroup):
                pending.extend(each.conditions)
            else:
                found.add(each.child)
    return found


def promotes_a_trooper(option: Option, squad: Option) -> bool:
    """An optional leader is an upgrade, unless the data counts it towards the squad's size."""
    if limit(option, "max") != 1 or limit(option, "min"):
        return False
    troopers = [
        each
        for each in members(squad)
        if each is not option and each.derive(is_figure) and not is_dedicated(each)
    ]
    if not any((limit(each, "min") or 0) > 0 for each in troopers):
        return False
    if any(group in each.groups for each in troopers if limit(each, "max") != 1 for group in option.groups):
        return False
    for each in troopers:
        sizes = (m for c in each.constraints for m in each.modifiers.get(c.id, ()))
        if watched(sizes) & set(option.ids):
            return False
    ranks = [each for each in troopers if limit(each, "max") != 1]
    if {stem(p.name) for p in stat_lines(option)} & {stem(p.name) for e in ranks for p in stat_lines(e)}:
        return False
    body = set(option.derive(own_types)) & BODIES
    return any(set(each.derive(own_types)) & BODIES == body for each in ranks)
