"""Whom a unit may be attached to, by its own lists and by the bodyguard's text."""

from collections.abc import Sequence

from codex.schema import Option
from rules.army.joining import Joining
from rules.army.unit import Unit
from rules.engine.descriptions import printed
from rules.games.modern import keywords
from rules.games.modern.army import ModernArmy
from rules.games.modern.keywords import Keywords
from rules.games.modern.reading.clauses import Admits, Leads, Retinue
from rules.games.modern.reading.who import Who
from rules.games.modern.terms import unit_terms

Attaching = Joining[ModernArmy]


def is_retinue(army: ModernArmy, unit: Unit, company: Sequence[Unit]) -> bool:
    """A few units may lead some units, and join others."""
    leads = army.terms[unit].has(Leads) and listed_as(army, unit, company[0])
    return army.terms[unit].has(Retinue) and not leads


def bodyguards_of(army: ModernArmy, leader: Unit) -> list[Who]:
    lists = [it for it in army.terms[leader].of(Leads) if army.keywords(leader).fits(it.provided)]
    replaced = [n for n, each in enumerate(lists) if each.replaces]
    return [each.bodyguards for each in lists[max(replaced, default=0) :]]


def listed_as(army: ModernArmy, leader: Unit, host: Unit) -> list[Keywords]:
    """The host, and the units whose Leaders it borrows, as far as the Leader's list has them."""
    guises, lists = [army.keywords(host)], bodyguards_of(army, leader)
    rules, codex = army.terms[host].of(Admits), host.force.codex
    for each in rules:  # which grow, where the lender borrows in its turn
        if not army.keywords(leader).resembles(each.leaders):
            continue
        if each.who_lead is None:
            return guises[:1]
        for sort in each.who_lead.sorts:
            guises.append(keywords.of_datasheet(codex, sort.run))
            if lender := keywords.lexicon_of(codex).datasheet(sort.run):
                rules += [it for it in lender.derive(admissions) if it not in rules]
    return [guise for guise in guises if any(map(guise.is_listed, lists))]


def admissions(datasheet: Option) -> list[Admits]:
    return unit_terms([printed(datasheet)]).of(Admits)
