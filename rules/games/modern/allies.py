"""Whether a unit is of its army's own faction."""

from codex.schema import Codex, Option
from rules.army.unit import Unit
from rules.games.modern.reading.who import Run, run_of

FACTION = "Faction:"
# Those that other armies may bring along, by the catalogues of their own armies. The data gives
# most allies a role that says so, but not these.
GUESTS = {
    "Agents of the Imperium": "Agents of the Imperium",
    "Imperial Knights": "Imperial Knights",
    "Chaos Knights": "Chaos Knights",
    "Legiones Daemonica": "Daemons",
    "Adeptus Titanicus": "Titanicus",
    "Titanicus Traitoris": "Titanicus",
}


def factions_of(option: Option) -> list[str]:
    names = map(option.codex.category_name, option.categories)
    return [name.removeprefix(FACTION).strip() for name in names if name.startswith(FACTION)]


def is_in_its_own_book(option: Option) -> bool:
    book = option.codex.book
    return any(each is option.entry for each in (*book.entries, *book.shared_entries))


def is_army_of(codex: Codex, faction: Run) -> bool:
    titles = (faction, *(run_of(it) for name, it in GUESTS.items() if run_of(name) == faction))
    return any(set(run_of(codex.army_name)).issuperset(each) for each in titles)


def is_guest(option: Option) -> bool:
    factions = [] if is_in_its_own_book(option) else factions_of(option)
    return bool(factions) and all(
        each in GUESTS and not is_army_of(option.codex, run_of(each)) for each in factions
    )


def is_ally(unit: Unit) -> bool:
    is_of_the_army = unit.force.codex.name == unit.force.roster.forces[0].codex.name
    return (
        not is_of_the_army
        or unit.node.role_name.startswith(("Allied", "Allies"))
        or unit.node.option.derive(is_guest)
    )
