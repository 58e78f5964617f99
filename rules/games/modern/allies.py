"""Whether a unit is of its army's own faction."""

from codex.schema import Option
from rules.army.unit import Unit
from rules.games.modern.reading.who import run_of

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


def is_guest(option: Option) -> bool:
    book = option.codex.book
    if any(each is option.entry for each in (*book.entries, *book.shared_entries)):
        return False
    title = set(run_of(option.codex.name))
    factions = factions_of(option)
    return bool(factions) and all(
        each in GUESTS and not title.issuperset(run_of(GUESTS[each])) for each in factions
    )


def is_ally(unit: Unit) -> bool:
    is_of_the_army = unit.force.codex.name == unit.force.roster.forces[0].codex.name
    return (
        not is_of_the_army
        or unit.node.role_name.startswith(("Allied", "Allies"))
        or unit.node.option.derive(is_guest)
    )
