"""One entry's traits: what the data shows, with our facts laid over it."""

from typing import Any

from codex.schema import Option, Traits, Transport
from codex.traits import parts, printed, psykers, uniques, wargear
from codex.traits.facts import Part, facts_about
from codex.traits.names import plain
from codex.traits.transports import printed_transport
from codex.traits.unit_types import BODIES, in_order


def settle(option: Option) -> Traits:
    if not option.codex.army.edition:
        return Traits(unit=option.top_level, models=int(option.kind == "model"))
    part = option.derive(parts.part)
    stated = {key: value for key, value in option.derive(facts_about).items() if key != "part"}
    if part in ("container", "army-wide"):
        return Traits(army_wide=part == "army-wide", unlimited=stated.get("unlimited", False))

    traits: dict[str, Any] = {
        "mastery": psykers.printed_mastery(option),
        "disciplines": psykers.printed_disciplines(option),
    }
    if part == "wargear":
        traits |= of_wargear(option, stated)
    else:
        traits |= of_models(option, part, stated)
    return Traits(**traits)


def of_wargear(option: Option, stated: dict[str, Any]) -> dict[str, Any]:
    traits: dict[str, Any] = {
        "becomes": wargear.printed_change_of_type(option),
        "unique": uniques.relic(option),
        "warlord": "marker" if plain(option.name) == "warlord" else "",
    } | stated
    if "stats" in traits:
        traits["stats"] = wargear.still_to_apply(option, traits["stats"], traits["becomes"])
    return traits | {"models": 0, "types": ()}


def of_models(option: Option, part: Part, stated: dict[str, Any]) -> dict[str, Any]:
    types = set(option.derive(parts.own_types))
    single = option.derive(parts.is_one_model)
    if part == "unit" and "fortification" in printed.roles(option) and not types:
        types = {"Fortification"}
        single = not any(each.derive(parts.part) == "model" for each in parts.members(option))
    if single and (printed.is_independent(option) or "Independent Character" in stated.get("rules", ())):
        types.add("Character")

    transport = stated.get("transport", printed_transport(option) if single else None)
    if transport is None and "Transport" in types and "transport" not in stated:
        transport = Transport()
    if types & {"Vehicle"}:
        types = types | {"Transport"} if transport else types - {"Transport"}

    ordered = in_order(types) if types & BODIES or "Character" in types else ()
    return (
        {
            "unit": part == "unit",
            "promotes": part == "promotion",
            "models": int(single and part != "promotion"),
            "unique": uniques.unique_character(option, ordered),
        }
        | stated
        | {"types": ordered, "transport": transport, "stats": {}}
    )
