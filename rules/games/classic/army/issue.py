"""The weapons that a model comes with, where the data makes no selections of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from codex.schema import Option, Profile
from codex.schema.info import is_weapon
from codex.schema.traits import Issued
from rules.engine.categories import candidate
from rules.engine.descriptions import describe, printed
from rules.engine.infos import items_of
from rules.engine.limits import room
from rules.engine.quotes import group_default
from rules.engine.tree import Node
from rules.engine.visibility import is_offered
from rules.games.classic.traits.names import TAGS, stem


def prints_a_weapon(option: Option) -> bool:
    infos = (item.info for item in option.derive(items_of)) if option.traits.models else ()
    return any(isinstance(each, Profile) and is_weapon(each) for each in infos)


def printed_on_it(model: Node) -> Iterator[Issued]:
    """Some entries print a weapon's profile, and offer no such weapon."""
    weapons: dict[str, list[Profile]] = defaultdict(list)
    for profile in filter(is_weapon, describe(model).profiles):
        if not any(squeezed(profile.name) in name for name in model.option.derive(names_within)):
            weapons[TAGS.sub("", profile.name).strip()].append(profile)
    return (Issued(name, 1, tuple(profiles)) for name, profiles in weapons.items())


def squeezed(name: str) -> str:
    return stem(name.replace(" w/", " ").replace(" with ", " ")).replace(" ", "")


def names_within(model: Option) -> set[str]:
    """Its own, which may say what it carries, and its options', two levels down."""
    options = [model, *model.choices.values()]
    options += [inner for option in options[1:] for inner in option.choices.values()]
    return {squeezed(each.name.replace("(", " ").replace(")", " ")) for each in options}


def standard_options(model: Option) -> list[Option]:
    """One of each group: its default, or else its first."""
    found: dict[Option, Option] = {}
    for each in model.choices.values():
        if each.groups and each.traits.standard:
            group = each.groups[-1]
            if group not in found or group_default(group) is each:
                found[group] = each
    return list(found.values())


def not_exchanged(model: Node) -> Iterator[Issued]:
    """With one hand left for two weapons, the list does not say which of them was given up."""
    hands: dict[Option, list[Option]] = defaultdict(list)
    replaced = Counter(child.option.traits.replaces for child in model.children)
    for option in model.option.derive(standard_options):
        if model.number_of(option.groups[-1]) or not is_offered(candidate(model, option)):
            continue
        if replaced[option.name]:
            replaced[option.name] -= 1
        else:
            hands[option.groups[0]].append(option)
    for group, options in hands.items():
        kept = [Issued(each.name, 1, printed(each).profiles) for each in options]
        if (free := room(Node(model, group))) >= len(kept):
            yield from kept
        elif free > 0:
            profiles = tuple(profile for each in kept for profile in each.profiles)
            yield Issued(" or ".join(each.name for each in kept), 1, profiles)
