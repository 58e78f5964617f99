"""What an entry of the community's data is."""

from codex.schema import Option, Traits
from codex.schema.info import is_stat_line
from rules.engine.descriptions import printed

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
    return Traits(
        unit=option.top_level,
        models=int(is_model(option)),
        types=tuple(each for each in TYPES if each in categories),
    )


def has_stat_line(option: Option) -> bool:
    return any(map(is_stat_line, printed(option).profiles))


def is_model(option: Option) -> bool:
    if option.kind == "model":
        return True
    return has_stat_line(option) and not any(it.kind == "model" for it in option.choices.values())
