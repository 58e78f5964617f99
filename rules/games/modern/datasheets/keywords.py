"""A unit's keywords, which are the data's categories without those that only do its sums."""

from collections.abc import Iterable, Sequence

from rules.army.datasheet import NameLine
from rules.games.modern.datasheets.components import Component, model_name, one_line

FACTION = "Faction: "
PLUMBING = ("Warlord", "Unit", "Allied Units", "Configuration", "Reference")
# As the books order them. The rest keep the data's order, and the unit's own name is last.
FIRST = (
    *("Infantry", "Mounted", "Beast", "Swarm", "Monster", "Vehicle", "Fortification", "Walker"),
    *("Character", "Epic Hero", "Battleline", "Titanic", "Towering", "Aircraft", "Fly"),
    *("Transport", "Dedicated Transport", "Psyker"),
)


def of(components: Sequence[Component]) -> tuple[NameLine, ...]:
    unit = components[0]
    by_model: dict[str, dict[str, None]] = {}
    for model in (each for each in components[1:] if each.is_model):
        by_model.setdefault(model_name(model.node), {}).update(dict.fromkeys(words_of(model)))
    every = dict.fromkeys(word for each in components if each.is_body for word in words_of(each))
    common = set(words_of(unit))
    if by_model and not unit.is_model:
        common |= set.intersection(*map(set, by_model.values()))

    def ordered(words: Iterable[str]) -> tuple[str, ...]:
        def place(word: str) -> int:
            is_own = word.casefold() == unit.name.casefold()
            return FIRST.index(word) if word in FIRST else len(FIRST) + is_own

        return tuple(sorted((it for it in words if not it.startswith(FACTION)), key=place))

    factions = tuple(each.removeprefix(FACTION) for each in every if each.startswith(FACTION))
    lines = (
        NameLine("Keywords", ordered(each for each in every if each in common)),
        *(
            NameLine(f"{name} only", ordered(each for each in words if each not in common))
            for name, words in by_model.items()
        ),
        NameLine("Faction keywords", factions),
    )
    return tuple(each for each in lines if each.names)


def words_of(component: Component) -> list[str]:
    known = component.node.option.codex.categories
    found = (known[id] for id in component.node.categories if id in known)
    names = (one_line(each.name) for each in found if not each.hidden)
    return [name for name in names if name not in PLUMBING and not name.startswith("Allies:")]
