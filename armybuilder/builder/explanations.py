"""What the books say of a unit, an option, a weapon or a rule."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from armybuilder.sheet import reference
from armybuilder.sheet.parts import Table, Term
from armybuilder.sheet.reference import stat_tables
from armybuilder.sheet.stat_lines import stat_lines
from codex.glossary import explained, key
from codex.schema import Codex, Option, Profile, Rule
from codex.schema.info import is_stat_line
from rules.army.datasheet import Datasheet
from rules.engine import pricing
from rules.engine.descriptions import describe
from rules.engine.quotes import least_number
from rules.engine.tree import Node
from rules.engine.visibility import label_of
from rules.evaluation import Evaluation
from rules.lists.edits.options import option_of
from rules.words import figure


class Explanation(NamedTuple):
    title: str
    tables: tuple[Table, ...]
    terms: tuple[Term, ...]
    summary: str = ""
    datasheet: Datasheet | None = None


def parts(option: Option) -> Iterator[Option]:
    """What always comes with it, such as the two halves of "Bolter and Chainsword"."""
    return (each for each in option.choices.values() if least_number(each) and not each.hidden)


def has_explanation(option: Option) -> bool:
    return bool(option.info) or any(each.info for each in parts(option))


def gathered(nodes: Iterable[Node]) -> tuple[list[Profile], list[Rule]]:
    found = [describe(node) for node in nodes if node.option.info]
    return [p for each in found for p in each.profiles], [r for each in found for r in each.rules]


def explanation(
    title: str, profiles: list[Profile], rules: list[Rule], codex: Codex, names: Iterable[str] = ()
) -> Explanation:
    told = explained(rules, names, codex, profiles)
    tables = stat_tables(filter(is_stat_line, profiles)) + reference.armoury(profiles)
    return Explanation(title, tables, reference.in_order(reference.terms(profiles, told, codex)))


def of_option(holder: Node, entry: str) -> Explanation:
    node = Node(holder, option_of(holder, entry))
    profiles, rules = gathered([node, *(Node(node, each) for each in parts(node.option))])
    return explanation(label_of(node), profiles, rules, holder.force.codex)


def of_unit(id: str, evaluation: Evaluation) -> Explanation:
    """With the units that come inside it, as a platoon's do."""
    top = evaluation.roster.node(id)
    profiles, rules = gathered([top, *top.walk()])
    units = [unit for unit in evaluation.army.units.values() if unit.node.top is top]
    lines = [line for u in units for line in stat_lines(u, u.node, gathered(u.nodes)[0])]
    others = [each for each in profiles if not (lines and is_stat_line(each))]
    found = explanation(label_of(top), lines + others, rules, top.force.codex)
    if len(units) == 1 and (datasheet := evaluation.army.briefing.datasheet(units[0])):
        found = Explanation(found.title, (), (), datasheet=datasheet)
    size, types = sum(unit.size for unit in units), (t for unit in units for t in unit.types)
    facts = (
        f"{figure(pricing.points(top))} points",
        f"{size} models" if size > 1 else "",
        ", ".join(dict.fromkeys(types)),
    )
    return found._replace(summary=" · ".join(filter(None, facts)))


def of_name(name: str, unit: Node, others: Iterable[Node]) -> Explanation:
    """A rule may come from a character who joined, so the rest of the army is asked too."""
    codex = unit.force.codex
    if datasheets := codex.game.datasheets:  # a rule is named with its number: "Melta 2"
        glossary = datasheets.of([unit, *unit.walk()]).glossary
        if found := [it for it in glossary if name.casefold().startswith(it.name.casefold())]:
            return Explanation(name, (), (Term(name, found[-1].text),))
    for nodes in ([unit, *unit.walk()], others):
        profiles, rules = gathered(nodes)
        profiles = [each for each in profiles if each.name.strip() == name]
        rules = [each for each in rules if key(each.name, codex) == key(name, codex)]
        if profiles or rules:
            break
    return explanation(name, profiles, rules, codex, [name])
