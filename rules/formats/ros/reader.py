"""Reading rosters: BattleScribe's formats 1.15 to 2.03, and New Recruit's XML and JSON."""

from typing import TypeVar

from codex.readers import spellings
from codex.readers.files import Source, unzipped
from codex.readers.xml import Element, items, local, number, parts, place, text
from codex.schema import POINTS, DataError, Listing, Pin, Shelf
from rules.formats.listfile.shape import MAX_KEYS, MAX_PATH
from rules.formats.ros.extras import Extras, checksum_of_choices, read_extras
from rules.formats.ros.saved import SavedForce, SavedRoster, SavedSelection, adopt
from rules.lists.document import (
    FORMAT,
    MAX_DEPTH,
    MAX_DETACHMENTS,
    MAX_NAME,
    MAX_NOTES,
    MAX_SELECTIONS,
    NOTHING_PARTICULAR,
    ArmyList,
    Caption,
    Detachment,
    Selection,
    amended,
)
from rules.words import tidy

POINTS_NAMES = ("pts", "points")
COPY_MARK = "~"  # in the id of a model that we wrote apart from its like
MAX_COPIES = 100_000  # in a whole unit
MAX_TAGS = 250_000  # half of what game data may have, since a roster is read within a request
MAX_ATTRIBUTES = 500_000

T = TypeVar("T")


def read_roster(source: Source, shelf: Shelf) -> ArmyList:
    return adopt(saved_roster(source), shelf)


def saved_roster(source: Source) -> SavedRoster:
    source = unzipped(source)
    spellings.check_extent(source, MAX_TAGS, MAX_ATTRIBUTES)
    root = spellings.parse(source)
    if local(root.tag) != "roster":
        raise DataError(f"it holds a <{local(root.tag)}>, not a roster.")
    if sum(1 for _ in root.iter("{*}selection")) > MAX_SELECTIONS:
        raise DataError(f"it has more than {MAX_SELECTIONS:,} selections.")
    if sum(1 for _ in root.iter("{*}force")) > MAX_DETACHMENTS:
        raise DataError(f"it has more than {MAX_DETACHMENTS} detachments.")
    return Reader(root).roster()


def within(limit: int, value: str, element: Element) -> str:
    if len(value) > limit:
        raise DataError(f"{place(element)}: a text is longer than {limit:,} characters.")
    return value


def few(found: dict[str, T], what: str) -> dict[str, T]:
    if len(found) > MAX_KEYS:
        raise DataError(f"it has more than {MAX_KEYS} {what}.")
    return found


def caption(element: Element, found: dict[str, Element]) -> Caption:
    notes = text(found, "customNotes") or element.get("customNotes", "")
    name = element.get("customName", "")
    return Caption(within(MAX_NAME, name, element), within(MAX_NOTES, notes, element))


def costs(found: dict[str, Element], collection: str) -> dict[str, float]:
    return {
        cost.get("typeId") or cost.get("costTypeId", ""): number(cost, "value")
        for cost in items(found, collection)
    }


class Reader:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.system = root.get("gameSystemId", "")
        try:
            extras = read_extras(root)
        except ValueError:
            extras, self.extras = None, Extras(damaged_import=True)
        else:
            self.extras = extras or Extras()
        self.ours = extras is not None
        self.as_written = self.ours and self.extras.choices in (None, checksum_of_choices(root))

    def roster(self) -> SavedRoster:
        root, found, extras = self.root, parts(self.root), self.extras
        limits = few(costs(found, "costLimits"), "limits") or {
            POINTS: number(root, "pointsLimit", -1)
        }
        least = 0 if self.ours else 1e-9  # other builders write 0 as well as -1 for no limit
        army_list = ArmyList(
            format=FORMAT,
            name=within(MAX_NAME, root.get("name", ""), root),
            notes=caption(root, found).notes,
            cost_limits={id: tidy(limit) for id, limit in limits.items() if limit >= least},
            player=extras.player,
            flyer_rules=extras.flyer_rules,
            waivers=extras.waivers,
            rulings=extras.rulings,
            damaged_import=extras.damaged_import,
        )
        core = Listing(
            id=self.system,
            name=root.get("gameSystemName", "the game system"),
            system=self.system,
            revision=root.get("gameSystemRevision", "unknown"),
            core=True,
        )
        forces = [self.force(element) for element in items(found, "forces")]
        totals = (it for it in items(found, "costs") if it.get("name", "").strip() in POINTS_NAMES)
        points = next((it.get("typeId") or it.get("costTypeId", "") for it in totals), POINTS)
        return SavedRoster(army_list, core, forces, self.as_written, points)

    def force(self, element: Element) -> SavedForce:
        get, found = element.get, parts(element)
        selections = list(items(found, "selections"))
        captions = {}
        for category in items(found, "categories"):
            inner = parts(category)
            selections += items(inner, "selections")  # before 2.01, categories hold them
            if (said := caption(category, inner)) != Caption():
                captions[category.get("entryId") or category.get("categoryId", "")] = said
        said = caption(element, found)
        detachment = Detachment(
            id="",
            entry=(get("entryId") or get("forceTypeId") or get("forceEntryId", "")),
            name=get("name") or get("forceTypeName") or get("forceEntryName", ""),
            pin=Pin("", ""),
            custom_name=said.custom_name,
            notes=said.notes,
            captions=few(captions, "roles with names or notes"),
            bench=self.extras.benches.get(get("id", ""), ()),
        )
        codex = Listing(
            id=get("catalogueId", ""),
            name=get("catalogueName", "a catalogue without a name"),
            system=self.extras.systems.get(get("id", ""), self.system),
            revision=get("catalogueRevision", "unknown"),
        )
        return SavedForce(
            detachment,
            codex,
            self.selections(selections, get("id", ""), depth=0),
            [self.force(inner) for inner in items(found, "forces")],
        )

    def selections(self, elements: list[Element], holder: str, depth: int) -> list[SavedSelection]:
        written = (self.selection(element, depth) for element in elements)
        taken = [each for each in written if each.selection.number]
        entries = {each.selection.entry for each in taken if not self.as_written}
        return taken + [
            SavedSelection(Selection("", entry, name, number=0), "", {}, [])
            for entry, name in self.extras.dropped.get(holder, ())
            if entry not in entries
        ]

    def selection(self, element: Element, depth: int) -> SavedSelection:
        get, found, copies = element.get, parts(element), number(element, "number", 1)
        if depth > MAX_DEPTH:
            raise DataError(
                f"{place(element)}: selections are nested more than {MAX_DEPTH} levels deep."
            )
        if not 0 <= copies <= MAX_COPIES or copies % 1:
            raise DataError(
                f'{place(element)}: {get("name")} cannot have the number "{get("number")}".'
            )
        id = get("id", "").partition(COPY_MARK)[0] if self.ours else ""
        said = caption(element, found)
        particulars = self.extras.particulars.get(id, NOTHING_PARTICULAR)
        saved = costs(found, "costs") or (
            {POINTS: number(element, "points")} if get("points") else {}
        )
        return SavedSelection(
            Selection(
                id=id,
                entry=within(MAX_PATH, get("entryId", ""), element),
                name=within(MAX_PATH, get("name", ""), element),
                number=int(copies),
                default=self.as_written and id in self.extras.defaults,
                particulars=amended(particulars, custom_name=said.custom_name, notes=said.notes),
            ),
            group=get("entryGroupId", ""),
            costs={} if particulars.saved_points is not None else saved,
            children=self.selections(list(items(found, "selections")), id, depth + 1),
            lost=self.as_written and not saved and element.find("{*}costs") is None,
        )
