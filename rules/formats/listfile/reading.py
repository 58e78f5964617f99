"""Building the list that a file asks for, legal or not. What it says comes first, then defaults."""

import dataclasses
from contextlib import closing
from typing import Any

from msgspec.structs import asdict, replace

from codex.schema import DataError, Shelf
from rules.engine.categories import categorise
from rules.engine.tree import Force, Holder, Node, Roster, most_of
from rules.formats.listfile import lookup
from rules.formats.listfile.books import Bookfinder, force_entry
from rules.formats.listfile.references import References, sole_unit
from rules.formats.listfile.shape import (
    MAX_ITEMS,
    MAX_NAMED,
    DetachmentKeys,
    Item,
    ListKeys,
    check_items,
    read_items,
    read_keys,
    too_many_items,
)
from rules.lists.document import FORMAT, NOTHING_PARTICULAR, ArmyList, Selection
from rules.lists.edits import arrangement, defaults, moving, options, units
from rules.lists.edits.ids import UNIT_ID
from rules.lists.edits.primitives import add, add_force, graft, new_id, place, set_number, specify
from rules.lists.edits.sizes import check_size
from rules.words import comparable, tidy


def read_list(data: Any, shelf: Shelf) -> ArmyList:
    """From a list file's YAML or JSON. Raises `DataError` with the place and the cause."""
    check_items(data)
    keys = read_keys(data, ListKeys, "The list")
    if keys.format > FORMAT:
        raise DataError(
            f"The list is in format {keys.format}, from a newer Army Builder than this."
        )
    army_list = ArmyList(
        format=FORMAT,
        name=keys.name,
        player=keys.player,
        notes=keys.notes,
        points=None if keys.points is None else tidy(keys.points),
        cost_limits=keys.cost_limits,
        flyer_rules=keys.flyer_rules,
        waivers=keys.waivers,
        rulings=keys.rulings,
        damaged_import=keys.damaged_import,
    )
    detachments = read_detachments(keys.detachments, "Detachment ")
    if not detachments:
        raise DataError("The list: it needs at least one detachment.")
    books = Bookfinder(shelf, keys.system, [each.codex for _, each in detachments])
    with closing(Roster(army_list, shelf)) as roster:
        builder = Builder(roster, books)
        for where, detachment in detachments:
            builder.add_detachment(detachment, None, where)
        return builder.finish()


def read_detachments(data: list[Any], prefix: str) -> list[tuple[str, DetachmentKeys]]:
    places = ((f"{prefix}{number}", each) for number, each in enumerate(data, 1) if each)
    return [(where, read_keys(each, DetachmentKeys, where)) for where, each in places]


