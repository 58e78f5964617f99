"""A unit's controls, laid out to be read: compulsory wargear on one line, long groups folded."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from armybuilder.builder import rows, words
from armybuilder.builder.explanations import has_explanation
from armybuilder.builder.faults import Unplaced, anchor
from armybuilder.builder.menus import as_json
from codex.schema import Option
from rules.engine import pricing
from rules.engine.categories import candidate
from rules.engine.tree import Node
from rules.engine.visibility import label
from rules.lists.document import Selection
from rules.lists.edits.options import armament
from rules.options.controls import Control, Group, Panel, within
from rules.options.errands import Open
from rules.options.errands.needs import waits_on_choices
from rules.options.prices import Price, PriceList
from rules.options.prices.price_list import scale
from rules.words import figure, span, surcharge

SHORT_GROUP = 4  # options; a longer group of wargear starts folded


def is_plain(item: Control | Group) -> bool:
    """There is nothing to choose in it."""
    if isinstance(item, Control):
        return item.kind == "fixed" and is_bare(item)
    first, *others = item.controls
    if not others and 0 < item.minimum == item.number == item.maximum:  # its rivals are hidden
        return is_bare(first)
    return item.minimum <= item.number and all(map(is_plain, item.items))


def is_bare(control: Control) -> bool:
    """It is no model or unit, and there is nothing to choose below it."""
    inner = (each for copy in control.copies for each in copy.items)
    has_lost = any(copy.lost for copy in control.copies)
    return not (control.units or control.option.traits.models or has_lost) and all(
        map(is_plain, inner)
    )


def name_for(control: Control) -> str:
    return control.option.traits.called or label(control.option, control.name)


def holds_only_units(option: Option) -> bool:
    """Such as "Dedicated Transport", which reads best after the unit's own models."""
    members = option.choices.values() if option.is_group else [option]
    return all(each.traits.unit for each in members)


def gear(items: list[Control | Group]) -> Iterator[rows.GearRow]:
    for control in within(items):
        price = control.price
        if control.option.traits.marker and not price:
            continue
        cost = f" ({surcharge(price)})" if price else ""
        yield {
            "holder": control.holder.id,
            "entry": control.option.id,
            "name": words.with_number(control.number, name_for(control)) + cost,
            "has_explanation": control.option.derive(has_explanation),
        }


