"""What an entry of the community's data is."""

from collections.abc import Iterator

from codex.schema import Option, Traits, Transport
from codex.schema.info import is_stat_line
from rules.engine.descriptions import printed
from rules.engine.infos import items_of
from rules.games import any_game
from rules.games.modern import sizes
from rules.games.modern.reading.clauses import Capacity
from rules.games.modern.terms import clauses_of

TYPES = (
    *("Infantry", "Mounted", "Beast", "Swarm", "Monster", "Vehicle", "Walker", "Aircraft"),
    *("Fortification", "Character", "Epic Hero", "Battleline", "Dedicated Transport"),
)


def settle(option: Option) -> Traits:
    if option.is_group:
        return Traits()
    categories = {option.codex.category_name(id) for id in option.categories}
    if option.kind == "upgrade" and option.name.strip().casefold() == "warlord":
        return Traits(warlord="marker")
    if option.top_level and any_game.is_configuration(option):
        return Traits(army_wide=True)
    if size := sizes.size_of(option):
        return Traits(called=str(size))
    places = printed_places(option)
    return Traits(
        unit=option.top_level,
        models=int(is_model(option)),
        types=tuple(each for each in TYPES if each in categories),
        transport=None if places is None else Transport(places, many_units=True),
    )


def holds_switches(option: Option) -> bool:
    """They say what the builder offers, and are nothing that the army has."""
    return option.name.strip().casefold().startswith("show/hide")


def has_stat_line(option: Option) -> bool:
    return any(map(is_stat_line, printed(option).profiles))


def is_model(option: Option) -> bool:
    """The data's own word for it, but where that would count a model twice or not at all."""
    if option.kind == "model":
        return not option.top_level or has_stat_line(option) or not holds_models(option)
    if not has_stat_line(option) or holds_models(option):
        return False
    return not any(each.traits.models for each in entries_above(option))


def holds_models(option: Option) -> bool:
    """By the entries themselves: each unit links to hundreds of options for a Crusade, and to
    visit those of a whole codex takes seconds."""
    found, seen = [*option.entry.children], set()
    for each in found:
        entry = option.codex.entry(each.target) if each.kind == "link" else each
        if entry and entry.id not in seen:
            if entry.kind == "model":
                return True
            seen.add(entry.id)
            found += entry.children
    return False


def entries_above(option: Option) -> Iterator[Option]:
    while option.parent and not option.top_level:
        yield (option := option.parent)


def printed_places(option: Option) -> int | None:
    clauses = (it for each in option.derive(items_of) for it in clauses_of(each.info))
    return next((it.loads[0][0].places for it in clauses if isinstance(it, Capacity)), None)


def is_enhancement(option: Option) -> bool:
    """Or a part of one."""
    return any("enhancement" in each.name.casefold() for each in (option, *option.groups))


def counts_as_enhancement(option: Option) -> bool:
    """The weapon that one improves is marked by a further option, which costs nothing."""
    return any("enhancement" in it.name.casefold() for it in option.groups) and any(
        option.costs.values()
    )
