"""Seeded random armies, and the texts that players and programs might write of them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from armybuilder.exports import texts
from armybuilder.sheet import sheet_of
from codex.schema import Codex, DataError, Option, Shelf
from rules.engine import pricing
from rules.engine.categories import candidate
from rules.engine.limits import bounds, fixed_bounds
from rules.engine.quotes import quote
from rules.engine.tree import Force, Node, Roster
from rules.engine.violations import broken_among_options
from rules.engine.visibility import is_offered, name_of
from rules.evaluation import Evaluation, evaluate
from rules.formats.paste import read_pasted
from rules.lists.document import new_list
from rules.lists.edits import defaults, options
from rules.lists.edits.primitives import add_force, graft
from rules.lists.edits.units import add_unit
from rules.options.offers import armies, detachment_kinds, on_offer

Units = Counter[tuple[str, int, float]]

ALSO_SOLD = re.compile("can also be bought|For a second")  # as a guess says it


@dataclass
class Written:
    """A unit, as its player thinks of it."""

    name: str
    role: str
    size: int = 0
    wargear: list[str] = field(default_factory=list)
    points: float = 0


@dataclass
class RandomArmy:
    codex: Codex
    evaluation: Evaluation
    units: list[Written]


class Trial(NamedTuple):
    notation: str
    verdict: str  # "right", "refused", "guessed" (another army, and the player is told) or "wrong"
    text: str


def units_of(evaluation: Evaluation) -> Units:
    return Counter((it.name, it.size, it.points) for it in evaluation.army.units.values())


def own(node: Node) -> list[Node]:
    inner = (each for each in node.children if not each.option.traits.unit)
    return [node, *(it for each in inner for it in own(each))]


def size_of(node: Node) -> int:
    """As a player counts: a gun is one model, whatever its crew."""
    inner = (each for each in node.children if not each.option.traits.unit)
    own = node.option.traits.models * node.total
    return own if own and not node.option.traits.unit else own + sum(map(size_of, inner))


def is_legal(node: Node) -> bool:
    return not any(any(broken_among_options(it, set())) for it in (node, *node.walk()))


def if_legal(node: Node, change: Callable[[Node], object]) -> tuple[Node, bool]:
    force, before = node.force, node.freeze()
    if change(node) and is_legal(node):
        return node, True
    node.detach()
    return graft(force, before, {}) or node, False


def prices_by_name(option: Option, depth: int = 0) -> Iterator[tuple[str, float]]:
    for each in option.choices.values():
        yield each.name.strip().casefold(), each.costs.get(option.codex.points, 0)
        if depth < 3 and not each.traits.unit:
            yield from prices_by_name(each, depth + 1)


def is_several(model: Option) -> bool:
    """Or one whom players do not count with the squad."""
    is_apart = any(each in model.name for each in model.codex.game.shorthand.uncounted)
    return is_apart or (fixed_bounds(model) or (0, 2))[1] > 1


def random_unit(force: Force, option: Option, random: Random) -> Written | None:
    node = add_unit(force, option)
    if not is_legal(node) or not size_of(node):
        node.detach()
        return None
    written = Written(name_of(node).strip(), node.role_name)

    def grow(unit: Node) -> bool:
        stacks = [it for it in unit.children if it.option.traits.models and bounds(it)[1] > 1]
        if stack := max(stacks, key=lambda each: each.number, default=None):
            most = int(min(bounds(stack)[1], stack.number + 10))
            options.set_option(
                unit, stack.option, random.randint(stack.number, max(most, stack.number))
            )
        return bool(stack)

    def arm(unit: Node) -> bool:
        """With something whose name tells its price, since a text may give no other sign."""
        holder = random.choice([it for it in own(unit) if it is unit or it.option.traits.models])
        prices = Counter(name for name, _ in set(prices_by_name(unit.option)))
        nodes = (candidate(holder, each) for each in holder.option.choices.values())
        found = [it for it in nodes if not it.id and is_offered(it) and quote(it)]
        found = [it for it in found if prices[it.option.name.strip().casefold()] == 1]
        found = [it for it in found if it.option.traits.unit or not it.option.traits.models]
        held = {it.option.name.strip().casefold() for it in holder.children}
        found = [it for it in found if it.option.name.strip().casefold() not in held]
        if not found:
            return False
        chosen, is_one_of_many = random.choice(found), holder.total > 1
        if is_one_of_many and (chosen.option.pooled or holder.number < 2):
            return False
        bearer = options.split(holder) if is_one_of_many else holder
        before = {it for it in unit.walk() if not it.selection.default}
        options.set_option(bearer, chosen.option, 1)
        is_alone = holder is unit and not (written.size > 1 and bounds(chosen)[1] > 1)
        named.append(f"{'' if is_alone else '1x '}{name_of(chosen).strip()}")
        return before <= set(unit.walk()) and size_of(unit) == written.size

    node, _ = if_legal(node, grow)
    written.size = size_of(node)
    stacks = [it for it in node.children if it.option.traits.models and is_several(it.option)]
    kinds = (
        it
        for each in stacks
        for it in node.option.choices.values()
        if it.groups == each.option.groups
    )
    is_dear = any(it.traits.models and quote(Node(node, it)) < quote(stacks[0]) for it in kinds)
    if (
        is_dear
        or len({each.option for each in stacks}) > 1
        or (stacks and node.option.traits.models)
    ):
        node.detach()  # of several kinds of model, so that no one number is its size
        return None
    for _ in range(random.randint(0, 3)):
        named: list[str] = []
        node, took = if_legal(node, arm)
        written.wargear += named if took else []
    pricing.price(force.roster)
    written.points = pricing.points(node)
    return written


def random_army(codex: Codex, shelf: Shelf, random: Random, units: int = 6) -> RandomArmy:
    """Each of its units is legal. The slots of its chart are not heeded."""
    roster = Roster(new_list("Random army"), shelf)
    force = add_force(roster, codex, codex.game.usual_detachment(detachment_kinds(codex), False))
    defaults.fill_force(force)
    codex = force.codex
    cores = {entry.id for entry in codex.core.entries}
    found = [
        it.option
        for it in on_offer(force)
        if it.option.traits.unit and cores.isdisjoint(it.option.ids)
    ]
    found = [each for each in found if not codex.game.is_extra(each)]
    picked = sorted(random.sample(found, min(units, len(found))), key=lambda it: it.role_name)
    written = [it for option in picked if (it := random_unit(force, option, random))]
    return RandomArmy(codex, evaluate(roster.freeze(), shelf), written)


def rearmed(army: RandomArmy, shelf: Shelf, random: Random) -> RandomArmy:
    """With any of its options changed, as only a program's text can tell."""
    roster = Roster(army.evaluation.army_list, shelf)

    def swap(unit: Node) -> bool:
        holder = random.choice([it for it in own(unit) if it is unit or it.option.traits.models])
        nodes = (candidate(holder, each) for each in holder.option.choices.values())
        found = [each.option for each in nodes if is_offered(each)]
        found = [it for it in found if it.traits.models or it.costs or it.info or it.choices]
        if found:
            option = random.choice(found)
            options.set_option(holder, option, holder.number_of(option) + 1)
        return bool(found)

    for node in [each for each in roster.forces[0].children if each.option.traits.unit]:
        for _ in range(4):
            node, _ = if_legal(node, swap)
    return RandomArmy(army.codex, evaluate(roster.freeze(), shelf), [])


