"""A click in a 2,000-point army of 10th and 11th edition, against one in 7th.

python -m benchmarks.editions SHARED

One server is asked for each in turn, and its processor time is taken. Linux only.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple

import msgspec
import yaml

from benchmarks.beside import ListFile, Site
from benchmarks.site import HERE
from codex.store.folder import FolderShelf
from rules.evaluation import priced
from rules.formats.listfile import read_list
from rules.lists.edits import Edit
from rules.lists.edits.commands import AddUnit, SetOption

MOST = 2.0
WARMING = 3


class Army(NamedTuple):
    edition: str
    folder: str  # within the reference material
    list_file: str
    unit: str
    option: str  # of that unit, or of one of its models


ARMIES = (
    Army("7th", "corpus/7e", "{shared}/benchmark/marines-7e.yaml", "Tactical Squad", "Melta Bombs"),
    Army("10th", "modern/corpus/10e", "{here}/marines-10e.yaml", "Tactical Squad", "Power fist"),
    Army("11th", "modern/corpus/11e", "{here}/necrons-11e.yaml", "Immortals", "Tesla carbine"),
)


class Prepared(NamedTuple):
    list_file: ListFile
    files: list[Path]
    unit: str  # its id
    edits: dict[str, Edit]


def prepare(army: Army, shared: Path) -> Prepared:
    path = Path(army.list_file.format(shared=shared, here=Path(__file__).parent))
    list_file, shelf = yaml.safe_load(path.read_text()), FolderShelf(shared / army.folder)
    roster = priced(read_list(list_file, shelf), shelf)
    unit = next(node for node in roster.nodes.values() if node.option.name == army.unit)
    choice = next(
        SetOption(node.id, option.id, 1)
        for node in (unit, *unit.walk())
        for option in node.option.choices.values()
        if option.name.casefold() == army.option.casefold() and not node.number_of(option)
    )
    files = [shared / army.folder / book.listing.file_name for book in unit.force.codex.books]
    edits = {"an option": choice, "adding a unit": AddUnit(unit.force.id, unit.option.id)}
    return Prepared(list_file, files, unit.id, edits)


def time_of(site: Site, army: Prepared, edit: Edit) -> float:
    """In a new copy of the list: a click that is repeated finds its answer ready drawn."""
    address = site.store(army.list_file)
    address += f"units/{army.unit}/" if isinstance(edit, SetOption) else ""
    site.get(address)
    return site.time_of(address, msgspec.to_builtins(edit))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder of reference material")
    parser.add_argument("--rounds", type=int, default=30)
    arguments = parser.parse_args()
    armies = {army.edition: prepare(army, arguments.shared.resolve()) for army in ARMIES}
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as home:
        site = Site(HERE, Path(home), [file for army in armies.values() for file in army.files])
        with site.served():
            for _ in range(WARMING + arguments.rounds):
                for edition, army in armies.items():
                    for work, edit in army.edits.items():
                        times[work][edition].append(time_of(site, army, edit))
    missed = False
    for work, by_edition in times.items():
        medians = {edition: median(each[WARMING:]) for edition, each in by_edition.items()}
        for edition, milliseconds in medians.items():
            ratio = milliseconds / medians[ARMIES[0].edition]
            missed |= ratio > MOST
            verdict = "MISSED" if ratio > MOST else "met"
            print(f"{edition:>5}, {work:14}{milliseconds:6.1f} ms {ratio:5.2f} times  {verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
