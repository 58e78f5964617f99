"""Codex rules on what an army holds and who leads it, and those that we cannot check."""

from collections.abc import Hashable, Iterator
from itertools import groupby
from textwrap import shorten

from msgspec.structs import replace

from codex.schema import phrases
from rules.army.army import Army, Claim
from rules.army.deploying import WAYS
from rules.army.unit import Unit
from rules.army.unknowns import UNCHECKED
from rules.codex_rules.in_force import Source
from rules.codex_rules.names import forms, is_among
from rules.codex_rules.picking import Picker
from rules.codex_rules.refusals import declared, in_words, refusal, saying
from rules.engine.categories import candidate
from rules.engine.checks import Checks
from rules.engine.places import force_title, title, unit_around, within
from rules.engine.problems import Cure, Problem
from rules.engine.slots import slots
from rules.engine.tree import Holder, Node
from rules.engine.visibility import force_name, is_offered, name_of
from rules.lists.edits.commands import Remove, SetOption
from rules.words import counted, listed

LONGEST_QUOTE = 600

check = Checks[Army]()
check_claim = Checks[Claim[Army]]()


def at_fault(source: Source, unit: Unit) -> Node:
    """The wargear that brings the rule to its own bearer, or else the unit."""
    is_borne = source.has_bearer and unit in source.own and not source.rule.in_
    return source.holder if is_borne and isinstance(source.holder, Node) else unit.node


def dropping(node: Node) -> Cure:
    return Cure(f"Drop {title(node)}", (Remove(node.id),))


@declared(check, "option")
def only_what_the_codex_allows(army: Army) -> Iterator[Problem]:
    picker = Picker(army, doubt=True)
    for source, units in saying(army, lambda rule: "be taken" in rule.cannot):
        rule = source.rule
        when = f" while {listed(map(as_clause, rule.while_))}" if rule.while_ else ""
        when += f" unless {listed(map(as_clause, rule.unless), 'or')}" if rule.unless else ""
        for unit in units:
            node = at_fault(source, unit)
            reason = f"{title(node)} cannot be taken{when if source.own == [unit] else ''}"
            yield refusal("option", source, unit, reason, dropping(node))
    for source, units in saying(army, lambda rule: rule.needs):
        for phrase in source.rule.needs:
            lacking = [unit for unit in units if not picker.meets(unit, phrase)]
            is_of_all = not (source.has_bearer or source.rule.units)
            as_one = is_of_all and phrases.requirement(phrase).place
            for unit in lacking[:1] if as_one else lacking:
                who = title_of(source.holder if as_one else at_fault(source, unit))
                reason = f"{who} is allowed only if {as_clause(phrase)}"
                yield refusal(
                    "option", source, unit, reason, *taking(unit, phrase), wants=(phrase,)
                )


def as_clause(phrase: str) -> str:
    selector, place, *_ = phrases.requirement(phrase)
    if place:
        return f"the {in_words((phrase,))}"
    clauses = [list(map(clause, terms)) for terms in selector]
    if any(len(each) > 1 for each in clauses):
        return ", or else ".join(f"it {joined(each, 'and')}" for each in clauses)
    return f"it {joined([each[0] for each in clauses], 'or')}"


def joined(clauses: list[tuple[str, str]], word: str) -> str:
    """A verb is said once: "has a Bike or a Jetbike"."""
    runs = groupby(clauses, key=lambda each: each[0])
    return f" {word} ".join(f"{verb} {listed((it for _, it in run), word)}" for verb, run in runs)


def clause(term: phrases.Criterion) -> tuple[str, str]:
    """A verb, and the rest."""
    name, is_ = in_words((term.name,)), "is not" if term.negated else "is"
    ways: dict[str, str] = {how: way.order for how, way in WAYS.items()}
    match term.test:
        case "with":
            number = "no " if term.negated else f"{term.least} × " if term.least > 1 else ""
            return "has", f"{number}{name}"
        case "models":
            more = " or more" if term.most > 9999 else f" to {term.most}"
            size = f"{term.least}{more} models"
            size = counted(term.least, "model") if term.least == term.most else size
            return "does not have" if term.negated else "has", size
        case "is" if name.casefold() in ways:
            return "cannot" if term.negated else "can", ways[name.casefold()]
        case "is":
            return "does not count as" if term.negated else "counts as", name
    states = {
        "warlord": "the Warlord",
        "primary": "in the primary detachment",
        "dedicated transport": "a Dedicated Transport",
        "deep striking": "Deep Striking",
    }
    return is_, states.get(term.test, f"{term.test} {name}")


def taking(unit: Unit, phrase: str) -> Iterator[Cure]:
    """Of an option that it lacks and is offered."""
    selector, place, *_ = phrases.requirement(phrase)
    terms = () if place else (each[0] for each in selector if len(each) == 1)
    for term in (each for each in terms if each.test == "with" and not each.negated):
        offered = (
            Cure(f"Take {option.name}", (SetOption(node.id, option.id, term.least),))
            for node in unit.nodes
            for option in node.option.choices.values()
            if is_among(term.name, forms(option.name)) and is_offered(candidate(node, option))
        )
        if cure := next(offered, None):
            yield cure


@declared(check, "option")
def no_more_than_the_codex_allows(army: Army) -> Iterator[Problem]:
    picker = Picker(army)
    for source, units in saying(army, lambda rule: rule.at_most):
        yield from too_many_units(picker, source, units)


