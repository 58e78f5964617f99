import pytest

from armybuilder.library.datasheets import printed_unit
from rules.evaluation import arranged
from rules.formats.listfile import read_list
from rules.lists.edits import apply
from rules.lists.edits.commands import AddUnit


def weapons(datasheet):
    return {(it.name.casefold(), it.values) for table in datasheet.weapons for it in table.lines}


@pytest.mark.parametrize(("edition", "book"), [("10e", "T'au Empire"), ("11e", "Necrons")])
def test_every_units_page_has_what_it_is_fielded_with(corpus, edition, book):
    shelf = corpus(edition)
    empty = read_list({"detachments": [{"type": "Army Roster", "codex": book}]}, shelf)
    (detachment,) = empty.detachments
    options = shelf.open(detachment.pin).root.choices.values()
    units = [it for it in options if it.traits.unit and "[" not in it.name and it.costs]
    faults = []
    for option in units:
        army_list, made = apply(empty, shelf, AddUnit(detachment.id, option.id))
        army = arranged(army_list, shelf)
        fielded, page = army.briefing.datasheet(army.units[made]), printed_unit(option, shelf)
        printed = page.datasheet
        holds = {
            "models": sum(it.models for it in fielded.lines) == army.units[made].size,
            "weapons": weapons(fielded) <= weapons(printed),
            "no counts": not any(it.number for table in printed.weapons for it in table.lines),
            "no campaign": not {"Crusade", "Enhancements"} & {it.name for it in page.options},
        }
        faults += [(option.name, what) for what, does in holds.items() if not does]
    assert len(units) > 30
    assert faults == [("Searchlight", "models")]  # the data gives it no stat line
