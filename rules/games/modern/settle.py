"""What an entry of the community's data is."""

from collections.abc import Iterator

from codex.schema import Entry, Option, Traits, Transport
from codex.schema.info import is_stat_line
from rules.engine.descriptions import printed
from rules.engine.infos import items_of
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
    if option.kind == "upgrade" and option.name.strip() == "Warlord":
        return Traits(warlord="marker")
    if option.top_level and option.kind == "upgrade" and not has_stat_line(option):
        return Traits(army_wide=True)
    places = printed_places(option)
    return Traits(
        unit=option.top_level,
        models=int(is_model(option)),
        types=tuple(each for each in TYPES if each in categories),
        transport=None if places is None else Transport(places, many_units=True),
    )


def has_stat_line(option: Option) -> bool:
    return any(map(is_stat_line, printed(option).profiles))


def is_model(option: Option) -> bool:
    """The data's own word for it, but where that would count a model twice or not at all."""
    if option.kind == "model":
        holds_models = any(it.kind == "model" for it in option.towards(is_marked))
        return not (option.top_level and holds_models and not has_stat_line(option))
    if not has_stat_line(option) or any(map(has_models, option.towards(is_marked))):
        return False
    return option.top_level or not any(it.traits.models for it in entries_above(option))


def is_marked(entry: Entry) -> bool:
    return entry.kind == "model"


def has_models(option: Option) -> bool:
    is_squad = option.kind == "upgrade" and not option.link  # "1 Runtherd and 10 Gretchin"
    return option.kind == "model" or (is_squad and any(map(has_models, option.towards(is_marked))))


def entries_above(option: Option) -> Iterator[Option]:
    while option.parent and not option.top_level:
        yield (option := option.parent)


def printed_places(option: Option) -> int | None:
    clauses = (it for each in option.derive(items_of) for it in clauses_of(each.info))
    return next((it.loads[0][0].places for it in clauses if isinstance(it, Capacity)), None)


def is_enhancement(option: Option) -> bool:
    return any("enhancement" in each.name.casefold() for each in (option, *option.groups))
