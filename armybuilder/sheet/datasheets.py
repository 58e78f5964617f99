"""How a sheet differs in a game that has datasheets."""

from collections.abc import Iterator

from msgspec.structs import replace

from armybuilder.sheet.parts import LoadoutLine, Reference, Role, Row, Term
from rules.army.army import Army
from rules.army.datasheet import Datasheet
from rules.engine.tree import Force, Node


def with_datasheet(row: Row, datasheet: Datasheet) -> Row:
    """Its glossary joins the sheet's, where each rule stands once."""
    terms = tuple(Term(each.name, each.text) for each in datasheet.glossary)
    return replace(
        row,
        lines=tuple(LoadoutLine(each.label, ", ".join(each.names)) for each in datasheet.loadout),
        stats=(),
        rules=(),
        reference=Reference(terms=terms),
        datasheet=replace(datasheet, loadout=(), glossary=()),
    )


def attached_units(force: Force, army: Army) -> dict[str, list[Node]]:
    """Under a heading each, the detachment's units that stand as one: those who lead, first."""
    if not (datasheets := army.game.datasheets):
        return {}
    hosts = (unit for unit in army.units.values() if army.characters_of(unit))
    companies = ([*army.characters_of(host), host] for host in hosts)
    return {
        f"{datasheets.attached_unit} {number}": [unit.node for unit in company]
        for number, company in enumerate(companies, 1)
        if all(unit.node.parent is force for unit in company)
    }


def is_plain(army_wide: Role) -> bool:
    """Whether a sheet's facts can stand for these choices, with nothing lost."""
    return not any(row.subtotal or row.notes or row.faulty for row in army_wide.rows)


def lines_of(datasheet: Datasheet | None) -> Iterator[str]:
    """Its words, roughly as they wrap: for a guess at its height."""
    if not datasheet:
        return
    yield from (line.name for line in datasheet.lines)
    for table in datasheet.weapons:
        yield table.title
        yield from (2 * " ".join((line.name, *line.keywords)) for line in table.lines)
    yield from (", ".join(line.names) for line in (*datasheet.rules, *datasheet.keywords))
    abilities = (each for group in datasheet.abilities for each in group.found)
    yield from (f"{each.name}: {each.text}" for each in (*abilities, *datasheet.small_print))