def with_typo(name: str, random: Random) -> str:
    """A letter of its longest word is dropped, doubled or swapped, one time in four."""
    word = max(name.split(), key=len)
    if len(word) < 7 or not word.isalpha() or random.random() > 0.25:
        return name
    at = random.randrange(2, len(word) - 2)
    slips = (word[at + 1 :], word[at] + word[at:], word[at + 1] + word[at] + word[at + 2 :])
    return name.replace(word, word[:at] + random.choice(slips), 1)


def heading(army: RandomArmy) -> str:
    return f"{army.codex.name}\n{army.codex.core.listing.name}\n"


def one_line_each(army: RandomArmy, random: Random) -> str:
    lines = []
    for unit in army.units:
        count = f"{unit.size}x " if unit.size > 1 else ""
        wargear = ", ".join(with_typo(each, random) for each in unit.wargear)
        lines.append(
            f"{count}{with_typo(unit.name, random)}{wargear and ': '}{wargear} - {unit.points}pts"
        )
    return heading(army) + "\n".join(lines)


def under_headings(army: RandomArmy, random: Random) -> str:
    """It names only the army, so its prices have to tell the edition."""
    lines, role = [f"Here is my {army.codex.name.partition(':')[0]} list, any thoughts?"], ""
    for unit in army.units:
        lines += ["", f"**{unit.role}**"] * (unit.role != role)
        count, role = f" ({unit.size} models)" if unit.size > 1 else "", unit.role
        lines.append(f"{with_typo(unit.name, random)}{count} [{unit.points}]")
        lines += (f"- {with_typo(each, random)}" for each in unit.wargear)
    return "\n".join([*lines, f"Total: {army.evaluation.points}"])


