"""A list joined to its data: the working tree of an edit, an evaluation, or one then the other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import TYPE_CHECKING

from msgspec.structs import replace

from codex.schema import POINTS, Codex, DataError, ForceEntry, Option, Shelf
from codex.schema.option import by_field
from rules.lists.document import (
    MAX_DEPTH,
    MAX_DETACHMENTS,
    MAX_NUMBER,
    MAX_SELECTIONS,
    MAX_STEPPED,
    ArmyList,
    Detachment,
    Selection,
)

if TYPE_CHECKING:
    from rules.engine.aiming import Starts

Tally = dict[str, int]


def keys_of(option: Option, categories: Iterable[str]) -> tuple[str, ...]:
    """All that it counts as. A codex has thousands of these, and a set is six times the size."""
    keys = ["any", option.kind, *categories]
    keys += [option.entry.sub_type] if option.entry.sub_type else []
    for each in (option, *option.groups):
        keys += (*each.ids, each.own_key)
    return tuple(dict.fromkeys(keys))


def default_keys(option: Option) -> tuple[str, ...]:
    return keys_of(option, option.categories)


def most_of(option: Option) -> int:
    is_a_figure = option.step > 1 and option.kind == "upgrade" and not option.choices
    return MAX_STEPPED if is_a_figure and not option.top_level else MAX_NUMBER


def check_number(option: Option, number: int) -> None:
    if not 0 <= number <= most_of(option):
        raise DataError(f"{option.name}: the number must be from 0 to {most_of(option):,}.")


class Holder:
    """A selection or a detachment. It keeps count of what it holds, once it has been asked."""

    __slots__ = (
        "_deep",
        "_direct",
        "aside",
        "children",
        "costs",
        "force",
        "id",
        "keys",
        "option",
        "total",
    )

    id: str
    option: Option
    force: Force
    parent: Holder | None
    keys: tuple[str, ...]  # all that the data may call it
    costs: dict[str, float]  # of one copy, without what it holds; see `pricing`
    total: int  # its number, times that of every selection above it
    children: list[Node]
    aside: list[Selection]  # dropped defaults, and choices that the data has lost
    _direct: Tally | None
    _deep: Tally | None

    def walk(self) -> list[Node]:
        """Every selection within, parents before their options."""
        found = list(self.children)
        for node in found:
            if node.children:
                found += node.children
        return found

    def tally(self, deep: bool) -> Tally:
        if deep:
            if self._deep is None:
                self._deep = count_into({}, self.walk(), 1)
            return self._deep
        if self._direct is None:
            self._direct = count_into({}, self.children, 1)
        return self._direct

    def held_ids(self) -> list[str]:
        return [node.id for node in self.children] + [each.id for each in self.aside]

    def copies(self, option: Option) -> list[Node]:
        return [node for node in self.children if node.option is option]

    def number_of(self, option: Option) -> int:
        """How many of an option, or from a group, one copy of this holds."""
        found = (self._direct or self.tally(deep=False)).get(option.own_key, 0)
        return found and found // self.multiplier(option)

    def multiplier(self, option: Option) -> int:
        """How many of an option there are in all, for each one in its number."""
        return self.total

    def grow(self, selection: Selection, depth: int = 0) -> Node | None:
        """Take in a stored selection. Counts are not told: see `Node.post`."""
        option = self.option.choices.get(selection.entry)
        if option is None or not selection.number:
            self.aside.append(selection)
            return None
        roster = self.force.roster
        if selection.number > MAX_NUMBER:
            check_number(option, selection.number)
        if len(roster.nodes) >= MAX_SELECTIONS or depth > MAX_DEPTH:
            raise DataError(
                f"A list holds at most {MAX_SELECTIONS:,} selections, {MAX_DEPTH} levels deep."
            )
        node = roster.nodes[selection.id] = Node(self, option, selection)
        roster.grown.append(node)
        self.children.append(node)
        for child in selection.children:
            node.grow(child, depth + 1)
        return node

    def selections(self) -> tuple[Selection, ...]:
        return (*[node.freeze() for node in self.children], *self.aside)


def count_into(tally: Tally, nodes: list[Node], sign: int) -> Tally:
    get = tally.get
    for node in nodes:
        total = sign * node.total
        for key in node.keys:
            tally[key] = get(key, 0) + total
    return tally


UNCHOSEN = Selection(id="", entry="", name="")


class Node(Holder):
    """A selection. Without one, it stands for an option that is not taken, to ask about it."""

    __slots__ = ("categories", "parent", "selection")

    parent: Holder

    def __init__(self, parent: Holder, option: Option, selection: Selection = UNCHOSEN) -> None:
        self.children, self.aside, self._direct, self._deep = [], [], None, None
        self.id = selection.id
        self.parent = parent
        self.force = parent.force
        self.option = option
        self.selection = selection  # its `children` are stale once the tree is edited
        copies = parent.multiplier(option) if option.pooled else parent.total
        self.total = copies * selection.number
        self.costs = option.costs
        self.categories = option.categories  # see `categories`
        self.keys = option.derive(default_keys)

    def __repr__(self) -> str:
        return f"<Node {self.number} x {self.option.name}>"

    @property
    def number(self) -> int:
        return self.selection.number

    def multiplier(self, option: Option) -> int:
        return self.total // self.selection.number if option.pooled else self.total

    @property
    def role(self) -> str:
        """The id of its primary category."""
        for id, primary in self.categories.items():
            if primary:
                return id
        return ""

    @property
    def role_name(self) -> str:
        return self.force.codex.category_name(self.role)

    @property
    def slot(self) -> str:
        """The role whose slot it fills, once the army's codex rules have had their say."""
        moved = self.force.reslotted.get(self.id)
        return moved[0] if moved else self.role

    def lineage(self) -> Iterator[Node]:
        """Itself, then each selection that holds it."""
        node: Holder = self
        while isinstance(node, Node):
            yield node
            node = node.parent

    @property
    def top(self) -> Node:
        node = self
        while isinstance(node.parent, Node):
            node = node.parent
        return node

    def post(self, sign: int) -> None:
        """Enter this selection and its options in the counts above it, or take them out."""
        if self.parent._direct is not None:
            count_into(self.parent._direct, [self], sign)
        nodes = [self, *self.walk()]
        for node in self.lineage():
            if node.parent._deep is not None:
                count_into(node.parent._deep, nodes, sign)

    def renumber(self, number: int) -> None:
        self.post(-1)
        self.selection = replace(self.selection, number=number)
        for node in (self, *self.walk()):
            node.total = node.parent.multiplier(node.option) * node.number
            node._direct = node._deep = None
        self.post(+1)

    def recategorise(self, categories: dict[str, bool]) -> None:
        self.post(-1)
        self.categories = categories
        self.keys = keys_of(self.option, categories)
        self.post(+1)

    def detach(self) -> None:
        self.post(-1)
        self.parent.children.remove(self)
        for node in (self, *self.walk()):
            self.force.roster.nodes.pop(node.id, None)

    def freeze(self) -> Selection:
        children = self.selections() if self.children or self.aside else ()
        if children == self.selection.children:
            return self.selection
        return replace(self.selection, children=children)