@dataclass
class Options:
    faults: Unplaced
    names: dict[str, str]
    prices: PriceList
    split: str = ""  # a stack that is drawn apart from its like, to let the player arm one
    drawn: dict[str, int] = field(default_factory=dict)
    gathered: tuple[tuple[Node, int], ...] = ()  # the stacks around, that stand for their twins too

    def id_of(self, item: Control | Group) -> str:
        """Some data lists one option twice."""
        id = anchor(item.holder.id, item.option.id)
        times = self.drawn[id] = self.drawn.get(id, 0) + 1
        return id if times == 1 else f"{id}-{times}"

    def panel(self, panel: Panel) -> rows.Section:
        return self.section(panel.items, "", panel.lost)

    def section(
        self, items: list[Control | Group], radios: str, lost: Sequence[Selection] = ()
    ) -> rows.Section:
        """`radios` names the outermost group around it of which one may be chosen."""
        plain: list[Control | Group] = []
        rest: list[Control | Group] = []
        for item in sorted(items, key=lambda each: each.option.derive(holds_only_units)):
            (plain if is_plain(item) else rest).append(item)
        found: list[rows.GroupRow | rows.ControlRow | rows.Below] = []
        for item in rest:
            if isinstance(item, Group):
                found.append(self.group(item, radios))
                continue
            found.append(row := self.control(item, radios))
            if below := self.below(item, row):
                found.append(below)
        return {"gear": list(gear(plain)), "rows": found, "lost": lost}

    def group(self, group: Group, radios: str) -> rows.GroupRow:
        id = self.id_of(group)
        taken = [each for each in group.controls if each.number]
        faults = self.faults.at(group.holder.id, group.option.id)
        unplaced = len(self.faults.left)
        section = self.section(group.items, radios or (id if group.pick_one else ""))
        faulty = bool(faults) or len(self.faults.left) < unplaced
        holds_models = any(each.option.traits.models or each.units for each in taken)
        is_court = any(each.option.traits.detaches for each in group.controls)
        is_optional = group.pick_one and not group.minimum and not radios
        dropped = (
            self.prices.of_none(group.holder, group.option, self.gathered)
            if is_optional and taken
            else Price(0)
        )
        direct = sum(isinstance(item, Control) for item in group.items)
        is_at_hand = holds_models or is_court or direct <= SHORT_GROUP
        is_the_question = group.holder.option.traits.army_wide and group.minimum > 0
        return {
            "kind": "group",
            "id": id,
            "holder": group.holder.id,
            "entry": group.option.id,
            "name": label(group.option, group.name),
            "limits": group_limits(group),
            "chosen": ", ".join(words.with_number(each.number, name_for(each)) for each in taken),
            "open": faulty or is_the_question or (is_at_hand and not group.option.collapsible),
            "flat": group.option.flatten,
            "faulty": faulty,
            "optional": is_optional,
            "price": words.change(dropped),
            "section": section,
            "faults": faults,
        }

    def control(self, control: Control, radios: str) -> rows.ControlRow:
        holder, option, number = control.holder.id, control.option, control.number
        row: rows.ControlRow = {
            "kind": control.kind,
            "id": self.id_of(control),
            "holder": holder,
            "entry": option.id,
            "name": name_for(control),
            "price": self.price(control),
            "taken": number > 0,
            "radios": radios,
            "state": "closed" if control.closed else "taken" if number else "",
            "reason": control.closed,
            "has_explanation": option.derive(has_explanation),
            "limits": "",
        }
        if control.holder.option.traits.army_wide:
            costs = words.other_costs(candidate(control.holder, option))
            row["price"] = " · ".join(filter(None, (row["price"], costs)))
        if control.closed and not number and option.derive(waits_on_choices):
            row["opens"] = as_json(Open(holder, option.id))
        if control.kind == "fixed":
            row["name"] = words.with_number(number, name_for(control))
        elif control.kind == "stepper":
            is_full = control.maximum is not None and number >= control.maximum
            row["number"] = str(number)
            row["limits"] = span(control.minimum, control.maximum)
            row["ends"] = " least" * (number <= control.minimum) + " most" * is_full
            row["step"] = str(option.step) if option.step > 1 else ""
        return row

    def price(self, control: Control) -> str:
        """What a click on it would change. Where none can, what it costs."""
        holder, option = control.holder, control.option
        if control.kind == "stepper" or not control.number:
            change = words.change(self.prices.of_one_more(holder, option, self.gathered))
            is_swap = control.kind == "radio" and not change and control.price
            return "+0" if is_swap else change
        if control.kind == "checkbox":
            points, is_sure = self.prices.of_none(holder, option, self.gathered)
            if points > 0:
                return f"{words.change(Price(points, is_sure))} without"
            return words.roughly(figure(-points), is_sure) if points else ""
        paid = sum(map(pricing.points, holder.copies(option))) * scale(self.gathered)
        return figure(paid) if paid and not control.units else ""  # units show their own

    def below(self, control: Control, row: rows.ControlRow) -> rows.Below | None:
        """Most controls have nothing."""
        faults = self.faults.at(control.holder.id, control.option.id)
        if not (faults or control.units or control.copies):
            return None
        if faults:
            row["reason"] = ""  # they say it
        alike = self.alike(control.copies)
        several = len(alike) > 1
        units = [
            (node.id, self.names.get(node.id) or words.name(node), figure(pricing.points(node)))
            for node in control.units
        ]
        source = next((it.node for it in control.copies if it.node.id == self.split), None)
        stacks = [self.stack(copies, several, source) for copies in alike]
        shown = [each for each in stacks if several or each["gear"] or each["rows"] or each["lost"]]
        if not (faults or units or shown):
            return None
        return {
            "kind": "below",
            "id": row["id"],
            "name": row["name"],
            "faults": faults,
            "units": units,
            "stacks": shown,
            "flat": control.option.flatten,
            "folds": control.option.collapsible and any(each["rows"] for each in shown),
        }

    def alike(self, copies: list[Panel]) -> list[list[Panel]]:
        found: dict[Hashable, list[Panel]] = {}
        for copy in copies:
            is_apart = len(copies) == 1 or copy.node.id == self.split
            found.setdefault(copy.node.id if is_apart else armament(copy.node), []).append(copy)
        return list(found.values())

    def stack(self, copies: list[Panel], several: bool, source: Node | None) -> rows.Stack:
        """Models that are armed alike. One stack among several has a number of its own."""
        panel, *twins = copies
        node, number, around = panel.node, sum(it.node.number for it in copies), self.gathered
        self.gathered = (*around, (node, number)) if twins else around
        drawn = self.panel(panel)
        self.gathered = around
        is_the_one = bool(source and source is not node and armament(source) == armament(node))
        for row in drawn["rows"] if several else ():
            if row["kind"] == "group":  # folded, so that the stacks can be seen together
                row["open"] = row["faulty"] or is_the_one
        return {
            **drawn,
            "id": panel.node.id,
            "name": words.name(node),
            "number": str(number),
            "is_the_one": is_the_one,
            "has_twins": bool(twins),
            "kit": words.kit(panel.node.walk(), per=panel.node.total),
            "numbered": several,
            "splittable": bool((panel.splittable or twins) and drawn["rows"]),
        }


def group_limits(group: Group) -> str:
    if group.pick_one:
        return "choose one" if group.minimum > group.number else ""
    if group.maximum == group.number == 0:
        return ""
    return words.tally(group.number, group.minimum, group.maximum)
