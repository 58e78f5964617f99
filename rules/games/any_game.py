"""What an entry is, as far as any game's data says so by itself."""

from codex.schema import Entry, Option, Profile, Traits
from codex.schema.info import is_stat_line
from rules.engine.descriptions import printed

FIGURES = ("model", "mount", "crew")
CONFIGURATION = "configuration"  # in the name that authors give such entries' category


def settle(option: Option) -> Traits:
    if is_configuration(option):
        return Traits(army_wide=option.top_level)
    return Traits(unit=option.top_level, models=int(is_model(option)))


def is_configuration(option: Option) -> bool:
    """A choice for the army, such as its Battle Size or Allegiance, or a part of one."""
    if option.parent and not option.top_level:
        return option.parent.derive(is_configuration)
    if option.kind != "upgrade":
        return False
    if CONFIGURATION in option.role_name.casefold():
        return True
    # An editor makes every new entry an upgrade, and some authors leave their units so.
    own = [each for each in option.choices.values() if not each.groups]
    is_priced = any(each.costs.get(option.codex.points) for each in (option, *own))
    return not (is_priced or any(map(has_body, (option, *option.choices.values()))))


def has_body(option: Option) -> bool:
    return option.kind in ("unit", *FIGURES) or has_stats(option)


def has_stats(option: Option) -> bool:
    return any(map(is_of_a_model, printed(option).profiles))


def is_of_a_model(profile: Profile) -> bool:
    return is_stat_line(profile) or profile.type_name.strip().casefold() in ("unit", "model")


def is_model(option: Option) -> bool:
    """A rider and its mount are one model, as a chariot and its crew are. A gun's crew stand
    beside it, and each is one."""
    if option.is_group or not option.parent:
        return False
    if option.kind not in FIGURES:
        return option.derive(is_unmarked_model)
    part = part_of(option)
    if part == "model":
        return True
    if is_within_a_model(option):
        return False
    others = () if option.top_level else option.parent.choices.values()
    return part == "crew" or not any(part_of(each) in ("model", "crew") for each in others)


def part_of(option: Option) -> str:
    return option.entry.sub_type if option.entry.sub_type in FIGURES else option.kind


def is_within_a_model(option: Option) -> bool:
    parent = option.parent
    return parent is not None and (parent.kind in FIGURES or is_within_a_model(parent))


def is_unmarked_model(option: Option) -> bool:
    """In a unit where the data marks no model: the options with stats, or else the unit itself."""
    unit = option if option.top_level else option.parent
    if not (unit and unit.top_level) or unit.kind in FIGURES or unit.derive(holds_figures):
        return False
    if option is not unit:
        return has_stats(option)
    is_squad = any(has_stats(it) or is_numbered(it) for it in unit.choices.values())
    return has_stats(unit) and not is_squad


def holds_figures(option: Option) -> bool:
    return any(option.towards(is_figure))


def is_figure(entry: Entry) -> bool:
    return entry.kind in FIGURES


def is_numbered(option: Option) -> bool:
    """Several must be taken, so they may be the models. Then we give no count."""
    return any(each.kind == "min" and each.value > 2 for each in option.constraints)