class Force(Holder):
    """A detachment."""

    __slots__ = (
        "codex",
        "detachment",
        "entry",
        "forces",
        "ids",
        "lost",
        "modifiers",
        "on_chart",
        "parent",
        "reslotted",
        "roster",
    )

    parent: Force | None

    def __init__(
        self,
        roster: Roster,
        parent: Force | None,
        detachment: Detachment,
        codex: Codex | None = None,
    ) -> None:
        """Given a codex, it is only there to be asked about: see `Roster.supposing`."""
        self.children, self.aside, self._direct, self._deep = [], [], None, None
        if len(roster.all_forces) >= MAX_DETACHMENTS and not codex:
            raise DataError(f"A list holds at most {MAX_DETACHMENTS} detachments.")
        self.id = detachment.id
        self.roster = roster
        self.parent = parent
        self.detachment = detachment
        self.codex: Codex = codex or roster.shelf.open(detachment.pin)
        entry = self.codex.force(detachment.entry)
        self.lost = entry is None
        self.entry = entry or ForceEntry(id=detachment.entry, name=detachment.name)
        self.ids = self.entry.id.split("::")  # its link's, if any, and then its kind's
        self.keys = (*self.ids, self.codex.book.listing.id)
        self.on_chart = {slot.target for slot in self.entry.categories}
        self.modifiers = by_field(self.entry.modifiers)
        self.costs = self.entry.costs
        self.option = self.codex.root
        self.force = self
        self.total = 1
        self.forces: list[Force] = []
        # By a selection's id: the role that a codex rule gives it, and its share of a slot.
        self.reslotted: dict[str, tuple[str, Fraction]] = {}
        if codex:
            return
        roster.new_recruit |= self.codex.new_recruit
        roster.all_forces.append(self)
        roster.grown.append(self)
        (parent or roster).forces.append(self)
        for selection in detachment.selections:
            self.grow(selection)
        for inner in detachment.detachments:
            Force(roster, self, inner)

    def __repr__(self) -> str:
        return f"<Force {self.entry.name}>"

    def lineage(self) -> Iterator[Force]:
        force: Force | None = self
        while force:
            yield force
            force = force.parent

    def held_ids(self) -> list[str]:
        return super().held_ids() + [each.id for each in self.detachment.bench]

    def with_inner(self) -> list[Force]:
        found = [self]
        for force in found:
            found += force.forces
        return found

    def detach(self) -> None:
        (self.parent or self.roster).forces.remove(self)
        for force in self.with_inner():
            self.roster.all_forces.remove(force)
            for node in force.walk():
                self.roster.nodes.pop(node.id, None)

    def freeze(self) -> Detachment:
        inner = tuple(force.freeze() for force in self.forces)
        selections = self.selections()
        return replace(
            self.detachment, name=self.entry.name, selections=selections, detachments=inner
        )


