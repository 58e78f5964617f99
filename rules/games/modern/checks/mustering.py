"""The battle size, copies of a datasheet, and who may be in one army."""

from collections.abc import Iterator

from rules.army.unit import Unit
from rules.army.unknowns import UNCHECKED
from rules.army.words import names, on
from rules.engine import pricing
from rules.engine.checks import Checks
from rules.engine.limits import ceilings, read
from rules.engine.places import at
from rules.engine.problems import Cure, Problem
from rules.engine.slots import counts_units, limited_keywords
from rules.games.modern import sizes
from rules.games.modern.army import ModernArmy
from rules.games.modern.reading.clauses import Excludes, OnlyOne
from rules.games.modern.reading.who import run_of
from rules.lists.edits.commands import Remove, SetDetails, SetOption
from rules.words import figure

COPIES = 3  # of a datasheet, but for the smallest battles of 11th edition

check = Checks[ModernArmy]()


@check("points.battle_size", "The army fits in its battle size")
@check("points.other_size", "The battle size is no smaller than the points limit's", "advice")
@check("option.battle_size", "The battle size is no larger than the points limit's")
@check(*UNCHECKED)
def the_battle_size_suits_the_limit(army: ModernArmy) -> Iterator[Problem]:
    chosen, due, size = army.size_chosen, army.size_due, army.battle_size
    if not (chosen and due and army.is_matched_play):
        return
    if size == sizes.ONSLAUGHT and (chosen.option.hidden or due.derive(sizes.size_of) != size):
        message = (
            f"The sources disagree on {size.name} in {army.game.name}, and the data does not "
            "offer it, so its Detachment Points are not certain."
        )
        yield Problem(UNCHECKED.code, message, **at(chosen))
    limit = army.roster.army_list.points
    if army.is_size_overridden or (limit is not None and sizes.size_for(limit) == size):
        return
    points = pricing.total(army.roster, army.roster.points_type)
    needed = sizes.option_for(chosen.parent.option.choices.values(), limit or points) or due
    cures = [Cure(f"Make the limit {size.points:,}", (SetDetails(points=size.points),))]
    if needed is not chosen.option and (other := needed.derive(sizes.size_of)):
        cures.insert(0, Cure(f"Play {other.name}", (SetOption(chosen.parent.id, needed.id, 1),)))
    if size.points < points <= (limit or points):
        message = f"The army costs {figure(points)} points, too many for {size}."
        yield Problem("points.battle_size", message, cures=tuple(cures), **at(chosen))
    elif limit is not None:
        message = f"The limit is {figure(limit)} points, but the battle size is {size}."
        code = "points.other_size" if size.points < limit else "option.battle_size"
        yield Problem(code, message, cures=tuple(cures), **at(chosen))


def dropping(army: ModernArmy, unit: Unit) -> tuple[Cure, ...]:
    return (Cure(f"Drop {army.labels[unit]}", (Remove(unit.id),)),)


def is_told(army: ModernArmy, units: list[Unit]) -> bool:
    """Whether the data already objects to one of them as a whole, or to a keyword of theirs."""
    ids = {unit.id for unit in units}
    keywords = {id for unit in units for id in unit.node.categories}
    return any(
        (it.unit in ids and not it.selection) or (it.code == "slots.max" and it.option in keywords)
        for it in army.data_problems
    )


def most_copies(army: ModernArmy, unit: Unit, usual: int) -> int:
    if army.has(unit, "Epic Hero"):
        return 1
    return usual * (1 + any(army.has(unit, it) for it in ("Battleline", "Dedicated Transport")))


def is_excepted(army: ModernArmy, unit: Unit) -> bool:
    """The data allows more of it than any battle size does, and so knows of a rule for it."""
    readings = [it for limit in unit.node.option.derive(ceilings) if (it := read(limit, unit.node))]
    for each in limited_keywords(unit.force):
        if run_of(each.name) == run_of(unit.node.option.name):
            readings += (it for it in each.readings if counts_units(it) and not it.is_minimum)
    return bool(readings) and min(it.allowed for it in readings) > most_copies(army, unit, COPIES)


@check("option.copies", "An army has no more copies of a datasheet than its battle size allows")
def copies_are_limited(army: ModernArmy) -> Iterator[Problem]:
    copies: dict[str, list[Unit]] = {}
    for unit in army.units.values() if army.is_matched_play else ():
        if unit.node.role_name != "Reference":
            copies.setdefault(unit.node.option.name, []).append(unit)
    usual = army.edition.copies_at_incursion if army.battle_size == sizes.INCURSION else COPIES
    for name, units in copies.items():
        last = units[-1]
        if len(units) == 1 or len(units) <= (most := most_copies(army, last, usual)):
            continue
        if not (is_told(army, units) or is_excepted(army, last)):
            message = f"The army may have at most {most} × {name}, and has {len(units)}."
            yield Problem("option.copies", message, cures=dropping(army, last), **on(last))


@check("option.rivals", "An army holds no units that a rule keeps apart")
def some_are_never_in_one_army(army: ModernArmy) -> Iterator[Problem]:
    terms, told = army.army_terms, set[frozenset[Unit]]()
    rules: list[OnlyOne | Excludes] = [*terms.of(OnlyOne), *terms.of(Excludes)]
    for rule in rules:
        units = [it for it in army.units.values() if army.keywords(it).fits(rule.units)]
        if isinstance(rule, Excludes) and units:
            others = (it for it in army.units.values() if army.keywords(it).fits(rule.others))
            units = [units[0], *(each for each in others if each not in units)]
        if units[1:] and frozenset(units) not in told and not is_told(army, units):
            told.add(frozenset(units))
            message = f"{names(units)} cannot be in one army (“{terms.sources[rule]}”)."
            yield Problem(
                "option.rivals", message, cures=dropping(army, units[-1]), **on(units[-1])
            )
