"""Writing a list as a BattleScribe 2.03 roster, with elements in the order of that schema."""

import io
import zipfile
from collections.abc import Iterable
from hashlib import sha256

import msgspec
from lxml import etree
from msgspec.structs import replace

from codex.readers import xml
from codex.readers.files import MAX_FILE_SIZE, MEGABYTE, Source
from codex.readers.xml import Element
from codex.schema import Codex, CostType, DataError
from codex.schema.info import Described
from rules.engine import pricing
from rules.engine.descriptions import Description, describe, describe_force
from rules.engine.tree import Force, Holder, Node
from rules.engine.visibility import name_of, page_of, written_name
from rules.evaluation import Evaluation
from rules.formats.ros.extras import Extras, write_extras
from rules.formats.ros.reader import COPY_MARK, MAX_ATTRIBUTES, MAX_COPIES, MAX_TAGS
from rules.lists.document import MAX_SELECTIONS, NOTHING_PARTICULAR, Caption, Selection
from rules.lists.edits.primitives import is_instanced
from rules.words import tidy

NAMESPACE = "http://www.battlescribe.net/schema/rosterSchema"
NO_CATEGORY = "(No Category)"
MOST_APART = 200  # a larger stack of like models stays one selection
# What other tools like to have, and can do without, is left out of a list far larger than any army.
MOST_WRITTEN_APART = 5_000  # selections, with each 1,000 characters of notes as one more
MOST_DESCRIBED = 4 * MEGABYTE  # of rules and profiles
TAG_SIZE = 120


def write_ros(evaluation: Evaluation) -> bytes:
    """Raises `DataError` rather than write what our own reader would refuse."""
    try:
        root = Writer(evaluation).roster()
        content = etree.tostring(
            root, xml_declaration=True, encoding="UTF-8", standalone=True, pretty_print=True
        )
        xml.check_extent(Source("The file", content), MAX_TAGS, MAX_ATTRIBUTES)
    except DataError as error:
        raise DataError(f"This list is too large for a roster. {error}") from error
    return content


def can_stand_apart(node: Node) -> bool:
    """BattleScribe has a selection for each model whose options are its own."""
    is_alike = node.number == 1 or any(each.option.pooled for each in node.children)
    return not is_alike and node.total <= MOST_APART and node.option.derive(is_instanced)