class Builder:
    """A unit that carries entry ids throughout is one that we wrote, and is taken as it stands."""

    def __init__(self, roster: Roster, books: Bookfinder) -> None:
        self.roster = roster
        self.books = books
        self.steps = self.named = 0
        self.labels: dict[str, list[Node]] = {}
        self.said: list[tuple[Node, Item]] = []
        self.benched: list[Node] = []
        self.typed_forces: list[Force] = []
        self.typed_units: dict[Node, None] = {}
        self.open_ended: set[Node] = set()  # named without a number
        self.passed: set[Node] = set()  # only a step on the way to one of their options

    def add_detachment(self, keys: DetachmentKeys, outer: Force | None, where: str) -> None:
        codex = outer.codex if outer and not keys.codex else self.books.codex(keys, where)
        units.refuse_other_game(self.roster, codex)
        force = add_force(self.roster, codex, force_entry(keys, codex, outer, where), outer)
        force.detachment = replace(
            force.detachment, custom_name=keys.custom_name, notes=keys.notes, captions=keys.captions
        )
        if not keys.entry:
            self.typed_forces.append(force)
        for item in read_items(keys.units, "unit", where):
            self.take(force, item)
        for inner_place, inner in read_detachments(keys.detachments, f"{where}."):
            self.add_detachment(inner, force, inner_place)

    def take_all(self, holder: Node, items: list[Item]) -> None:
        """Names with one meaning go first: they may decide what the others mean."""
        for item in sorted(items, key=lambda item: is_ambiguous(holder, item)):
            self.take(holder, item)

    def count(self, holder: Holder, item: Item) -> None:
        self.steps += 1
        self.named += item.keys.entry not in holder.option.choices
        if max(self.steps, len(self.roster.grown)) > MAX_ITEMS:
            raise too_many_items()
        if self.named > MAX_NAMED:
            raise DataError(f"The list gives more than {MAX_NAMED:,} units and options by name.")

    def take(self, holder: Holder, item: Item) -> None:
        self.count(holder, item)
        keys = item.keys
        if keys.lost or (keys.entry and not is_known(holder, item)):
            graft(holder, lost_selection(item), {}, self.kept_id(holder, item))
            return
        if keys.entry in holder.option.choices:
            nodes = self.take_exactly(holder, item)
        else:
            nodes = self.take_by_name(holder, item)
            self.typed_units.update(dict.fromkeys(node.top for node in nodes))
            if isinstance(holder, Node):
                self.typed_units[holder.top] = None
        for node in nodes:
            if keys.benched:
                self.benched.append(node)
            if keys.label:
                self.labels.setdefault(comparable(keys.label), []).append(node)
            if item.particulars != NOTHING_PARTICULAR:
                self.said.append((node, item))
                specify(node, **asdict(replace(item.particulars, joins="", rides="")))
            self.take_all(node, item.options)

    def kept_id(self, holder: Holder, item: Item) -> str:
        id = item.keys.id
        if isinstance(holder, Force) and UNIT_ID.fullmatch(id):
            return "" if any(id in force.held_ids() for force in self.roster.all_forces) else id
        return ""

    def take_exactly(self, holder: Holder, item: Item) -> list[Node]:
        keys, option = item.keys, holder.option.choices[item.keys.entry]
        id = self.kept_id(holder, item) or new_id(holder, option.id)
        number = 1 if keys.number is None else keys.number
        node = place(holder, Selection(id, option.id, option.name, number, keys.default))
        return [node] if node else []

    def take_by_name(self, holder: Holder, item: Item) -> list[Node]:
        found = lookup.matches(item.name, holder, item.place, item.keys.role)
        path = lookup.best(found, item.name, item.place)
        last, number = path[-1].node, item.keys.number or path[-1].number
        is_plain = len(found) == 1 or last.option.top_level
        if number and not is_plain and not lookup.has_room((lookup.Step(last, number),)):
            unnumbered = dataclasses.replace(item, keys=replace(item.keys, number=None))
            shares = lookup.shared_out(found, path, number)
            if nodes := [n for each in shares for n in self.take_path(holder, each, unnumbered)]:
                return nodes
        return self.take_path(holder, path, item)

    def take_path(self, holder: Holder, path: lookup.Path, item: Item) -> list[Node]:
        (asked, number), *rest = path
        option = asked.option
        if not rest and item.keys.number is not None:
            number = item.keys.number
        if number and number > (most := most_of(option)):
            raise DataError(f"{item.place}: the number must be from 0 to {most:,}.")
        copies = holder.copies(option)

        if number == 0:
            if not item.mapping:
                options.hold(holder, option, 0)
            if not holder.number_of(option):
                options.drop(holder, option)
            return []
        if option.top_level or (item.mapping and not rest):
            separate = option.derive(defaults.comes_singly)
            numbers = [1] * (number or 1) if separate else [number or 1]
            nodes = [add(holder, option, each) for each in numbers]
        elif number is not None:
            options.hold(holder, option, number)
            nodes = holder.copies(option)
            self.open_ended.difference_update(nodes)
            self.passed.difference_update(nodes)
        elif not copies:
            nodes = [add(holder, option)]
            self.passed.update(nodes if rest else ())
        elif rest or copies[0] in self.passed or copies[0].selection.default:
            options.mark(holder, option, default=False)
            self.passed.difference_update(() if rest else copies)
            nodes = copies
        elif option.derive(defaults.comes_singly):
            nodes = [add(holder, option)]
        else:
            set_number(copies[0], copies[0].number + 1)
            nodes = copies[:1]

        if number is None:
            self.open_ended.update(node for node in nodes if node not in copies)
        if not rest:
            return nodes
        return [last for node in nodes for last in self.take_path(node, tuple(rest), item)]

    def finish(self) -> ArmyList:
        check_size(self.roster)
        categorise(self.roster)
        for force in self.typed_forces:
            defaults.fill_force(force)
        for node in self.typed_units:
            defaults.strip(node)
            defaults.fill(node, self.open_ended)
        for node in self.open_ended:
            if isinstance(node.parent, Node):
                options.mark(node.parent, node.option, default=False)
        check_size(self.roster)
        if self.said:
            self.arrange(References(self.roster, self.labels))
        for node in self.benched:
            moving.bench(node)
        arrangement.free_orphans(self.roster)
        return self.roster.freeze()

    def arrange(self, references: References) -> None:
        for written, item in self.said:
            node, said = written, item.particulars
            if written.top in self.typed_units and (node := sole_unit(written)) is not written:
                node.selection = replace(node.selection, particulars=written.selection.particulars)
                written.selection = replace(written.selection, particulars=NOTHING_PARTICULAR)
            for key, target in (("joins", said.joins), ("rides", said.rides)):
                if target:
                    specify(node, **{key: references.find(target, node, f"{item.place}, {key}").id})
            if said.warlord:
                specify(node, warlord=False)
                if not arrangement.has_warlord_marker(node):
                    arrangement.name_warlord(node)


def is_ambiguous(holder: Node, item: Item) -> bool:
    return not item.keys.entry and len(lookup.matches(item.name, holder, item.place)) > 1


def is_known(holder: Holder, item: Item) -> bool:
    by_id = item.keys.entry in holder.option.choices
    return by_id or any(not o.is_group for o in lookup.called(item.name, holder, holder.option))


def lost_selection(item: Item) -> Selection:
    keys, inner = item.keys, tuple(map(lost_selection, item.options))
    number = 1 if keys.number is None else keys.number
    return Selection("", keys.entry, item.name, number, keys.default, inner, item.particulars)