class Roster:
    def __init__(self, army_list: ArmyList, shelf: Shelf) -> None:
        self.army_list = army_list
        self.shelf = shelf
        self.spent_ids: Sequence[str] = ()  # of earlier versions, above which new ids start
        self.nodes: dict[str, Node] = {}
        self.forces: list[Force] = []
        self.all_forces: list[Force] = []
        self.grown: list[Holder] = []  # all that it has held, with what edits have taken out
        self.new_recruit = False  # some of its data may use that program's additions
        self.aims: dict[str, Starts] = {}  # see `aiming`
        self.aims_filed = 0  # for so many of `grown`
        for detachment in army_list.detachments:
            Force(self, None, detachment)

    def close(self) -> None:
        """Cut every link that leads down, so that the tree is freed as soon as it is let go of,
        and need not wait for the garbage collector. To read it after this is an error."""
        for holder in self.grown:
            del holder.children
            if isinstance(holder, Force):
                del holder.force, holder.forces
        del self.grown, self.nodes, self.forces, self.all_forces, self.aims

    @contextmanager
    def supposing(self, entry: ForceEntry, codex: Codex, inside: Force | None) -> Iterator[Force]:
        """A detachment that asks from its place, but is not yet there to be counted."""
        force = Force(self, inside, Detachment("", entry.id, entry.name, codex.pin), codex)
        try:
            yield force
        finally:
            del force.force

    @property
    def points_type(self) -> str:
        return self.forces[0].codex.points if self.forces else POINTS

    def limit(self, cost_type: str) -> float | None:
        if cost_type == self.points_type:
            return self.army_list.points
        return self.army_list.cost_limits.get(cost_type)

    def node(self, id: str) -> Node:
        if id not in self.nodes:
            raise DataError("That unit or option is no longer in the list.")
        return self.nodes[id]

    def detachment(self, id: str) -> Force:
        for force in self.all_forces:
            if force.id == id:
                return force
        raise DataError("That detachment is no longer in the list.")

    def holder(self, id: str) -> Holder | None:
        """A selection or a detachment."""
        return self.nodes.get(id) or next((it for it in self.all_forces if it.id == id), None)

    def stand_for(self, army_list: ArmyList, shelf: Shelf) -> Roster:
        """Once edited and frozen, be as a new tree of that list would: in order, and with the
        categories that the data gives. It keeps its counts, which saves making them again."""
        self.army_list, self.shelf = army_list, shelf
        self.all_forces, self.nodes = [], {}
        forces = self.forces[::-1]
        while forces:
            self.all_forces.append(force := forces.pop())
            forces += force.forces[::-1]
            force.reslotted = {}
            self.enter(force.children)
        return self

    def enter(self, nodes: list[Node]) -> None:
        for node in nodes:
            self.nodes[node.id] = node
            if node.categories is not node.option.categories:
                node.recategorise(node.option.categories)
            if node.children:
                self.enter(node.children)

    def freeze(self) -> ArmyList:
        return replace(self.army_list, detachments=tuple(force.freeze() for force in self.forces))