def weight_apart(holder: Holder) -> int:
    return sum(
        (node.number if can_stand_apart(node) else 1)
        * (1 + len(node.selection.particulars.notes) // 1_000 + weight_apart(node))
        for node in holder.children
    ) + len(holder.aside)


def size_of(description: Description) -> int:
    """Roughly, in bytes of XML."""
    tags = sum(2 + len(each.characteristics) for each in description.profiles)
    return TAG_SIZE * (tags + 2 * len(description.rules)) + len(msgspec.json.encode(description))


def write_rosz(evaluation: Evaluation) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo("roster.ros"), write_ros(evaluation), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def element(parent: Element, tag: str, text: str = "", /, **attributes: object) -> Element:
    made = etree.SubElement(parent, f"{{{NAMESPACE}}}{tag}")
    made.text = text or None
    for name, value in attributes.items():
        if value is not None:
            made.set(name, str(value).lower() if isinstance(value, bool) else str(value))
    return made


def revision(written: str) -> str:
    return written if written.isdecimal() else "1"


def source(described: Described, codex: Codex, page: str = "") -> dict[str, str | None]:
    known = described.publication in codex.publications
    publication = described.publication if known else None
    return {"publicationId": publication, "page": page or described.page or None}


def write_caption(parent: Element, name: str, notes: str) -> None:
    if name:
        parent.set("customName", name)
    if notes:
        element(parent, "customNotes", notes)


def write_description(parent: Element, description: Description, codex: Codex, route: str) -> None:
    def described(collection: Element, tag: str, info: Described, **more: object) -> Element:
        more |= source(info, codex)
        return element(collection, tag, id=route + info.id, name=info.name, hidden=False, **more)

    if description.rules:
        rules = element(parent, "rules")
        for rule in description.rules:
            element(described(rules, "rule", rule), "description", rule.text)
    if description.profiles:
        profiles = element(parent, "profiles")
        for each in description.profiles:
            profile = described(
                profiles, "profile", each, typeId=each.type, typeName=each.type_name
            )
            columns = element(profile, "characteristics")
            for c in each.characteristics:
                element(columns, "characteristic", c.value, name=c.name, typeId=c.type)


def write_costs(parent: Element, tag: str, costs: Iterable[tuple[CostType, float]]) -> None:
    collection = element(parent, f"{tag}s")
    for cost_type, value in costs:
        if abs(value) > xml.MAX_NUMBER:
            raise DataError(f"It has a cost of more than {xml.MAX_NUMBER:,.0f}.")
        element(collection, tag, name=cost_type.name, typeId=cost_type.id, value=float(tidy(value)))


class Writer:
    def __init__(self, evaluation: Evaluation) -> None:
        self.tree = evaluation.roster
        self.list = army_list = evaluation.own
        self.cost_types = pricing.cost_types(self.tree)
        self.system = self.tree.forces[0].codex.core.listing if self.tree.forces else None
        self.extras = Extras(
            player=army_list.player,
            flyer_rules=army_list.flyer_rules,
            waivers=army_list.waivers,
            rulings=army_list.rulings,
            damaged_import=army_list.damaged_import,
        )
        self.apart = sum(map(weight_apart, self.tree.all_forces)) <= MOST_WRITTEN_APART
        self.described = 0  # bytes
        self.written = 0  # selections
        self.notes = 0  # characters

    def roster(self) -> Element:
        root = etree.Element(f"{{{NAMESPACE}}}roster", nsmap={None: NAMESPACE})
        root.set("id", sha256(msgspec.json.encode(self.list)).hexdigest()[:16])
        root.set("name", self.list.name)
        root.set("battleScribeVersion", "2.03")
        root.set("gameSystemId", self.system.id if self.system else "")
        root.set("gameSystemName", self.system.name if self.system else "")
        root.set("gameSystemRevision", revision(self.system.revision if self.system else ""))
        write_costs(root, "cost", ((t, pricing.total(self.tree, t.id)) for t in self.cost_types))
        own = self.list.cost_limits | {self.tree.points_type: self.list.points}
        limits = ((t, own.get(t.id)) for t in self.cost_types)
        write_costs(root, "costLimit", ((t, limit) for t, limit in limits if limit is not None))
        self.forces(root, self.tree.forces)
        write_caption(root, "", self.list.notes)
        write_extras(root, self.extras)
        return root

    def forces(self, parent: Element, forces: list[Force]) -> None:
        collection = element(parent, "forces")
        for force in forces:
            codex, stored, book = force.codex, force.detachment, force.codex.book.listing
            if stored.bench:
                self.extras.benches[force.id] = stored.bench
            if self.system and book.system != self.system.id:
                self.extras.systems[force.id] = book.system
            made = element(
                collection,
                "force",
                id=force.id,
                name=written_name(force),
                entryId=stored.entry,
                catalogueId=book.id,
                catalogueRevision=revision(book.revision),
                catalogueName=book.name,
                **source(force.entry, codex),
            )
            write_caption(made, stored.custom_name, stored.notes)
            self.describe(made, force)
            self.selections(made, force, "", 1)
            publications = element(made, "publications")
            for id, name in codex.publications.items():
                element(publications, "publication", id=id, name=name)
            on_chart = (NO_CATEGORY, *(link.target for link in force.entry.categories))
            self.categories(made, force, dict.fromkeys(on_chart, False), stored.captions)
            if force.forces:
                self.forces(made, force.forces)

    def describe(self, parent: Element, holder: Force | Node) -> None:
        if self.described <= MOST_DESCRIBED:
            description = describe(holder) if isinstance(holder, Node) else describe_force(holder)
            self.described += size_of(description)
            if self.described <= MOST_DESCRIBED:
                write_description(parent, description, holder.force.codex, holder.option.route)

    def categories(
        self, parent: Element, holder: Holder, ids: dict[str, bool], captions: dict[str, Caption]
    ) -> None:
        collection, known = element(parent, "categories"), holder.force.codex.categories
        for n, (id, primary) in enumerate(ids.items()):
            name = known[id].name if id in known else "Uncategorised"
            own_id = f"{parent.get('id')}-c{n}"
            made = element(
                collection, "category", id=own_id, name=name, entryId=id, primary=primary
            )
            if said := captions.get(id):
                write_caption(made, said.custom_name, said.notes)

    def selections(self, parent: Element, holder: Holder, mark: str, copies: int) -> None:
        if not holder.children and not holder.aside:
            return
        collection = element(parent, "selections")
        for node in holder.children:
            apart = self.apart and can_stand_apart(node)
            each = copies * holder.multiplier(node.option) // holder.total
            for copy in range(node.number if apart else 1):
                own_mark = f"{mark}{COPY_MARK}{copy}" if apart else mark
                self.selection(collection, node, own_mark, each * (1 if apart else node.number))
        self.unpriced(collection, holder.id, holder.aside, mark, copies)

    def selection(self, collection: Element, node: Node, mark: str, copies: int) -> None:
        option, codex = node.option, node.force.codex
        made = self.bare(collection, node.selection, mark, copies)
        attributes = {
            "name": name_of(node),
            "entryGroupId": option.groups[-1].id if option.groups else None,
            "type": option.kind,
            **source(option.entry, codex, page_of(node)),
        }
        made.attrib.update({name: value for name, value in attributes.items() if value})
        self.describe(made, node)
        self.selections(made, node, mark, copies)
        write_costs(made, "cost", ((t, node.costs.get(t.id, 0) * copies) for t in self.cost_types))
        if node.categories:
            self.categories(made, node, node.categories, {})

    def bare(self, collection: Element, selection: Selection, mark: str, copies: int) -> Element:
        id, said = selection.id, selection.particulars
        self.written, self.notes = self.written + 1, self.notes + len(said.notes)
        if self.written > MAX_SELECTIONS or self.notes > MAX_FILE_SIZE:
            raise DataError("It has too many selections or notes.")
        if copies > MAX_COPIES:
            raise DataError(f"A unit has more than {MAX_COPIES:,} of {selection.name}.")
        made = element(
            collection,
            "selection",
            id=id + mark,
            name=selection.name,
            entryId=selection.entry,
            number=copies,
            type="upgrade",
        )
        write_caption(made, said.custom_name, said.notes)
        if (rest := replace(said, custom_name="", notes="")) != NOTHING_PARTICULAR:
            self.extras.particulars[id] = rest
        if selection.default:
            self.extras.defaults.add(id)
        return made

    def unpriced(
        self, collection: Element, holder: str, aside: Iterable[Selection], mark: str, copies: int
    ) -> None:
        """Choices that the data has lost are written as they came; dropped defaults, as extras."""
        if dropped := [(each.entry, each.name) for each in aside if not each.number]:
            self.extras.dropped[holder] = dropped
        for lost in (each for each in aside if each.number):
            made = self.bare(collection, lost, mark, copies * lost.number)
            if lost.children:
                inner = element(made, "selections")
                self.unpriced(inner, lost.id, lost.children, mark, copies * lost.number)