def without_prices(army: RandomArmy, random: Random) -> str:
    lines = []
    for unit in army.units:
        count = f"{unit.size} " if unit.size > 1 else ""
        wargear = " and ".join(unit.wargear)
        lines.append(
            f"{count}{with_typo(unit.name, random)}{wargear and ' with '}{wargear}".lower()
        )
    return heading(army) + "\n".join(lines)


def exported(army: RandomArmy, random: Random) -> str:
    """As BattleScribe writes it."""

    def lines(node: Node, depth: int) -> Iterator[str]:
        count, points = f"{node.total}x " if node.total > 1 else "", pricing.points(node)
        yield f"{'. ' * depth}{count}{name_of(node).strip()}{f' [{points}pts]' if points else ''}"
        for child in node.children:
            yield from lines(child, depth + 1)

    force, total = army.evaluation.roster.forces[0], army.evaluation.points
    rows = [
        f"+++ Random army ({army.codex.core.listing.name}) [{total}pts] +++",
        f"++ {force.entry.name} ({army.codex.name}) [{total}pts] ++",
    ]
    for node in force.children:
        rows += [f"+ {node.role_name or 'Uncategorised'} +", *lines(node, 0)]
    return "\n".join([*rows, "Created with BattleScribe"])


Notation = Callable[[RandomArmy, Random], str]
TYPED: dict[str, Notation] = {
    "one line each": one_line_each,
    "under headings": under_headings,
    "without prices": without_prices,
}
LISTED: dict[str, Notation] = {
    "BattleScribe's": exported,
    "our text": lambda army, _: texts.plain_text(sheet_of(army.evaluation)),
    "our Markdown": lambda army, _: texts.markdown(sheet_of(army.evaluation)),
    "our BBCode": lambda army, _: texts.bbcode(sheet_of(army.evaluation)),
}


def in_the_apps_layout(army: RandomArmy, random: Random) -> str:
    game = army.codex.game
    assert game.app_text
    return game.app_text(army.evaluation.army)


def main_codexes(shelf: Shelf) -> Iterator[Codex]:
    """Books of one army follow each other, since a text is read in all of them."""
    for listing in sorted(armies(shelf), key=lambda each: each.name):
        codex = shelf.open(shelf.pin(listing))
        if codex.army.faction and codex.army.kind == "codex":
            yield codex


def loadouts(evaluation: Evaluation) -> list[str]:
    """Every unit and option of our own text, in whatever order."""
    lines = texts.plain_text(sheet_of(evaluation)).splitlines()
    return sorted(
        it for it in lines if it.lstrip().startswith("- ") or (it.endswith(")") and ":" not in it)
    )


def verdict(army: RandomArmy, text: str, shelf: Shelf, exactly: bool = False) -> str:
    """One army may be in two books, ours and the community's, which call its units differently."""
    try:
        pasted = read_pasted(text, shelf)
    except DataError:
        return "refused"
    if pasted.unplaced or pasted.unanswered:
        return "refused"
    after = evaluate(pasted.army_list, shelf)
    cut = int(pasted.book != army.codex.book.listing)
    meant, read = (
        Counter(it[cut:] for it in units_of(each).elements()) for each in (army.evaluation, after)
    )
    is_its_army = after.roster.forces[0].codex.army_name == army.codex.army_name
    if not is_its_army or (exactly and (cut or loadouts(after) != loadouts(army.evaluation))):
        return "wrong"
    if meant == read:
        return "right"
    told = {each.line for each in pasted.findings if ALSO_SOLD.search(each.message)}
    is_told = meant.total() == read.total() and (meant - read).total() <= len(told)
    return "guessed" if is_told else "wrong"


def trials(shelf: Shelf, seed: int, notations: Mapping[str, Notation]) -> Iterator[Trial]:
    for codex in main_codexes(shelf):
        random = Random(f"{seed} {codex.name}")
        typed = random_army(codex, shelf, random)
        listed = rearmed(typed, shelf, random)
        for name, write in notations.items() if typed.units else ():
            army = typed if name in TYPED else listed
            text = write(army, random)
            yield Trial(name, verdict(army, text, shelf, exactly=name == "our text"), text)
