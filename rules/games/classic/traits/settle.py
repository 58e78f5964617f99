"""One entry's traits: what the data shows, with our facts laid over it."""

import re
from typing import Any

from codex.schema import Option, Traits, Transport
from rules.army.characteristics import invulnerable_of, only_invulnerable
from rules.games.classic.traits import figures, parts, printed, psykers, supplies, uniques, wargear
from rules.games.classic.traits.facts import ADDED_UP, Part, facts_about, worn_by
from rules.games.classic.traits.names import plain
from rules.games.classic.traits.transports import printed_transport
from rules.games.classic.traits.unit_types import BODIES, UnitType, in_order

SEVERAL = re.compile(r"(?:([2-9])x?|two) ", re.IGNORECASE)  # "3x Servitors", "Two Crew"
TRAIT = re.compile(r"Warlord Trait: \w")


def settle(option: Option) -> Traits:
    part = option.derive(parts.part)
    stated = option.derive(facts_about)
    if part == "container":
        return Traits()
    if part == "army-wide":
        marker, called = stated.get("marker", False), stated.get("called", "")
        return Traits(army_wide=True, marker=marker, called=called)
    if (
        part == "wargear"
        and option.derive(figures.has_models)
        and not option.derive(figures.is_figure)
    ):
        return Traits()

    traits: dict[str, Any] = {
        "mastery": psykers.printed_mastery(option),
        "disciplines": psykers.printed_disciplines(option),
    } | (of_wargear(option, stated) if part == "wargear" else of_models(option, part, stated))
    traits["mastery"] = psykers.named_mastery(option) or traits["mastery"]
    if traits.get("called"):
        traits["called"] = traits["called"].replace("*", option.name.strip())
    if traits.pop("named") and not traits.get("unlimited"):
        traits.setdefault("unique", uniques.own_name(option))
    traits |= supplies.supplied(option, traits)
    return Traits(**{key: traits[key] for key in Traits.__struct_fields__ if key in traits})


def of_wargear(option: Option, stated: dict[str, Any]) -> dict[str, Any]:
    types = option.derive(figures.own_types)
    commands = "Character" in types  # a tank's commander makes a character of it
    traits: dict[str, Any] = {
        "becomes": ("Character",) if commands else wargear.printed_change_of_type(option),
        "named": uniques.is_relic(option) or uniques.is_named_character(option, types),
        "warlord": "marker" if plain(option.name) == "warlord" else "",
    } | stated
    if "stats" in traits and wargear.is_built_in(option, traits["becomes"]):
        traits["stats"] = only_invulnerable(traits["stats"])
    if TRAIT.match(option.name) and not any(TRAIT.match(it.name) for it in printed.rules(option)):
        traits["rules"] = (*traits.get("rules", ()), option.name)  # which is no wargear
    if stated.get("part") != "wargear":
        traits["transport"] = None
    return traits | {"models": 0, "types": ()}


def of_models(option: Option, part: Part, stated: dict[str, Any]) -> dict[str, Any]:
    single = option.derive(figures.is_one_model)
    types = set(option.derive(figures.own_types))
    if part == "unit" and not types and "fortification" in printed.roles(option):
        types = {"Fortification"}
        single = not any(each.derive(parts.part) == "model" for each in figures.members(option))
    elif part == "model" and types.isdisjoint(BODIES):
        types |= comrades_types(option)
    independent = printed.is_independent(option) or "Independent Character" in stated.get(
        "rules", ()
    )
    if single and "Vehicle" not in types and (independent or stated.get("character")):
        types.add("Character")

    transport = stated.get("transport", option.derive(printed_transport)) if single else None
    if single and "Transport" in types and "transport" not in stated:
        transport = transport or Transport()
    if "Vehicle" in types:
        types = types | {"Transport"} if transport else types - {"Transport"}

    several = SEVERAL.match(option.name) if part == "model" else None
    sources = [*worn_by(option), stated]
    saves = [save for each in sources if (save := only_invulnerable(each.get("stats", {})))]
    return {
        "unit": part == "unit",
        "promotes": part == "promotion",
        "models": int(several[1] or 2) if several else int(single),
        "attached": "Drone" in types and part == "model" and not is_all_drones(option),
        "named": uniques.is_named_character(option, tuple(types)),
        **stated,
        **{key: sum((each.get(key, ()) for each in sources), ()) for key in ADDED_UP},
        **({"models": 0} if part == "promotion" else {}),
        "types": in_order(types),
        "transport": transport,
        "allows_for": wargear.allowed_for(option),
        # A model's profile has its wargear worked in, but seldom an invulnerable save.
        "stats": min(saves, key=invulnerable_of, default={}),
        "marker": False,
    }


def comrades(option: Option) -> list[Option]:
    return parts.fighters(option.parent) if option.parent else []


def comrades_types(option: Option) -> set[UnitType]:
    """For a model without a profile: its squad's unit type, or else a comrade's."""
    known = (each for each in (*printed.ancestors(option), *comrades(option)) if figures.body(each))
    return next((set(each.derive(figures.own_types)) - {"Character"} for each in known), set())


def is_all_drones(option: Option) -> bool:
    return all("Drone" in each.derive(figures.own_types) for each in comrades(option))