def too_many_units(picker: Picker, source: Source, units: list[Unit]) -> Iterator[Problem]:
    rule, found = source.rule, {unit: unit.node for unit in units}
    if source.has_bearer and not (rule.in_ or rule.units):
        found = bearers(picker.army, source)
    most = picker.allowed(rule.at_most, source.neighbours(picker))
    of_models = phrases.allowance(rule.at_most).of_models
    number = sum(unit.size for unit in found) if of_models else len(found)
    if number > most:
        where = rule.in_ or "detachment"
        whose = f"the {where}" if rule.in_ or source.has_bearer else title_of(source.holder)
        kinds = dict.fromkeys(map(name_of, found.values()))
        what = f"{most} {'×' if len(kinds) == 1 else 'among'} {listed(kinds)}"
        what = counted(most, "model") if of_models else what
        per = f", at {in_words((rule.at_most,))}," if " per " in rule.at_most else ""
        reason = f"{whose} may have at most {what}{per} and has {number}"
        unit, node = found.popitem()
        yield refusal("option", source, unit, reason, dropping(node), wants=rule.unless)


def bearers(army: Army, source: Source) -> dict[Unit, Node]:
    """All in its detachment that bring the same rule, each with what the player chose for it."""
    return {
        unit: unit.node if (node := at_fault(each, unit)).selection.default else node
        for each, units in saying(army, lambda rule: rule is source.rule)
        if each.holder.force is source.holder.force
        for unit in units
    }


@declared(check, "option")
def some_are_alike_and_some_differ(army: Army) -> Iterator[Problem]:
    for source, units in saying(army, lambda rule: rule.must == "be alike"):
        models = [node for unit in units for node in unit.nodes if node.option.traits.models]
        if len({(node.option.name, kit(node)) for node in models}) > len(
            {node.option.name for node in models}
        ):
            reason = f"each {units[-1].name} must have the same upgrades"
            yield refusal("option", source, units[-1], reason)
    for source, units in saying(army, lambda rule: rule.must == "differ"):
        first: dict[Hashable, Unit] = {}
        for unit in units:
            if first.setdefault((unit.node.option, kit(unit.node)), unit) is not unit:
                reason = f"each {unit.node.option.name} must differ from the others in wargear"
                yield refusal("option", source, unit, reason)


def kit(node: Node) -> Hashable:
    gear = (each for each in node.children if each.option.traits.warlord != "marker")
    return frozenset((each.option.name, each.number, kit(each)) for each in gear)


def title_of(holder: Holder) -> str:
    return title(holder) if isinstance(holder, Node) else f"the {force_title(holder.force)}"


def never_compulsory(army: Army) -> dict[Node, tuple[Source, Unit]]:
    return {
        unit.node.top: (source, unit)
        for source, units in saying(army, lambda rule: "be compulsory" in rule.cannot)
        for unit in units
        if not unit.owner
    }


def shares_of(nodes: list[Node]) -> float:
    """Of the slots that they fill."""
    return float(sum(it.force.reslotted.get(it.id, ("", 1))[1] for it in nodes))


@declared(check, "slots")
def some_fill_no_compulsory_slot(army: Army) -> Iterator[Problem]:
    barred = never_compulsory(army)
    for force in dict.fromkeys(node.force for node in barred):
        for slot in slots(force):
            nodes = [it for it in force.children if it in barred and it.slot == slot.category]
            if slot.taken - shares_of(nodes) < slot.minimum <= slot.taken:
                source, unit = barred[nodes[-1]]
                reason = f"{unit.name} cannot be a compulsory {slot.name} choice, so the "
                reason += f"{force_name(force)} needs another"
                yield replace(refusal("slots", source, unit, reason), option=slot.category)


@declared(check, "slots")
def some_are_never_primary(army: Army) -> Iterator[Problem]:
    barred = list(saying(army, lambda rule: "be primary" in rule.cannot))
    if not barred:
        return
    forces = {unit.force for _, units in barred for unit in units}
    primary = {it.force for it in army.units.values() if army.is_primary(it.force, army.warlord)}
    for source, units in barred if primary <= forces else ():
        if units[0].force in primary:
            reason = f"the {force_title(units[0].force)} cannot be the primary detachment"
            yield refusal("slots", source, units[0], reason)


@declared(check_claim, "warlord")
def warlords_keep_to_the_codex(claim: Claim[Army]) -> Iterator[Problem]:
    army, unit = claim
    picker, rules = Picker(army, unit), army.codex_rules
    for source in rules.sources:
        rule = source.rule
        if "be the warlord" in rule.cannot and unit in source.subjects(picker):
            yield refusal("warlord", source, unit, f"{unit.name} cannot be the Warlord")
        elif "be primary" in rule.cannot and any(
            each.force is unit.force for each in source.subjects(picker)
        ):
            reason = f"{unit.name} cannot lead: the {force_title(unit.force)} is never primary"
            yield refusal("warlord", source, unit, reason)
        elif rule.must == "be the warlord" and not rules.must_lead(army, unit):
            for rival in (each for each in source.subjects(picker) if each in army.hopefuls()):
                reason = f"{rival.name} must be the Warlord, not {unit.name}"
                yield refusal("warlord", source, unit, reason)


@check(*UNCHECKED)
def what_is_not_checked_is_said(army: Army) -> Iterator[Problem]:
    """Once for each rule, on the first unit that has it."""
    found: dict[str, tuple[dict[str, None], list[Holder]]] = {}
    for sentence, holder in army.codex_rules.unchecked:
        texts, holders = found.setdefault(sentence.rule, ({}, []))
        texts[sentence.text] = None
        holders.append(unit_around(holder) if isinstance(holder, Node) else holder)
    for rule, (texts, holders) in found.items():
        whose = listed(dict.fromkeys(map(title_of, holders)))
        quote = shorten(" ".join(texts), LONGEST_QUOTE, placeholder=" …")
        message = f"We do not check the rule “{rule}” of {whose}: “{quote}”"
        yield Problem(UNCHECKED.code, message, **within(holders[0]))
