"""Every speed target in one run, as a ratio to lxml's time for the same two files.

python -m benchmarks.speed SHARED
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

import yaml
from lxml import etree

from benchmarks.site import Browser, megabytes, server, temporary_site
from benchmarks.sweep import sweep
from codex.folder import BUNDLED, FolderShelf
from codex.schema import Listing, Shelf
from rules.document import ArmyList, new_list
from rules.edits import apply
from rules.edits.commands import AddDetachment, CopyUnit, SetOption
from rules.evaluation import evaluate, priced
from rules.listfile import read_list
from rules.offers import armies

CLICKS = 300


class Subject(NamedTuple):
    title: str
    files: list[Path]  # a core and a codex
    list_file: Path


class Row(NamedTuple):
    work: str
    value: float
    unit: str
    target: float
    milliseconds: float | None = None

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.unit == "%" else self.value <= self.target

    def __str__(self) -> str:
        time = "" if self.milliseconds is None else f"{self.milliseconds:.1f} ms"
        figures = f"{time:>10} {self.value:7.2f} {self.unit:7} target {self.target:<5}"
        return f"  {self.work:44}{figures} {'met' if self.met else 'MISSED'}"


def timings(work: Callable[[], object], runs: int) -> list[float]:
    found = []
    for _ in range(runs):
        start = perf_counter()
        made = work()
        found.append(1000 * (perf_counter() - start))
        del made  # only now: freeing lxml's trees is no part of a parse
    return found


def ready_to_build(shelf: Shelf, listing: Listing) -> None:
    """As far as a first detachment, with what every such detachment has."""
    kind = shelf.open(shelf.pin(listing)).forces[0]
    apply(new_list(), shelf, AddDetachment(listing.system, listing.id, kind.id))


def melta_bombs(army_list: ArmyList, shelf: Shelf) -> tuple[str, Iterator[SetOption]]:
    """A squad, and edits that give its sergeant melta bombs and take them away again."""
    for node in priced(army_list, shelf).nodes.values():
        for option in node.option.choices.values():
            if "Sergeant" in node.option.name and option.name.casefold() == "melta bombs":
                return node.top.id, cycle(SetOption(node.id, option.id, n) for n in (1, 0))
    raise LookupError("No sergeant in this list can take melta bombs.")


def one_edit(army_list: ArmyList, shelf: Shelf, runs: int) -> float:
    edit = next(melta_bombs(army_list, shelf)[1])
    return median(timings(lambda: evaluate(apply(army_list, shelf, edit)[0], shelf), runs))


def measure(subject: Subject, parse: Callable[[], float]) -> Iterator[Row]:
    from codex.store import DatabaseShelf, shelf

    def row(work: str, milliseconds: float, target: float) -> Row:
        return Row(work, milliseconds / parse(), "parses", target, milliseconds)

    [listing] = armies(FolderShelf(*subject.files))
    reading = timings(lambda: ready_to_build(FolderShelf(*subject.files), listing), 7)
    yield row("Read the two files, ready to build", median(reading), 7)
    [stored] = [e for e in shelf.listings() if (e.system, e.id) == (listing.system, listing.id)]
    loading = timings(lambda: ready_to_build(DatabaseShelf(), stored), 15)
    yield row("The same from stored form", median(loading), 1)

    data = yaml.safe_load(subject.list_file.read_text())
    army_list = read_list(data, shelf)
    small = one_edit(army_list, shelf, 200)
    yield row(f"One edit, {len(evaluate(army_list, shelf).army.units)} units", small, 0.13)
    large = one_edit(tenfold(army_list, shelf), shelf, 30)
    yield Row("One edit, those units ten times", large / small, "times", 12, large)

    with server() as (port, pid):
        browser, (unit, edits) = Browser(port, army_list), melta_bombs(army_list, shelf)
        clicks = timings(lambda: browser.click(unit, next(edits)), CLICKS)
        memory = megabytes(pid, "VmHWM")
    yield row("A whole click, median", median(clicks), 0.6)
    yield row("A whole click, 95th percentile", quantiles(clicks, n=20)[-1], 1.25)
    yield Row("Peak memory of a server process", memory, "MB", 150)


def tenfold(army_list: ArmyList, shelf: Shelf) -> ArmyList:
    nodes = [node for force in priced(army_list, shelf).all_forces for node in force.children]
    copies = [CopyUnit(node.id) for node in nodes if not node.option.traits.army_wide] * 9
    return apply(army_list, shelf, *copies).army_list


def rows(shared: Path) -> Iterator[Row | str]:
    from codex.services import import_data

    seventh = shared / "corpus/7e"
    files = [seventh / "Warhammer40K.gst", seventh / "Space Marines - Codex (2015).cat"]
    bundled = [BUNDLED / "core.yaml", BUNDLED / "space-marines.yaml"]

    def parse() -> float:
        """Taken anew beside each figure, as a shared machine's speed drifts."""
        return median(timings(lambda: [etree.parse(file) for file in files], 9))

    yield f"One parse: {parse():.1f} ms"
    [importing] = timings(lambda: import_data(places=[shared / "corpus"]), 1)
    yield Row("Import all 84 codexes", importing / 1000, "s", 60)
    for subject in (
        Subject("The benchmark list", files, shared / "benchmark/marines-7e.yaml"),
        Subject("A bundled 2,000-point list", bundled, Path(__file__).parent / "marines-2000.yaml"),
    ):
        yield subject.title
        yield from measure(subject, parse)
    yield "Units with no error of their own when first added"
    for folder in (shared / "corpus/6e", seventh, BUNDLED):
        legal = [not arrival.errors for arrival in sweep(FolderShelf(folder))]
        title = "bundled" if folder == BUNDLED else folder.name
        yield Row(f"{title}: {sum(legal)} of {len(legal)}", 100 * sum(legal) / len(legal), "%", 95)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder of reference material")
    shared, missed = parser.parse_args().shared, False
    with temporary_site():
        for row in rows(shared):
            print(row, flush=True)
            missed |= isinstance(row, Row) and not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
